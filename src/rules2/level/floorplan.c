#include "rules2/level/floorplan.h"

#include "rules2/level/put.h"
#include "rules2/level/stamp.h"

#define GRID 3
#define MOST_INSET_X 2
#define MOST_INSET_Y 1
#define WIDE_PERCENT 65

/* The walls that the slots share. */
static const int32_t wall_xs[GRID + 1] = {0, 14, 27, FLOORPLAN_WIDTH - 1};
static const int32_t wall_ys[GRID + 1] = {0, 9, 18, FLOORPLAN_HEIGHT - 1};

static Rect slot_box(int32_t slot) {
    int32_t column = slot % GRID;
    int32_t row = slot / GRID;
    return (Rect){wall_xs[column] + 1, wall_ys[row] + 1, wall_xs[column + 1] - wall_xs[column] - 1,
                  wall_ys[row + 1] - wall_ys[row] - 1};
}

/* -1 if there is none. `direction` is n, e, s or w. */
static int32_t slot_beside(int32_t slot, Direction direction) {
    Point p = point_step((Point){slot % GRID, slot / GRID}, direction);
    return rect_contains((Rect){0, 0, GRID, GRID}, p) ? p.y * GRID + p.x : -1;
}

static bool is_room(const Floorplan *plan, int32_t slot) {
    return slot >= 0 && plan->roles[slot] != '.' && plan->roles[slot] != 'V';
}

/* The middle of one of a slot's walls. */
static Point wall_middle(int32_t slot, Direction side) {
    Rect box = slot_box(slot);
    Point middle = {box.x + box.w / 2, box.y + box.h / 2};
    if (side == DIR_N || side == DIR_S) {
        return (Point){middle.x, side == DIR_N ? box.y - 1 : box.y + box.h};
    }
    return (Point){side == DIR_W ? box.x - 1 : box.x + box.w, middle.y};
}

static void choose_roles(const Floor *floor, Rng *rng, Floorplan *plan) {
    const char *roles = biome_rules[floor->biome].plans[rng_below(rng, BIOME_PLANS)];
    int32_t symmetry = rng_below(rng, 8);
    for (int32_t slot = 0; slot < FLOORPLAN_SLOTS; slot++) {
        int32_t x = symmetry & 1 ? GRID - 1 - slot % GRID : slot % GRID;
        int32_t y = symmetry & 2 ? GRID - 1 - slot / GRID : slot / GRID;
        plan->roles[slot] = roles[symmetry & 4 ? x * GRID + y : y * GRID + x];
    }
}

static int32_t row_inset(Outline outline, int32_t from_edge, Rng *rng) {
    switch (outline) {
    case OUTLINE_ROUND:
        return from_edge == 0 ? 3 : from_edge == 1;
    case OUTLINE_CROSS:
        return from_edge < 2 ? 2 : 0;
    case OUTLINE_CAVE:
        return rng_below(rng, from_edge == 0 ? 4 : 2);
    default:
        return 0;
    }
}

static Rect carve_room(Floor *floor, Rng *rng, int32_t slot, Outline outline) {
    Rect box = slot_box(slot);
    int32_t left = box.x + rng_between(rng, 0, MOST_INSET_X);
    int32_t right = box.x + box.w - rng_between(rng, 0, MOST_INSET_X);
    int32_t top = box.y + rng_between(rng, 0, MOST_INSET_Y);
    int32_t bottom = box.y + box.h - rng_between(rng, outline == OUTLINE_NICHED, MOST_INSET_Y);
    for (int32_t y = top; y < bottom; y++) {
        int32_t from_edge = int_min(y - top, bottom - 1 - y);
        int32_t from = left + row_inset(outline, from_edge, rng);
        floor_carve(floor, y, from, right - row_inset(outline, from_edge, rng));
    }
    return (Rect){left, top, right - left, bottom - top};
}

static void dig(Floor *floor, Point p, Direction direction) {
    for (; !plane_has(&floor->open, p); p = point_step(p, direction)) {
        floor_carve(floor, p.y, p.x, p.x + 1);
    }
}

