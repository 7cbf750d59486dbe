/* A part of the map, cut into blocks that are each drawn as one cell. */
#pragma once

#include "view/look.h"

/* Of a block with much wall, though it has a way through. */
#define SHADE LIGHT_SHADE

typedef struct {
    Session *session;
    const Percept *percept;
    GroundLooks looks;
    Point corner;
    Size count;
    Size block;
    KnownCell *cells; /* if a block is one tile */
    Map *map;         /* may be NULL */
    size_t held;      /* its chunks, before any was borrowed for this */
} Blocks;

void blocks_begin(Blocks *blocks, Session *session, Point corner, Size count, Size block);
/* The player, a way on or a vault if it holds one; else what most of it is. */
ScreenCell blocks_cell(const Blocks *blocks, int32_t x, int32_t y);
void blocks_end(Blocks *blocks);
