#include "rules2/level/region.h"

#include "rules2/level/archive.h"
#include "rules2/level/furnish.h"

#define ROOMS_A_REGION 2
#define LEAST_ROOM_CORE 6
#define CELLS_A_LAIR 90
/* Of a dungeon's room: on open ground everything can see and hear. */
#define LAIR_SHARE 60
#define LAIR_PERCENT 70
#define NARROW_CELLS_A_WIDE_ONE 4
#define CELLS_A_FIND 160
/* A room is taken in at a glance, but a passage has to be walked. */
#define WIDE_CELLS_A_STEP 5
#define CALM_DISTANCE 4

typedef struct {
    Rect box; /* round all of it */
    int32_t wide, narrow;
} Space;

static Space measure(const Floor *floor, Rect region) {
    Space space = {0};
    for (int32_t y = region.y; y < region.y + region.h; y++) {
        uint64_t whole = floor->open.rows[y];
        uint64_t row = whole & bits_between(region.x, region.x + region.w);
        if (!row) {
            continue;
        }
        uint64_t above = whole & plane_row(&floor->open, y - 1);
        uint64_t below = whole & plane_row(&floor->open, y + 1);
        uint64_t squares = (above & above >> 1) | (below & below >> 1);
        uint64_t wide = row & (squares | squares << 1);
        int32_t left = __builtin_ctzll(row);
        space.box = rect_union(space.box, (Rect){left, y, 64 - __builtin_clzll(row) - left, 1});
        space.wide += __builtin_popcountll(wide);
        space.narrow += __builtin_popcountll(row & ~wide);
    }
    return space;
}

/* Takes the first patch of joined cells out of `cores`. Returns its count, and its box. */
static int32_t take_core(uint64_t cores[REGION_SIDE], Rect *box) {
    uint64_t spread = 0;
    int32_t count = 0;
    *box = (Rect){0};
    for (int32_t y = 0; y < REGION_SIDE; y++) {
        spread = bits_spread(count > 0 ? spread : cores[y] & -cores[y], cores[y]);
        if (spread) {
            int32_t left = __builtin_ctzll(spread);
            *box = rect_union(*box, (Rect){left, y, 64 - __builtin_clzll(spread) - left, 1});
            cores[y] &= ~spread;
            count += __builtin_popcountll(spread);
        }
    }
    return count;
}

/* A room is where floor lies on every side. */
static int32_t find_rooms(const Floor *floor, Rect region, Rect rooms[ROOMS_A_REGION]) {
    uint64_t cores[REGION_SIDE] = {0};
    for (int32_t y = 0; y < region.h; y++) {
        uint64_t column = plane_row(&floor->open, region.y + y - 1) &
                          floor->open.rows[region.y + y] &
                          plane_row(&floor->open, region.y + y + 1);
        cores[y] = column & column << 1 & column >> 1 & bits_between(region.x, region.x + region.w);
    }
    int32_t count = 0;
    Rect box;
    for (int32_t size; count < ROOMS_A_REGION && (size = take_core(cores, &box)) > 0;) {
        if (size >= LEAST_ROOM_CORE) {
            box.y += region.y;
            rooms[count++] = rect_intersect(rect_grow(box, 1), region);
        }
    }
    return count;
}

/* A passage gets few, as there is no stepping aside in it. So does the start. */
static int32_t share_of(const Game *game, Space space, Rect lair) {
    int32_t cells = int_min(space.wide + space.narrow / NARROW_CELLS_A_WIDE_ONE, CELLS_A_LAIR);
    bool is_at_start = rect_contains(rect_grow(lair, CALM_DISTANCE), game->hero.at);
    return cells * LAIR_SHARE / CELLS_A_LAIR / (is_at_start ? 2 : 1);
}

static void leave_finds(const Room *room, Space space) {
    if (rng_below(room->rng, CELLS_A_FIND) < space.wide + space.narrow) {
        furnish_thing(room, furnish_random_item(room->rng));
    }
    int32_t taper = item_rules[ITEM_TAPER].effects[0].amount;
    int32_t steps = space.narrow + space.wide / WIDE_CELLS_A_STEP;
    for (int32_t count = (steps + rng_below(room->rng, taper)) / taper; count > 0; count--) {
        furnish_thing(room, (Thing){THING_ITEM, ITEM_TAPER});
    }
}

void region_furnish(Game *game, Rect region) {
    Floor *floor = &game->floor;
    Space space = measure(floor, region);
    if (rect_is_empty(space.box)) {
        return;
    }
    Rng rng = {hash_point(floor->seed, floor_to_level(floor, (Point){region.x, region.y}))};
    Rect rooms[ROOMS_A_REGION];
    int32_t room_count = find_rooms(floor, region, rooms);
    const Scene *scene = furnish_scene(floor, rng_below(&rng, 4 * BIOME_SCENES));
    for (int32_t i = 0; i < room_count; i++) {
        furnish_ground(&(Room){floor, rooms[i], &rng, true}, scene);
    }
    Room lair = {floor, room_count > 0 ? rooms[0] : space.box, &rng, true};
    /* A floor that slides is all in use, and has no room for a lair in each of its regions. */
    if (!floor->slides || rng_percent(&rng, LAIR_PERCENT)) {
        furnish_monsters(game, &lair, scene, share_of(game, space, lair.box));
    }
    leave_finds(&(Room){floor, space.box, &rng, true}, space);
}