static void dig_both_ways(Floor *floor, Point wall, Direction direction) {
    dig(floor, wall, direction);
    dig(floor, point_step(wall, direction_turn(direction, 4)), direction_turn(direction, 4));
}

static void join(Floor *floor, Rng *rng, int32_t slot, Direction direction) {
    Direction along = direction_turn(direction, rng_percent(rng, 50) ? 2 : -2);
    Point wall = wall_middle(slot, direction);
    if (rng_percent(rng, 50)) {
        wall = point_step(wall, direction_turn(along, 4));
    }
    dig_both_ways(floor, wall, direction);
    if (rng_percent(rng, biome_rules[floor->biome].door_percent)) {
        floor_set_ground(floor, wall, GROUND_DOOR, 0);
    } else if (rng_percent(rng, WIDE_PERCENT)) {
        dig_both_ways(floor, point_step(wall, along), direction);
    }
}

/* A vault's door is the one gap in its bottom row. */
static Point door_of(const Drawing *drawing) {
    Point door = {0, drawing->size.h - 1};
    while (drawing_tile(drawing, door) != TILE_FLOOR) {
        door.x++;
    }
    return door;
}

static void add_vault(Floor *floor, Rng *rng, const SetPiece *vault, int32_t slot,
                      Floorplan *plan) {
    Direction side = (Direction)(2 * rng_below(rng, 4));
    while (!is_room(plan, slot_beside(slot, side))) {
        side = direction_turn(side, 2);
    }
    plan->vault_door = wall_middle(slot, side);
    Stamp stamp = {door_of(&vault->drawing), plan->vault_door, side, rng_percent(rng, 50)};
    stamp_drawing(floor, vault, &stamp);
    dig(floor, point_step(plan->vault_door, side), side);
}

static void raise_pillars(Floor *floor, Rect box) {
    for (int32_t x = box.x + 2 + (box.w - 5) % 3 / 2; x < box.x + box.w - 2; x += 3) {
        put_ground_if_harmless(floor, GROUND_WALL, (Point){x, box.y + 1});
        put_ground_if_harmless(floor, GROUND_WALL, (Point){x, box.y + box.h - 2});
    }
}

static void hollow_niche(Floor *floor, Point p, Direction inwards) {
    for (int32_t turn = 2; turn <= 6; turn++) {
        if (floor_ground(floor, point_step(p, direction_turn(inwards, turn))) != GROUND_WALL) {
            return;
        }
    }
    floor_set_ground(floor, p, GROUND_NICHE, 0);
}

static void finish_room(Floor *floor, Rect box, Outline outline) {
    if (outline == OUTLINE_PILLARED) {
        raise_pillars(floor, box);
    }
    for (int32_t x = box.x + 1; outline == OUTLINE_NICHED && x < box.x + box.w - 1; x += 3) {
        hollow_niche(floor, (Point){x, box.y - 1}, DIR_S);
        hollow_niche(floor, (Point){x, box.y + box.h}, DIR_N);
    }
}

void floorplan_carve(Floor *floor, Rng *rng, const SetPiece *vault, Floorplan *plan) {
    Outline outlines[FLOORPLAN_SLOTS];
    choose_roles(floor, rng, plan);
    for (int32_t slot = 0; slot < FLOORPLAN_SLOTS; slot++) {
        outlines[slot] = biome_rules[floor->biome].outlines[rng_below(rng, BIOME_OUTLINES)];
        plan->boxes[slot] =
            is_room(plan, slot) ? carve_room(floor, rng, slot, outlines[slot]) : (Rect){0};
    }
    for (int32_t slot = 0; slot < FLOORPLAN_SLOTS; slot++) {
        for (Direction side = DIR_E; is_room(plan, slot) && side <= DIR_S; side += 2) {
            if (is_room(plan, slot_beside(slot, side))) {
                join(floor, rng, slot, side);
            }
        }
        if (plan->roles[slot] == 'V') {
            add_vault(floor, rng, vault, slot, plan);
        }
    }
    for (int32_t slot = 0; slot < FLOORPLAN_SLOTS; slot++) {
        if (is_room(plan, slot)) {
            finish_room(floor, plan->boxes[slot], outlines[slot]);
        }
    }
}
