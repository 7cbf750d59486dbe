/* Allocation that never returns NULL: without memory it jumps to the innermost rescue of its
 * thread. `main` has one, and so has each call into a session. */
#pragma once

#include <setjmp.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Begin it, call sigsetjmp(rescue.jump, 0), and end it on either path. What the abandoned calls
 * held in local variables is lost. */
typedef struct MemoryRescue {
    sigjmp_buf jump;
    struct MemoryRescue *outer;
    struct MemoryRescue **innermost; /* of its thread; slow to look up in a shared library */
} MemoryRescue;

void memory_rescue_begin(MemoryRescue *rescue);

static inline void memory_rescue_end(const MemoryRescue *rescue) {
    *rescue->innermost = rescue->outer;
}

/* Jumps as a failed allocation does. With no rescue, that is a bug, and traps. */
_Noreturn void memory_give_up(void);

#define CACHE_LINE 64

/* Asks the processor to bring the bytes near, and does not wait. */
static inline void memory_prefetch(const void *start, size_t size) {
    for (size_t done = 0; done < size; done += CACHE_LINE) {
        __builtin_prefetch((const char *)start + done);
    }
    __builtin_prefetch((const char *)start + size - 1);
}

/* Zeroed. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_clone(const void *items, size_t count, size_t size) __attribute__((returns_nonnull));
/* Returns the array with room for at least `needed` items, growing it geometrically. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));
char *string_clone(const char *string) __attribute__((returns_nonnull));
char *string_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
