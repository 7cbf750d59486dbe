#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

static void *or_exit(void *memory) {
    if (!memory) {
        fputs("obx: out of memory\n", stderr);
        exit(STATUS_TROUBLE);
    }
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size) {
    return or_exit(reallocarray(items, count ? count : 1, size));
}

void *memory_clone(const void *items, size_t count, size_t size) {
    void *clone = memory_resize(NULL, count, size);
    return count ? memcpy(clone, items, count * size) : clone;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity) {
        return items;
    }
    size_t grown = *capacity + *capacity / 2 + 8;
    *capacity = needed > grown ? needed : grown;
    return memory_resize(items, *capacity, size);
}

char *string_clone(const char *string) {
    return or_exit(strdup(string));
}

char *string_format(const char *format, ...) {
    char *string = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&string, format, arguments);
    va_end(arguments);
    return or_exit(length < 0 ? NULL : string);
}
