#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local MemoryRescue *innermost;

void memory_rescue_begin(MemoryRescue *rescue) {
    rescue->innermost = &innermost;
    rescue->outer = innermost;
    innermost = rescue;
}

void memory_give_up(void) {
    if (!innermost) {
        __builtin_trap();
    }
    siglongjmp(innermost->jump, 1);
}

static void *or_give_up(void *memory) {
    if (!memory) {
        memory_give_up();
    }
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return or_give_up(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count ? count : 1, size, &bytes)) {
        memory_give_up();
    }
    return or_give_up(realloc(items, bytes));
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
    size_t count = needed > grown ? needed : grown;
    items = memory_resize(items, count, size);
    *capacity = count;
    return items;
}

char *string_clone(const char *string) {
    return or_give_up(strdup(string));
}

char *string_format(const char *format, ...) {
    char *string = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&string, format, arguments);
    va_end(arguments);
    return or_give_up(length < 0 ? NULL : string);
}
