/* How a layered map looks. Layers never change what is wall, floor or void. */
#pragma once

#include <stddef.h>

#include "base/geometry.h"

#define LAYER_BLOCK 16

typedef struct {
    uint32_t glyph; /* printable and one column wide; 0 if the tile has none of its own */
    uint32_t rgb;
    uint8_t cover; /* how much of what lies below it hides; 0 if it has no colour */
} Look;

/* A square of one layer, row by row: indices of looks, plus one; 0 where there is no tile. */
typedef struct {
    Point corner;
    uint32_t tiles[LAYER_BLOCK * LAYER_BLOCK];
} LayerBlock;

typedef struct Layers Layers;

Layers *layers_new(void);
void layers_free(Layers *layers);
/* Puts an empty layer on top, and returns its number. */
int32_t layers_add(Layers *layers, const char *name, bool shown);
/* Returns the look's index plus one. */
uint32_t layers_add_look(Layers *layers, Look look);
void layers_put(Layers *layers, int32_t layer, Point p, uint32_t tile);
/* NULL past the last. */
const LayerBlock *layers_block(const Layers *layers, int32_t layer, size_t nth);
size_t layers_block_total(const Layers *layers);

/* Layers are numbered bottom to top. */
int32_t layers_count(const Layers *layers);
const char *layers_name(const Layers *layers, int32_t layer);
bool layers_is_shown(const Layers *layers, int32_t layer);
void layers_show(Layers *layers, int32_t layer, bool shown);
/* The shown layers at a cell, drawn bottom to top. False if none of them has a tile there. */
bool layers_look(const Layers *layers, Point p, Look *look);
