/* The directions in which the hero can step and move, all eight at once: check.h's answers, which
 * are asked for only where the ground is not plain. */
#pragma once

#include "rules2/game.h"

Headings heading_list(const Game *game);

/* Monsters, and the fixtures that can be struck. The hero's own cell counts too. */
static inline uint64_t heading_targets_in_row(const Floor *floor, int32_t y) {
    return floor->occupied.rows[y] | (floor->clear.rows[y] & ~floor->open.rows[y]);
}
