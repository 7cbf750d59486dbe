/* Hashing and random numbers, the same on every machine. Recordings depend on every bit. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/geometry.h"

/* SplitMix64. Any value is a good seed: `Rng rng = {seed}`. */
typedef struct {
    uint64_t state;
} Rng;

#define GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t hash_scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

/* Folds one more value into a hash; order matters. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    return hash_scramble((hash + GOLDEN_GAMMA) * 5 + value);
}

static inline uint64_t hash_point(uint64_t hash, Point p) {
    return hash_add(hash, (uint64_t)(uint32_t)p.x << 32 | (uint32_t)p.y);
}

static inline uint64_t rng_next(Rng *rng) {
    rng->state += GOLDEN_GAMMA;
    return hash_scramble(rng->state);
}

/* 0 to bound - 1. C leaves the order of arguments open, so draw once per expression. */
static inline int32_t rng_below(Rng *rng, int32_t bound) {
    return (int32_t)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

/* Both ends included. */
static inline int32_t rng_between(Rng *rng, int32_t low, int32_t high) {
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_percent(Rng *rng, int32_t percent) {
    return rng_below(rng, 100) < percent;
}
