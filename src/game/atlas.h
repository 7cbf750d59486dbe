/* The maps of a game's levels, as drawn. It stands outside the game's value, so copies share it. */
#pragma once

#include "game/rules.h"
#include "map/map.h"

typedef struct {
    const Rules *rules;
    uint64_t seed;
    bool generated; /* the dungeon, whose levels are made when first asked for */
    int32_t count;
    Map **maps;
} Atlas;

/* Takes the maps over, but not the array. With none, it is the generated dungeon. */
Atlas *atlas_new(const Rules *rules, uint64_t seed, Map *const *maps, int32_t count);
void atlas_free(Atlas *atlas);
/* `depth` is from 1 to the count. */
Map *atlas_map(Atlas *atlas, int32_t depth);
