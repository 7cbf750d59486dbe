/* An area cut into plots, and links between neighbouring plots that join them all. */
#pragma once

#include "base/random.h"

typedef struct {
    Rect area;
    Size count;
    uint8_t *nodes;
} Lattice;

/* Plots are at least `pitch` in size where the area is. The links are a winding spanning tree,
 * after which `braid_percent` of the dead ends are opened into loops. */
Lattice lattice_weave(Rect area, Size pitch, int32_t braid_percent, Rng *rng);
Rect lattice_plot(const Lattice *lattice, Point node);
/* `direction` is not a diagonal. */
bool lattice_is_linked(const Lattice *lattice, Point node, Direction direction);
void lattice_free(Lattice *lattice);
