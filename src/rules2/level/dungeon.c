#include "rules2/level/dungeon.h"

#include "rules2/level/floorplan.h"
#include "rules2/level/furnish.h"
#include "rules2/level/put.h"
#include "rules2/level/stamp.h"

#define ITEMS_A_FLOOR 4
#define TAPERS_A_FLOOR 1
#define RETINUE_SHARE 45
#define START_SHARE 80
#define SIDE_SHARE 92
#define STAIRS_SHARE 130
#define ARENA_WIDTH 17
#define ARENA_HEIGHT 11

static void place_hero(Game *game, Point p) {
    game->hero.at = p;
    plane_put(&game->floor.occupied, p, true);
}

static void make_belfry(Game *game) {
    Floor *floor = &game->floor;
    const SetPiece *belfry = set_piece_of_belfry(game->atlas->set_pieces);
    floor->bounds = (Rect){0, 0, belfry->drawing.size.w, belfry->drawing.size.h};
    floor_clear(floor, floor->bounds.h);
    stamp_drawing(floor, belfry, &(Stamp){.down = DIR_S});
    place_hero(game, belfry->drawing.start);
}

static void make_arena(Game *game) {
    Floor *floor = &game->floor;
    floor->bounds = (Rect){0, 0, ARENA_WIDTH, ARENA_HEIGHT};
    floor_clear(floor, ARENA_HEIGHT);
    for (int32_t y = 1; y < ARENA_HEIGHT - 1; y++) {
        floor_carve(floor, y, 1, ARENA_WIDTH - 1);
    }
    place_hero(game, (Point){ARENA_WIDTH / 2, ARENA_HEIGHT / 2});
}

/* The middle of a room is bare until the room is furnished. */
static Point middle_of(Rect box) {
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

static void place_stairs(Game *game, Rect box) {
    Floor *floor = &game->floor;
    Point middle = middle_of(box);
    Thing stairs = {THING_GROUND, GROUND_STAIRS};
    put_thing(floor, stairs, (Point){middle.x - 1, middle.y}, 0);
    if (floor->below[1].biome != BIOME_NONE) {
        put_thing(floor, stairs, (Point){middle.x + 1, middle.y}, 1);
    }
    Species keeper = furnish_keeper(game, floor->tier);
    if (keeper != SPECIES_NONE) {
        put_monster(floor, keeper, middle, MOOD_WANDERING);
    }
}

static int32_t share_of(const Game *game, char role) {
    if (role == 'S') {
        return game->depth > 1 ? START_SHARE : 0;
    }
    if (role != 'E') {
        return SIDE_SHARE;
    }
    if (game->floor.guardians == 0) {
        return STAIRS_SHARE;
    }
    return game->hour < HOUR_RETINUE ? RETINUE_SHARE : FULL_SHARE;
}

/* One thing to a room, going round, so that every room has something to come for. The first and
 * the last get none: a player who makes straight for the stairs should go short. */
static void scatter_finds(const Room *rooms, int32_t count, Rng *rng) {
    int32_t next = rng_below(rng, count);
    if (rooms->floor->tier % 2 == 0) {
        furnish_thing(&rooms[next++ % count], (Thing){THING_GROUND, GROUND_SHRINE});
    }
    for (int32_t i = 0; i < ITEMS_A_FLOOR; i++) {
        furnish_thing(&rooms[next++ % count], furnish_random_item(rng));
    }
    for (int32_t i = 0; i < TAPERS_A_FLOOR; i++) {
        furnish_thing(&rooms[next++ % count], (Thing){THING_ITEM, ITEM_TAPER});
    }
}

/* A floor does not begin on an island, where the first step would put the candle out. */
static void lay_causeway(Floor *floor, Rect box, int32_t x) {
    for (Point p = {x, box.y}; p.y < box.y + box.h; p.y++) {
        if (floor_ground(floor, p) == GROUND_WATER) {
            floor_set_ground(floor, p, GROUND_FLOOR, 0);
        }
    }
}

static void furnish_rooms(Game *game, const Floorplan *plan, Rng *rng) {
    Room rooms[FLOORPLAN_SLOTS];
    int32_t count = 0;
    int32_t nth_scene = rng_below(rng, 6 * BIOME_SCENES);
    for (int32_t slot = 0; slot < FLOORPLAN_SLOTS; slot++) {
        if (rect_is_empty(plan->boxes[slot])) {
            continue;
        }
        const Scene *scene = furnish_scene(&game->floor, nth_scene++);
        Room room = {&game->floor, plan->boxes[slot], rng, false};
        furnish_ground(&room, scene);
        if (plan->roles[slot] == 'S') {
            lay_causeway(&game->floor, room.box, game->hero.at.x);
        }
        furnish_monsters(game, &room, scene, share_of(game, plan->roles[slot]));
        if (plan->roles[slot] == 'r') {
            rooms[count++] = room;
        }
    }
    scatter_finds(rooms, count, rng);
}

void dungeon_make_floor(Game *game) {
    Floor *floor = &game->floor;
    if (game->is_arena) {
        make_arena(game);
        return;
    }
    if (floor->biome == BIOME_BELFRY) {
        make_belfry(game);
        return;
    }
    Rng rng = {floor->seed};
    Floorplan plan;
    /* No run meets a vault twice. */
    uint64_t vault = hash_add(game->seed, floor->biome) % VAULTS_A_BIOME + (uint64_t)game->depth;
    floor->bounds = (Rect){0, 0, FLOORPLAN_WIDTH, FLOORPLAN_HEIGHT};
    floor_clear(floor, FLOORPLAN_HEIGHT);
    floorplan_carve(floor, &rng,
                    set_piece_of_vault(game->atlas->set_pieces, floor->biome,
                                       (int32_t)(vault % VAULTS_A_BIOME)),
                    &plan);
    floor->has_vault = true;
    floor->vault_door = plan.vault_door;
    for (int32_t slot = 0; slot < FLOORPLAN_SLOTS; slot++) {
        if (plan.roles[slot] == 'S') {
            place_hero(game, middle_of(plan.boxes[slot]));
        } else if (plan.roles[slot] == 'E') {
            place_stairs(game, plan.boxes[slot]);
        }
    }
    furnish_rooms(game, &plan, &rng);
}
