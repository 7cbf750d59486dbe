/* A tile of a game with light: its paper, the light on it, and its glyph. */
#pragma once

#include "view/look.h"

#define BRICK_LEFT 0x2534
#define BRICK_RIGHT 0x252c

typedef struct {
    ScreenCell middle; /* where its glyph is */
    ScreenCell rest;   /* all its other cells */
} TileLook;

TileLook tile_look(const GroundLooks *looks, Point p, KnownCell known);
