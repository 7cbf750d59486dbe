/* Rules 2 on other people's maps, of every size. */
#include "rules2/check.h"
#include "rules2/journey.h"
#include "rules2/level/archive.h"
#include "rules2/level/window.h"
#include "rules2/light.h"
#include "rules2/rules2.h"
#include "support/rules2_stage.h"
#include "support/script.h"

#define SEEDS (IS_SANITIZED ? 2 : 6)
#define TURNS_A_MAP 1000
#define HOP 8

static Map *generated(Style style, Size size) {
    Grid grid = {0};
    Point start = generate_grid(style, size, 1, &grid);
    return map_from_grid(&grid, start);
}

static Map *corridor(int32_t length) {
    const char *wall = format_kept("%0*d", length + 2, 0);
    char *ones = memset((char *)format_kept("%s", wall), '1', strlen(wall));
    return open_map(scratch_write("corridor.obx",
                                  format_kept("%s\n1S%.*s1\n%s\n", ones, length - 1, wall, ones)));
}

static void assert_walls_are_as_drawn(const Game *game) {
    const Floor *floor = &game->floor;
    for (Point p = {0, 0}; p.y < floor->height; p.y++) {
        for (p.x = 0; p.x < PLANE_SIDE; p.x++) {
            Tile tile = map_tile(game->atlas->maps[game->depth - 1], floor_to_level(floor, p));
            assert_int_equal(int_min(floor_ground(floor, p), GROUND_FLOOR), GROUND_VOID + tile);
        }
    }
}

/* Of one who explores until the way on is in sight, with the candle always lit. */
static Action next_action(const Game *game, Travel *travel) {
    Action action = {.kind = ACTION_DESCEND};
    if (!check_action(game, action)) {
        return action;
    }
    action.kind = ACTION_LIGHT;
    if (!check_action(game, action)) {
        return action;
    }
    for (int32_t i = 0; i < 3; i++) {
        if ((i > 0 || travel->steps > 0) && journey_next(game, travel, &action)) {
            return action;
        }
        if (strstr(travel->reason, "hurt ahead")) {
            break;
        }
        path_free(&travel->path);
        *travel = (Travel){.kind = i == 0 ? TRAVEL_STAIRS : TRAVEL_EXPLORE};
    }
    bool braves_harm = travel->reason[0] != '\0';
    path_free(&travel->path);
    *travel = (Travel){0};
    return braves_harm ? action : (Action){.kind = ACTION_WAIT};
}

/* Monsters are taken away: this shows that the way and the wax are there. Frees the maps. */
static void assert_can_be_walked(Map **maps, int32_t count) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = stage_maps(maps, count, seed);
        Travel travel = {0};
        while (game->status == GAME_PLAYING && game->turn < TURNS_A_MAP * (int64_t)count &&
               game->wax > 0) {
            stage_clear(game);
            game->hero.health = game->hero.full_health;
            Action action = next_action(game, &travel);
            if (action.kind != ACTION_MOVE) {
                assert_walls_are_as_drawn(game);
                travel.steps = 0;
            }
            stage_act(game, action);
        }
        path_free(&travel.path);
        assert_walls_are_as_drawn(game);
        if (game->status != GAME_WON) {
            fail_msg("seed %d: on map %d of %dx%d at turn %d, with %d wax", (int)seed, game->depth,
                     game->floor.bounds.w, game->floor.bounds.h, (int)game->turn, game->wax);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        map_free(maps[i]);
    }
}

static void assert_one_can_be_walked(Map *map) {
    assert_can_be_walked(&map, 1);
}

TEST(each_shipped_map_can_be_walked_to_the_bell_on_one_candle) {
    static const char *const names[] = {"hermitage.obx", "keep.obx",     "minster.obx",
                                        "nautilus.obx",  "skerries.obx", "undercity.obx",
                                        "harbour.tmj",   "orchard.json", "vale"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_one_can_be_walked(open_map(source_path(format_kept("maps/%s", names[i]))));
    }
}

TEST(so_can_one_cell_and_corridors_of_any_length) {
    static const int32_t lengths[] = {1, 2, 3, 4, 20, 62, 63, 500};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        assert_one_can_be_walked(corridor(lengths[i]));
    }
}

