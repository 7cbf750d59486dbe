/* The game as a bot imagines it: what it has been shown, played by the rules that anyone can read.
 * What it has not seen is bare floor with nobody on it. */
#pragma once

#include "rules2/game.h"

#define MIND_AREA ((Rect){0, 0, 42, 28})
#define MIND_CELLS (42 * 28)

/* All that a bot is told. */
typedef struct {
    Percept percept;
    KnownCell cells[MIND_CELLS]; /* of MIND_AREA */
    Action actions[LEGAL_ACTION_LIMIT];
    int32_t action_count;
} Briefing;

typedef struct {
    Sighting sighting;
    int64_t seen_turn;
    int64_t ready_turn; /* when its next heavy attack can be expected */
} Memory;

/* Starts as {0}. */
typedef struct {
    Game game;
    Atlas atlas;
    Plane known;
    Point entrance; /* of this floor */
    int32_t memory_count;
    Memory memories[MONSTER_LIMIT];
} Mind;

void mind_update(Mind *mind, const Briefing *briefing, bool has_waited);
