#include "format/obx/row.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "map/grid.h"

void row_reserve(Row *row, size_t cells) {
    size_t needed = cells / WORD_BITS + 2;
    if (needed <= row->room) {
        return;
    }
    size_t room = needed > 2 * row->room ? needed : 2 * row->room;
    uint64_t *words = memory_new(3 * (room + 1), sizeof(uint64_t));
    uint64_t *old = row->floor ? row->floor - 1 : NULL;
    uint64_t **masks[] = {&row->floor, &row->solid, &row->odd};
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        uint64_t *mask = words + i * (room + 1) + 1;
        if (old) {
            memcpy(mask, *masks[i], row->room * sizeof(uint64_t));
        }
        *masks[i] = mask;
    }
    row->room = room;
    free(old);
}

void row_reset(Row *row, size_t cells) {
    row_reserve(row, cells);
    size_t used = grid_words(row->length) * sizeof(uint64_t);
    memset(row->floor, 0, used);
    memset(row->solid, 0, used);
    if (row->has_odd) {
        memset(row->odd, 0, used);
    }
    row->length = 0;
    row->has_void = false;
    row->has_odd = false;
}

void row_set_odd(Row *row, int32_t x, uint32_t character) {
    if ((size_t)x >= row->character_room) {
        row->characters =
            memory_reserve(row->characters, &row->character_room, (size_t)x + 1, sizeof(uint32_t));
    }
    uint64_t bit = UINT64_C(1) << (x % WORD_BITS);
    row->characters[x] = character;
    row->odd[x / WORD_BITS] |= bit;
    row->solid[x / WORD_BITS] |= bit;
    row->floor[x / WORD_BITS] |= character == 'S' ? bit : 0;
    row->has_odd = true;
}

static void paste_word(uint64_t *mask, int32_t x, uint64_t word) {
    mask[x / WORD_BITS] |= word << (x % WORD_BITS);
    mask[x / WORD_BITS + 1] |= word >> 1 >> (WORD_BITS - 1 - x % WORD_BITS);
}

void row_paste(Row *row, int32_t x, const Row *part, int32_t length) {
    for (int32_t from = 0; from < length; from += WORD_BITS) {
        uint64_t kept = bits_between(0, length - from);
        paste_word(row->floor, x + from, part->floor[from / WORD_BITS] & kept);
        paste_word(row->solid, x + from, part->solid[from / WORD_BITS] & kept);
        for (uint64_t odd = part->odd[from / WORD_BITS] & kept; odd; odd &= odd - 1) {
            int32_t at = from + __builtin_ctzll(odd);
            row_set_odd(row, x + at, part->characters[at]);
        }
    }
    row->length = int_max(row->length, x + length);
    row->has_void = true;
}

uint32_t row_character(const Row *row, int32_t x) {
    if (x < 0 || x >= row->length || !mask_has(row->solid, x)) {
        return ' ';
    }
    if (mask_has(row->odd, x)) {
        return row->characters[x];
    }
    return mask_has(row->floor, x) ? '0' : '1';
}

int32_t row_drawn_length(const Row *row) {
    for (int32_t word = (int32_t)grid_words(row->length) - 1; word >= 0; word--) {
        if (row->solid[word]) {
            return (word + 1) * WORD_BITS - __builtin_clzll(row->solid[word]);
        }
    }
    return 0;
}

void row_free(Row *row) {
    free(row->floor ? row->floor - 1 : NULL);
    free(row->characters);
    *row = (Row){0};
}
