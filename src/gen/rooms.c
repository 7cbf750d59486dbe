/* Rooms bud from the sides of rooms until the map is full. A side with no space for one tries for
 * a passage to whatever lies opposite, which makes the loops. The marks hold the ground that is
 * taken: the box of each room, and the corridors. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/progress.h"
#include "gen/canvas.h"
#include "gen/room_shape.h"
#include "gen/styles.h"

#define ROOM_TRIES 5
#define LOOP_TRIES 6
#define LONGEST_CORRIDOR 8
#define LONGEST_LOOP 12

/* The rock that a new room keeps round itself, but for the side it is entered from. */
static const Size clearance = {6, 3};

/* The rooms that have yet to bud. */
typedef struct {
    Rect *rooms;
    size_t count, capacity;
} Buds;

static bool is_level(Direction side) {
    return side == DIR_E || side == DIR_W;
}

static Point advance(Point from, Direction side, int32_t steps) {
    Point step = point_step((Point){0, 0}, side);
    return (Point){from.x + step.x * steps, from.y + step.y * steps};
}

/* The cells with those to their left and right, for someone facing `side`. */
static Rect with_flanks(Rect cells, Direction side) {
    return is_level(side) ? (Rect){cells.x, cells.y - 1, cells.w, cells.h + 2}
                          : (Rect){cells.x - 1, cells.y, cells.w + 2, cells.h};
}

static Rect line(Point from, Direction side, int32_t length) {
    return rect_union(canvas_cell(from), canvas_cell(advance(from, side, length - 1)));
}

/* The cells just outside one side of a room. */
static Rect wall_of(Rect room, Direction side) {
    return is_level(side) ? (Rect){side == DIR_E ? room.x + room.w : room.x - 1, room.y, 1, room.h}
                          : (Rect){room.x, side == DIR_S ? room.y + room.h : room.y - 1, room.w, 1};
}

/* Away from the corners, where the wall is long enough. */
static Point pick_door(Rng *rng, Rect wall) {
    Point inset = {(wall.w + 1) / 4, (wall.h + 1) / 4};
    return canvas_pick(rng, (Rect){wall.x + inset.x, wall.y + inset.y, wall.w - 2 * inset.x,
                                   wall.h - 2 * inset.y});
}

/* Digs on into a room's box until it meets the floor, which not every shape has at its edge. */
static void break_in(Grid *grid, Point from, Direction side) {
    for (Point p = point_step(from, side); rect_contains(canvas_interior(grid), p);
         p = point_step(p, side)) {
        bool arrived = canvas_any(grid, PLANE_FLOOR, with_flanks(canvas_cell(p), side));
        canvas_fill(grid, PLANE_FLOOR, canvas_cell(p));
        if (arrived) {
            return;
        }
    }
}

static void dig_corridor(Grid *grid, Point door, Direction side, int32_t length) {
    canvas_fill(grid, PLANE_FLOOR, line(door, side, length));
    canvas_fill(grid, PLANE_MARKS, line(door, side, length));
    break_in(grid, door, direction_turn(side, DIR_COUNT / 2));
    break_in(grid, advance(door, side, length - 1), side);
}

static void add_room(Grid *grid, Buds *buds, Rect room, Rng *rng) {
    room_shape_dig(grid, room, rng);
    canvas_fill(grid, PLANE_MARKS, room);
    buds->rooms = memory_reserve(buds->rooms, &buds->capacity, buds->count + 1, sizeof room);
    buds->rooms[buds->count++] = room;
}

/* Later attempts are smaller, to fit the gaps. */
static Size pick_size(Rng *rng, int32_t attempt) {
    Point size = canvas_pick(rng, (Rect){8 - attempt, 5 - attempt / 2, 6 - attempt, 3});
    return (Size){size.x, size.y};
}

