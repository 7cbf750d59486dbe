/* Every floor of the dungeon can be completed on foot. */
#include "rules2/content/vaults.h"
#include "rules2/level/floorplan.h"
#include "rules2/level/level.h"
#include "support/rules2_play.h"
#include "support/rules2_stage.h"
#include "support/script.h"

#define SEEDS (IS_SANITIZED ? 100 : 1000)

typedef void FloorCheck(const Game *game);

#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("seed %d, floor %d, %s: %s", (int)game->seed, game->depth,                    \
                     biome_rules[game->floor.biome].title, #condition);                            \
        }                                                                                          \
    } while (0)

static void check_floors(FloorCheck *check) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = rules2_begin(NULL, seed, HERO_RINGER, (Hour)(seed % HOUR_COUNT));
        for (int32_t depth = 1; depth < DUNGEON_FLOORS; depth++) {
            for (Biome biome = 1; biome < BIOME_BELFRY; biome++) {
                assert_true(level_enter(game, depth, biome));
                check(game);
            }
        }
    }
}

static int32_t count_ground(const Game *game, const Plane *cells, int32_t ground) {
    int32_t count = 0;
    for (int32_t y = 0; y < game->floor.height; y++) {
        for (uint64_t row = cells->rows[y]; row;) {
            count += game->floor.rows[y].grounds[row_take(&row)] == ground;
        }
    }
    return count;
}

static void check_finds(const Game *game) {
    const Floor *floor = &game->floor;
    Plane reached = stage_reachable(game);
    for (int32_t y = 0; y < floor->height; y++) {
        require((floor->littered.rows[y] & ~reached.rows[y]) == 0);
    }
    static const int32_t places[] = {GROUND_STAIRS, GROUND_BELL, GROUND_SHRINE, GROUND_ALTAR};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        require(count_ground(game, &reached, places[i]) ==
                count_ground(game, &floor->open, places[i]));
    }
    for (int32_t i = 0; i < floor->monster_count; i++) {
        const Actor *monster = &floor->monsters[i];
        require(!actor_is(monster, TRAIT_GUARDIAN) || plane_has(&reached, monster->at));
    }
}

static void check_stairs(const Game *game) {
    const Floor *floor = &game->floor;
    bool is_fifth = game->depth == DUNGEON_FLOORS - 1;
    require(count_ground(game, &floor->open, GROUND_STAIRS) == (is_fifth ? 1 : 2));
    require(is_fifth || floor->below[0].biome != floor->below[1].biome);
    require(is_fifth || floor->below[0].family != floor->below[1].family);
    require(game->depth != 3 || floor->guardians == 1);
}

static void check_start(const Game *game) {
    require(floor_ground(&game->floor, game->hero.at) == GROUND_FLOOR);
    for (int32_t i = 0; i < game->floor.monster_count; i++) {
        require(point_distance(game->floor.monsters[i].at, game->hero.at) > 2);
    }
}

/* The plan is made again from the floor's seed, since the floor does not keep it. */
static void check_rooms(const Game *game) {
    static Floor bare;
    Floorplan plan;
    bare.biome = game->floor.biome;
    floor_clear(&bare, FLOORPLAN_HEIGHT);
    floorplan_carve(&bare, &(Rng){game->floor.seed},
                    set_piece_of_vault(game->atlas->set_pieces, bare.biome, 0), &plan);
    Plane reached = stage_reachable(game);
    int32_t rooms = 0;
    for (int32_t slot = 0; slot < FLOORPLAN_SLOTS; slot++) {
        Rect box = plan.boxes[slot];
        uint64_t entered = 0;
        for (int32_t y = box.y; y < box.y + box.h; y++) {
            entered |= reached.rows[y] & bits_between(box.x, box.x + box.w);
        }
        require(rect_is_empty(box) || entered);
        rooms += !rect_is_empty(box);
    }
    require(rooms >= 5 && rooms <= 8);
    require(floor_ground(&game->floor, plan.vault_door) == GROUND_DOORWAY);
    require(plane_has(&reached, plan.vault_door));
}

TEST(the_stairs_and_every_find_can_be_walked_to) {
    check_floors(check_finds);
}

TEST(two_stairs_offer_a_choice_and_the_fifth_floor_has_one) {
    check_floors(check_stairs);
}

TEST(the_hero_arrives_on_bare_floor_with_nothing_near) {
    check_floors(check_start);
}

TEST(five_to_eight_rooms_and_the_vault_can_be_entered) {
    check_floors(check_rooms);
}

TEST(the_belfry_can_be_crossed_to_the_sexton_and_the_bell) {
    Game *game = rules2_begin(NULL, 0, HERO_RINGER, HOUR_PLAIN);
    assert_true(level_enter(game, DUNGEON_FLOORS, BIOME_BELFRY));
    check_finds(game);
    assert_int_equal(count_ground(game, &game->floor.open, GROUND_BELL), 1);
    assert_int_equal(game->floor.guardians, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stairs_and_every_find_can_be_walked_to),
        cmocka_unit_test(two_stairs_offer_a_choice_and_the_fifth_floor_has_one),
        cmocka_unit_test(the_hero_arrives_on_bare_floor_with_nothing_near),
        cmocka_unit_test(five_to_eight_rooms_and_the_vault_can_be_entered),
        cmocka_unit_test(the_belfry_can_be_crossed_to_the_sexton_and_the_bell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
