#include "api/names.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"

#define NAME_SIZE 96

int32_t names_add(Names *names, const char *format, ...) {
    char name[NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    names->all =
        memory_reserve(names->all, &names->capacity, (size_t)names->count + 1, sizeof(char *));
    names->all[names->count] = string_clone(name);
    return names->count++;
}

int32_t names_find(const Names *names, const char *name) {
    for (int32_t id = 0; id < names->count; id++) {
        if (strcasecmp(names->all[id], name) == 0) {
            return id;
        }
    }
    return -1;
}

void names_free(Names *names) {
    for (int32_t id = 0; id < names->count; id++) {
        free(names->all[id]);
    }
    free(names->all);
}
