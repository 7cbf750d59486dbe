/* How a layered map looks. Layers never change what is wall, floor or void. */
#pragma once

#include "base/geometry.h"

#define LOOK_NO_COLOUR (-1)

typedef struct {
    uint32_t glyph; /* printable and one column wide; 0 if the tile has none of its own */
    int32_t rgb;    /* 0xRRGGBB, or LOOK_NO_COLOUR */
} Look;

typedef struct Layers Layers;

/* Layers are numbered bottom to top. */
int32_t layers_count(const Layers *layers);
const char *layers_name(const Layers *layers, int32_t layer);
bool layers_is_shown(const Layers *layers, int32_t layer);
void layers_show(Layers *layers, int32_t layer, bool shown);
/* The shown layers at a cell, drawn bottom to top. False if none of them has a tile there. */
bool layers_look(const Layers *layers, Point p, Look *look);
void layers_free(Layers *layers);
