/* Closed, four-connected maps from a seed, in integers, the same on every machine. The rule sets
 * build their levels from these, so what a seed gives never changes after a release. */
#pragma once

#include "map/map.h"

#define GENERATE_MIN_SIDE 3
#define GENERATE_MAX_SIDE 32768

typedef enum {
    STYLE_ROOMS,
    STYLE_CAVE,
    STYLE_MAZE,
    STYLE_COUNT
} Style;

const char *style_name(Style style);
/* Fills an empty grid with exactly `size` cells of wall and floor, and returns the start. */
Point generate_grid(Style style, Size size, uint64_t seed, Grid *grid);
/* A connected world without end, made chunk by chunk. */
Map *generate_endless(uint64_t seed);
