/* Sets of cells as rows of bits: cell x is bit x of its row. */
#pragma once

#include "base/bits.h"
#include "base/geometry.h"

#define PLANE_SIDE 64
#define PATCH_RADIUS 7
#define PATCH_SIDE (2 * PATCH_RADIUS + 1)

typedef struct {
    uint64_t rows[PLANE_SIDE];
} Plane;

/* The cells near some centre, by their offset from it. */
typedef struct {
    uint16_t rows[PATCH_SIDE];
} Patch;

static inline bool plane_holds(Point p) {
    return (uint32_t)(p.x | p.y) < PLANE_SIDE;
}

/* The plane holds `p`. */
static inline bool plane_at(const Plane *plane, Point p) {
    return plane->rows[p.y] >> p.x & 1;
}

static inline bool plane_has(const Plane *plane, Point p) {
    return plane_holds(p) && plane_at(plane, p);
}

/* The plane holds `p`. */
static inline void plane_put(Plane *plane, Point p, bool value) {
    plane->rows[p.y] = (plane->rows[p.y] & ~(UINT64_C(1) << p.x)) | (uint64_t)value << p.x;
}

/* Empty outside the plane. */
static inline uint64_t plane_row(const Plane *plane, int32_t y) {
    return (uint32_t)y < PLANE_SIDE ? plane->rows[y] : 0;
}

/* Each cell, and those to its left and right. */
static inline uint64_t row_widen(uint64_t row) {
    return row | row << 1 | row >> 1;
}

/* Removes the leftmost cell of a row that has one, and returns its x. */
static inline int32_t row_take(uint64_t *row) {
    int32_t x = __builtin_ctzll(*row);
    *row &= *row - 1;
    return x;
}

static inline bool patch_holds(Point offset) {
    return int_abs(offset.x) <= PATCH_RADIUS && int_abs(offset.y) <= PATCH_RADIUS;
}

static inline bool patch_has(const Patch *patch, Point offset) {
    return patch_holds(offset) &&
           (patch->rows[offset.y + PATCH_RADIUS] >> (offset.x + PATCH_RADIUS) & 1);
}

/* Ignores what is too far away. */
static inline void patch_add(Patch *patch, Point offset) {
    if (patch_holds(offset)) {
        patch->rows[offset.y + PATCH_RADIUS] |= (uint16_t)(1U << (offset.x + PATCH_RADIUS));
    }
}

/* Row `y` of a plane on which the patch is laid round `centre`. */
static inline uint64_t patch_row(const Patch *patch, Point centre, int32_t y) {
    if (int_abs(y - centre.y) > PATCH_RADIUS) {
        return 0;
    }
    uint64_t row = patch->rows[y - centre.y + PATCH_RADIUS];
    int32_t left = centre.x - PATCH_RADIUS;
    return left >= 0 ? row << left : row >> -left;
}

/* Moves every cell back by `by`, which is less than a side. */
static inline void plane_slide(Plane *plane, Point by) {
    Plane old = *plane;
    for (int32_t y = 0; y < PLANE_SIDE; y++) {
        uint64_t row = plane_row(&old, y + by.y);
        plane->rows[y] = by.x >= 0 ? row >> by.x : row << -by.x;
    }
}

static inline int32_t plane_count(const Plane *plane) {
    int32_t count = 0;
    for (int32_t y = 0; y < PLANE_SIDE; y++) {
        count += __builtin_popcountll(plane->rows[y]);
    }
    return count;
}
