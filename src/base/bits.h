/* Sixty-four cells of a row at once: cell x is bit x. */
#pragma once

#include <stdint.h>

#define WORD_BITS 64

/* Bits `from` to `to` - 1. Either may lie outside the word. */
static inline uint64_t bits_between(int32_t from, int32_t to) {
    if (from >= to || from >= WORD_BITS || to <= 0) {
        return 0;
    }
    uint64_t upwards = from > 0 ? UINT64_MAX << from : UINT64_MAX;
    return to < WORD_BITS ? upwards & ~(UINT64_MAX << to) : upwards;
}

/* Moves every bit up by `places`, counted modulo 64. Those that leave the top come in below. */
static inline uint64_t bits_turn(uint64_t bits, uint32_t places) {
    return bits << places % WORD_BITS | bits >> -places % WORD_BITS;
}

/* For each value of eight bits, those bits as bytes that are 0 or 1, the lowest first. */
extern const uint8_t bits_as_bytes[256][8];

/* The runs of `open` that hold a seed. */
static inline uint64_t bits_spread(uint64_t seeds, uint64_t open) {
    seeds &= open;
    seeds |= ((open + seeds) ^ open) & open;
    for (int32_t shift = 1; shift < WORD_BITS; shift *= 2) {
        seeds |= seeds >> shift & open;
        open &= open >> shift;
    }
    return seeds;
}
