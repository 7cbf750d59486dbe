/* One line of an .obx file, as a bit a cell. */
#pragma once

#include <stddef.h>

#include "base/bits.h"
#include "base/geometry.h"

#define OBX_MAX_SIDE 32768
/* Added to a byte that is not UTF-8, where a character is expected. */
#define STRAY_BYTE UINT32_C(0x80000000)

/* Starts as {0}; give it room before use. Bits past `length` are 0, and so is a word on either
 * side of each mask. */
typedef struct {
    int32_t length;
    bool has_void, has_odd; /* within the length */
    uint64_t *floor;
    uint64_t *solid;      /* anything but void */
    uint64_t *odd;        /* starts and bad characters */
    uint32_t *characters; /* set only where `odd` is */
    size_t room, character_room;
} Row;

/* Makes it empty, with room for that many cells. */
void row_reset(Row *row, size_t cells);
/* Makes room without losing the cells. */
void row_reserve(Row *row, size_t cells);
void row_set_odd(Row *row, int32_t x, uint32_t character);
/* Copies the first `length` cells of `part` to `x` and on, where the row is void and has room. */
void row_paste(Row *row, int32_t x, const Row *part, int32_t length);
/* A space outside the row. */
uint32_t row_character(const Row *row, int32_t x);
/* The length without the void at its end. */
int32_t row_drawn_length(const Row *row);
void row_free(Row *row);

static inline bool mask_has(const uint64_t *mask, int32_t x) {
    return mask[x / WORD_BITS] >> (x % WORD_BITS) & 1;
}

/* The 64 cells from `x`, which is within the mask. */
static inline uint64_t mask_from(const uint64_t *mask, int32_t x) {
    const uint64_t *word = mask + x / WORD_BITS;
    return word[0] >> (x % WORD_BITS) | word[1] << 1 << (WORD_BITS - 1 - x % WORD_BITS);
}
