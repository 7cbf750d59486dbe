/* The walls of a floor of the dungeon: rooms in a grid of three by three, each joined to its
 * neighbours, so that there are loops and no long corridor. */
#pragma once

#include "base/random.h"
#include "rules2/floor.h"
#include "rules2/level/set_piece.h"

#define FLOORPLAN_WIDTH 42
#define FLOORPLAN_HEIGHT 28
#define FLOORPLAN_SLOTS 9

typedef struct {
    char roles[FLOORPLAN_SLOTS]; /* as in a biome's plans */
    Rect boxes[FLOORPLAN_SLOTS];
    Point vault_door;
} Floorplan;

/* Carves the rooms and stamps the vault into a cleared floor. */
void floorplan_carve(Floor *floor, Rng *rng, const SetPiece *vault, Floorplan *plan);