/* A room that someone facing `side` enters at `entry`, slid along and cut to fit the map. */
static Rect room_beyond(const Grid *grid, Point entry, Direction side, Size size, Rng *rng) {
    Rect room = {0, 0, size.w, size.h};
    Point door = pick_door(rng, wall_of(room, direction_turn(side, DIR_COUNT / 2)));
    Point corner = point_sub(entry, point_step(door, side));
    if (is_level(side)) {
        corner.y = int_clamp(corner.y, 1, grid->size.h - 1 - size.h);
    } else {
        corner.x = int_clamp(corner.x, 1, grid->size.w - 1 - size.w);
    }
    return rect_intersect((Rect){corner.x, corner.y, size.w, size.h}, canvas_interior(grid));
}

static bool is_crowded(const Grid *grid, Rect room, Direction side, int32_t corridor) {
    Rect around = {room.x - clearance.w, room.y - clearance.h, room.w + 2 * clearance.w,
                   room.h + 2 * clearance.h};
    Point shifted = advance((Point){around.x, around.y}, side,
                            int_max(0, (is_level(side) ? clearance.w : clearance.h) - corridor));
    return canvas_any(grid, PLANE_MARKS,
                      rect_intersect(around, (Rect){shifted.x, shifted.y, around.w, around.h}));
}

static bool try_room(Grid *grid, Buds *buds, Rect wall, Direction side, Size size, Rng *rng) {
    Rect interior = canvas_interior(grid);
    Point door = pick_door(rng, wall);
    int32_t length = rng_between(rng, 1, is_level(side) ? LONGEST_CORRIDOR : LONGEST_CORRIDOR / 2);
    Rect room = room_beyond(grid, advance(door, side, length), side, size, rng);
    if (room.w < int_min(4, interior.w) || room.h < int_min(3, interior.h) ||
        is_crowded(grid, room, side, length) ||
        canvas_any(grid, PLANE_MARKS, with_flanks(line(door, side, length), side))) {
        return false;
    }
    add_room(grid, buds, room, rng);
    dig_corridor(grid, door, side, length);
    return true;
}

static bool try_loop(Grid *grid, Point door, Direction side) {
    for (int32_t length = 0; length <= LONGEST_LOOP; length++) {
        Rect cell = canvas_cell(advance(door, side, length));
        if (length > 0 && canvas_any(grid, PLANE_FLOOR, cell)) {
            dig_corridor(grid, door, side, length);
            return true;
        }
        if (canvas_any(grid, PLANE_MARKS, with_flanks(cell, side))) {
            break;
        }
    }
    return false;
}

static void bud(Grid *grid, Buds *buds, Rect room, Direction side, Rng *rng) {
    Rect wall = wall_of(room, side);
    bool done = canvas_any(grid, PLANE_FLOOR, wall);
    for (int32_t attempt = 0; !done && attempt < ROOM_TRIES; attempt++) {
        Size size = pick_size(rng, attempt);
        done = try_room(grid, buds, wall, side, size, rng);
    }
    for (int32_t attempt = 0; !done && attempt < LOOP_TRIES; attempt++) {
        done = try_loop(grid, pick_door(rng, wall), side);
    }
}

Point rooms_dig(Grid *grid, Rng *rng) {
    Rect interior = canvas_interior(grid);
    Size size = pick_size(rng, ROOM_TRIES - 2);
    size = (Size){int_min(size.w, interior.w), int_min(size.h, interior.h)};
    Point corner = canvas_pick(rng, (Rect){1, 1, interior.w - size.w + 1, interior.h - size.h + 1});
    Buds buds[2] = {0};
    add_room(grid, &buds[0], (Rect){corner.x, corner.y, size.w, size.h}, rng);
    for (size_t now = 0; buds[now].count > 0; now = 1 - now) {
        progress_update("rooms", 0, 0);
        while (buds[now].count > 0) {
            Rect room = buds[now].rooms[--buds[now].count];
            int32_t first = 2 * rng_below(rng, DIR_COUNT / 2);
            for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
                bud(grid, &buds[1 - now], room, direction_turn(side, first), rng);
            }
        }
    }
    free(buds[0].rooms);
    free(buds[1].rooms);
    Point start = {corner.x + size.w / 2, corner.y + size.h / 2};
    while (!canvas_any(grid, PLANE_FLOOR, canvas_cell(start))) {
        start.y--;
    }
    return start;
}
