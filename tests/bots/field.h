/* How far each known cell is from the nearest of some targets, in a walker's terms. */
#pragma once

#include "bots/mind.h"

#define FIELD_FAR 250

typedef struct {
    uint8_t costs[PLANE_SIDE][PLANE_SIDE];
} Field;

/* Only as far as a little past the hero. False if no target can be reached. */
bool field_fill(Field *field, const Mind *mind, const Plane *targets);
/* The step that lowers the cost most. False if none does. */
bool field_step(const Field *field, const Game *game, Direction *step);

static inline int32_t field_cost(const Field *field, Point p) {
    return field->costs[p.y][p.x];
}
