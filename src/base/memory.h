/* Allocation that never returns NULL: without memory the program says so and exits with 2. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_clone(const void *items, size_t count, size_t size) __attribute__((returns_nonnull));
/* Returns the array with room for at least `needed` items, growing it geometrically. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));
char *string_clone(const char *string) __attribute__((returns_nonnull));
char *string_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
