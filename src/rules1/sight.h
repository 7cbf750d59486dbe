/* Symmetric shadowcasting in integers: if one clear cell sees another, that one sees it. */
#pragma once

#include "rules1/level.h"

#define SIGHT_RADIUS 8
#define SIGHT_SIDE (2 * SIGHT_RADIUS + 1)

/* Starts as {0}, which sees nothing. */
typedef struct {
    Point origin;
    uint32_t rows[SIGHT_SIDE]; /* bit x of rows[y] is the cell at the corner + (x, y) */
    uint32_t clear_revision;   /* the level's, when this was cast */
} Sight;

static inline Point sight_corner(const Sight *sight) {
    return (Point){sight->origin.x - SIGHT_RADIUS, sight->origin.y - SIGHT_RADIUS};
}

static inline bool sight_has(const Sight *sight, Point p) {
    Point offset = point_sub(p, sight_corner(sight));
    return (uint32_t)offset.x < SIGHT_SIDE && (uint32_t)offset.y < SIGHT_SIDE &&
           (sight->rows[offset.y] >> offset.x & 1);
}

/* Does nothing if neither the origin nor what blocks sight has changed. */
void r1_sight_update(Sight *sight, const Level *level, Point origin);
