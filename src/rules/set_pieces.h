/* A rule set's own drawings, kept once read, so that a new game starts sooner. All the games of one
 * atlas share them, on any threads. */
#pragma once

#include <stdatomic.h>
#include <stdlib.h>

#include "format/quest/drawing.h"
#include "rules/thing.h"

#define SET_PIECE_LIMIT 32

typedef struct {
    Drawing drawing;
    Thing things[]; /* what each placement names */
} SetPiece;

/* Starts as {0}. The rule set numbers them. */
typedef struct SetPieces {
    _Atomic(SetPiece *) all[SET_PIECE_LIMIT];
} SetPieces;

/* Takes NULL too. */
static inline void set_piece_free(SetPiece *set_piece) {
    if (set_piece) {
        drawing_free(&set_piece->drawing);
        free(set_piece);
    }
}

static inline void set_pieces_free(SetPieces *set_pieces) {
    for (size_t i = 0; i < SET_PIECE_LIMIT; i++) {
        set_piece_free(atomic_exchange(&set_pieces->all[i], NULL));
    }
}