TEST(so_can_mazes_caves_and_the_endless_world) {
    for (Style style = 0; style < STYLE_COUNT; style++) {
        assert_one_can_be_walked(generated(style, (Size){41, 31}));
        assert_one_can_be_walked(generated(style, (Size){301, 301}));
    }
    assert_one_can_be_walked(generate_endless(1));
}

TEST(so_can_a_campaign_of_all_kinds) {
    Map *maps[] = {open_map(source_path("maps/keep.obx")),
                   corridor(1),
                   generated(STYLE_MAZE, (Size){61, 61}),
                   corridor(90),
                   generate_endless(2),
                   open_map(source_path("maps/minster.obx"))};
    assert_can_be_walked(maps, COUNT_OF(maps));
}

static Species keeper_of(Map *map) {
    const Floor *floor = &stage_maps(&map, 1, 0)->floor;
    Species keeper = SPECIES_NONE;
    for (int32_t i = 0; i < floor->promise_count; i++) {
        Thing thing = floor->promises[i].thing;
        keeper = thing.kind == THING_MONSTER ? (Species)thing.id : keeper;
    }
    map_free(map);
    return keeper;
}

TEST(the_bell_has_a_keeper_that_suits_the_room_to_fight_in) {
    assert_int_equal(keeper_of(corridor(200)), SPECIES_NONE);
    assert_in_range(keeper_of(open_map(source_path("tests/scripts/arena.obx"))), SPECIES_BEADLE,
                    SPECIES_FOUNDER);
    assert_int_equal(keeper_of(open_map(source_path("maps/keep.obx"))), SPECIES_SEXTON);
}

TEST(in_the_smallest_rooms_a_monster_sleeps_on_the_bell) {
    const char *paths[] = {scratch_write("room.obx", "11111\n10001\n10S01\n10001\n11111\n"),
                           source_path("maps/hermitage.obx")};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Map *map = open_map(paths[i]);
        for (uint64_t seed = 0; seed < 40; seed++) {
            const Floor *floor = &stage_maps(&map, 1, seed)->floor;
            assert_in_range(floor->monster_count, i == 0 ? 1 : 3, 6);
            assert_int_equal(floor_ground(floor, floor->monsters[0].at), GROUND_BELL);
            assert_int_equal(floor->monsters[0].mood, MOOD_ASLEEP);
            assert_int_equal(floor->guardians, 0);
        }
        map_free(map);
    }
}

TEST(the_seed_moves_the_bell_on_a_large_map) {
    Map *map = open_map(source_path("maps/vale"));
    Point first = stage_maps(&map, 1, 0)->floor.ways[0].at;
    int32_t moved = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Point bell = stage_maps(&map, 1, seed)->floor.ways[0].at;
        assert_true(point_distance(bell, map->start) > 30);
        moved += !point_equal(bell, first);
    }
    assert_true(moved > 0);
    map_free(map);
}

TEST(exploring_open_country_leads_past_its_altars) {
    Map *map = open_map(source_path("maps/vale"));
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = stage_maps(&map, 1, seed);
        Travel travel = {0};
        while (!game->floor.ways[0].is_seen && game->turn < TURNS_A_MAP) {
            stage_clear(game);
            game->hero.health = game->hero.full_health;
            Action take = {.kind = ACTION_TAKE};
            stage_act(game, check_action(game, take) ? next_action(game, &travel) : take);
        }
        path_free(&travel.path);
        assert_in_range(__builtin_popcountll(game->gifts), 4, GIFT_COUNT);
    }
    map_free(map);
}

/* Sets the hero down a few cells on, whatever is there, and lets the floor follow. */
static void hop(Game *game, int32_t cells) {
    if (!crowd_at(&game->floor, game->hero.at)) {
        plane_put(&game->floor.occupied, game->hero.at, false);
    }
    game->hero.at.x += cells;
    assert_true(window_follow(game));
}

static uint64_t hash_monsters(const Floor *floor, Rect area) {
    uint64_t sum = 0;
    for (int32_t i = 0; i < floor->monster_count; i++) {
        const Actor *monster = &floor->monsters[i];
        Point at = floor_to_level(floor, monster->at);
        uint64_t who = hash_add((uint64_t)monster->serial, (uint64_t)monster->health);
        sum += rect_contains(area, at) ? hash_point(who, at) : 0;
    }
    return sum;
}

