/* A tile of a game with light: its paper, the light on it, and its glyph. */
#pragma once

#include "view/look.h"

typedef struct {
    ScreenCell middle; /* where its glyph is */
    ScreenCell rest;   /* all its other cells */
} TileLook;

TileLook tile_look(const GroundLooks *looks, Point p, KnownCell known);
