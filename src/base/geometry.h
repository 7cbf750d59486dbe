/* Points, rectangles and the eight directions. Coordinates are signed; y grows down. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Every map lies within this distance of (0, 0), so sums of coordinates never overflow. */
#define COORDINATE_LIMIT 100000000

typedef struct {
    int32_t x, y;
} Point;

typedef struct {
    int32_t w, h;
} Size;

typedef struct {
    int32_t x, y, w, h;
} Rect;

/* Clockwise from north, so the odd ones are the diagonals. */
typedef enum {
    DIR_N,
    DIR_NE,
    DIR_E,
    DIR_SE,
    DIR_S,
    DIR_SW,
    DIR_W,
    DIR_NW,
    DIR_COUNT
} Direction;

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t int_abs(int32_t a) {
    return a < 0 ? -a : a;
}

static inline int32_t int_sign(int32_t a) {
    return (a > 0) - (a < 0);
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_max(low, int_min(value, high));
}

/* Division by a positive number, rounding towards minus infinity. */
static inline int32_t floor_div(int32_t a, int32_t b) {
    return a / b - (a % b < 0);
}

static inline int32_t floor_mod(int32_t a, int32_t b) {
    return a - floor_div(a, b) * b;
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool point_is_within_limit(Point p) {
    return p.x >= -COORDINATE_LIMIT && p.x <= COORDINATE_LIMIT && p.y >= -COORDINATE_LIMIT &&
           p.y <= COORDINATE_LIMIT;
}

/* In reading order, with the sign that qsort wants. */
static inline int point_compare(Point a, Point b) {
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* In steps, a diagonal counting as one. */
static inline int32_t point_distance(Point a, Point b) {
    return int_max(int_abs(a.x - b.x), int_abs(a.y - b.y));
}

static inline Point point_step(Point from, Direction direction) {
    static const Point deltas[DIR_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                            {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return point_add(from, deltas[direction]);
}

static inline bool direction_is_diagonal(Direction direction) {
    return direction % 2 == 1;
}

/* Clockwise by that many eighths of a circle. */
static inline Direction direction_turn(Direction direction, int32_t eighths) {
    return (Direction)floor_mod((int32_t)direction + eighths, DIR_COUNT);
}

static inline bool rect_contains(Rect rect, Point p) {
    return p.x >= rect.x && p.y >= rect.y && p.x < rect.x + rect.w && p.y < rect.y + rect.h;
}

static inline bool rect_is_empty(Rect rect) {
    return rect.w <= 0 || rect.h <= 0;
}

static inline bool rect_equal(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static inline Rect rect_grow(Rect rect, int32_t margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin};
}

static inline Rect rect_around(Point centre, int32_t radius) {
    return rect_grow((Rect){centre.x, centre.y, 1, 1}, radius);
}

/* Has no width or no height when the two do not meet. */
static inline Rect rect_intersect(Rect a, Rect b) {
    int32_t x = int_max(a.x, b.x);
    int32_t y = int_max(a.y, b.y);
    return (Rect){x, y, int_max(0, int_min(a.x + a.w, b.x + b.w) - x),
                  int_max(0, int_min(a.y + a.h, b.y + b.h) - y)};
}

/* The smallest rectangle that holds both; an empty one adds nothing. */
Rect rect_union(Rect a, Rect b);
/* Which blocks of a grid of `block`-sized blocks the area touches. */
Rect rect_blocks(Rect area, Size block);

/* The nearest of the eight directions from one point to a different one. */
Direction direction_towards(Point from, Point to);
/* "n", "ne", ... */
const char *direction_name(Direction direction);
/* "north", "north-east", ... */
const char *direction_in_words(Direction direction);
