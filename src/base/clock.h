/* Time for waiting and pacing. No rule may read it. */
#pragma once

#include <stdint.h>
#include <time.h>

/* From no particular moment; it never goes back. */
static inline int64_t clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Milliseconds from now until then, or 0 if that has passed. */
static inline int32_t clock_until(int64_t deadline_ms) {
    int64_t left = deadline_ms - clock_ms();
    return left > 0 ? (int32_t)left : 0;
}
