/* A bot's run of the dungeon, and what was counted during it. */
#pragma once

#include "bots/bot.h"

typedef struct {
    Style style;
    uint64_t seed;
    Hero hero;
    Hour hour;
    uint64_t gifts; /* a bit for each that it starts with */
    /* Told of each action, and of what it was chosen from. May be NULL. */
    void (*watch)(void *watcher, const Briefing *briefing, Action action);
    void *watcher;
} Trial;

typedef struct {
    GameStatus status; /* GAME_PLAYING if it was given up */
    int32_t turns, depth;
    Biome biome;
    Cause cause;
    int32_t empty_turns, threatened_turns, longest_lull;
    bool ran_out_of_wax;
    int32_t items, gifts, wax;
    int32_t harm_by_depth[DUNGEON_FLOORS + 1], harm_by_biome[BIOME_COUNT];
    int32_t harm_by_species[SPECIES_COUNT + 1];
    int32_t visits[BIOME_COUNT];
} Tally;

Tally trial_run(const Trial *trial);