static void assert_outlives_a_walk_of(int32_t cells) {
    static Game before;
    Map *map = generate_endless(3);
    Game *game = stage_maps(&map, 1, 3);
    floor_set_ground(&game->floor, point_step(game->hero.at, DIR_N), GROUND_LIT_SCONCE, 0);
    floor_set_item(&game->floor, game->hero.at, ITEM_MIRROR);
    game->floor.monsters[0].health = 1;
    game_copy_near(&before, game);
    for (int32_t i = 0; i < 2 * cells / HOP; i++) {
        hop(game, i < cells / HOP ? HOP : -HOP);
        assert_true(game->archive.count <= ARCHIVE_LIMIT);
        assert_true(game->archive.parked_count <= 4 * (size_t)ARCHIVE_LIMIT);
    }
    Rect both =
        rect_intersect((Rect){before.floor.origin.x, before.floor.origin.y, PLANE_SIDE, PLANE_SIDE},
                       (Rect){game->floor.origin.x, game->floor.origin.y, PLANE_SIDE, PLANE_SIDE});
    for (Point p = {0, 0}; p.y < PLANE_SIDE; p.y++) {
        for (p.x = 0; p.x < PLANE_SIDE; p.x++) {
            Cell now = window_cell(game, floor_to_level(&before.floor, p));
            Cell then = floor_cell(&before.floor, p);
            assert_memory_equal(&now, &then, sizeof now);
        }
    }
    assert_true(plane_has(&game->floor.glow, game->hero.at));
    assert_int_not_equal(hash_monsters(&game->floor, both), 0);
    assert_int_equal(hash_monsters(&game->floor, both), hash_monsters(&before.floor, both));
    assert_int_equal(game->floor.guardians, 1);
    map_free(map);
}

TEST(changes_and_monsters_outlive_the_sliding_of_the_floor) {
    assert_outlives_a_walk_of(400);
}

TEST(a_thing_can_be_placed_at_the_far_edge_of_a_floor_that_is_about_to_slide) {
    Outcome outcome =
        shell("awk 'BEGIN { for (y = 0; y < 200; y++) { for (x = 0; x < 200; x++) printf \"%%s\", "
              "x %% 199 * (y %% 199) == 0 ? 1 : x == 100 && y == 100 ? \"S\" : 0; print \"\" } }' "
              ">wide.obx");
    assert_int_equal(outcome.status, 0);
    outcome = script_run("rules 2\nmode arena\nmap wide.obx\nmove n 21\nplace water 65 112\n"
                         "move s 33\nmove w 35\nexpect ground water\n");
    assert_string_equal(outcome.err, "");
}

TEST(an_endless_walk_keeps_memory_bounded_and_the_start_as_it_was) {
    assert_outlives_a_walk_of(20000);
}

TEST(a_copy_keeps_what_the_floor_has_left_behind) {
    static Game twin;
    Map *map = generate_endless(4);
    Game *game = stage_maps(&map, 1, 4);
    for (int32_t i = 0; i < 40; i++) {
        if (i == 20) {
            rules2_rule_set.copy(&twin, game);
        }
        hop(game, i < 20 ? HOP : -HOP);
    }
    for (int32_t i = 0; i < 20; i++) {
        hop(&twin, -HOP);
    }
    assert_int_equal(game_hash(&twin), game_hash(game));
    rules2_rule_set.release(&twin);
    map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shipped_map_can_be_walked_to_the_bell_on_one_candle),
        cmocka_unit_test(so_can_one_cell_and_corridors_of_any_length),
        cmocka_unit_test(so_can_mazes_caves_and_the_endless_world),
        cmocka_unit_test(so_can_a_campaign_of_all_kinds),
        cmocka_unit_test(the_bell_has_a_keeper_that_suits_the_room_to_fight_in),
        cmocka_unit_test(in_the_smallest_rooms_a_monster_sleeps_on_the_bell),
        cmocka_unit_test(the_seed_moves_the_bell_on_a_large_map),
        cmocka_unit_test(exploring_open_country_leads_past_its_altars),
        cmocka_unit_test(changes_and_monsters_outlive_the_sliding_of_the_floor),
        cmocka_unit_test(a_thing_can_be_placed_at_the_far_edge_of_a_floor_that_is_about_to_slide),
        cmocka_unit_test(an_endless_walk_keeps_memory_bounded_and_the_start_as_it_was),
        cmocka_unit_test(a_copy_keeps_what_the_floor_has_left_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
