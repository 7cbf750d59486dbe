/* What libobx shows, and what its numbered actions do. */
#include "api/games.h"

static int32_t stat_of(ObxGame *game, const char *name) {
    return observe(game).stats[id_of(game, OBX_STATS, name)];
}

static int32_t cell_of(ObxGame *game, const char *layer, int32_t dx, int32_t dy) {
    return observe(game).grid[id_of(game, OBX_LAYERS, layer)][RADIUS + dy][RADIUS + dx];
}

static bool is_allowed(ObxGame *game, const char *action) {
    return observe(game).mask[id_of(game, OBX_ACTIONS, action)];
}

/* The line that the action puts in a recording, on a clone. */
static const char *line_of(const ObxGame *game, int32_t action) {
    ObxGame *twin = obx_clone(game);
    assert_int_equal(obx_step(twin, action), OBX_OK);
    char *text = (char *)format_kept("%s", obx_recording(twin));
    *strstr(text, "\nexpect hash") = '\0';
    obx_free(twin);
    return strrchr(text, '\n') + 1;
}

static void assert_does(const ObxGame *game, const char *action, const char *line) {
    assert_string_equal(line_of(game, id_of(game, OBX_ACTIONS, action)), line);
}

TEST(the_grid_and_the_stats_say_what_the_state_does) {
    ObxGame *game = start(ARENA "move e\nplace boar 3 2\nplace rat 5 1 asleep\nplace water 2 3\n"
                                "place knife 4 3\nplace stairs 1 4\ngive salve\ngive salve\n");
    const char *line = script_run("%sprint state\n", obx_recording(game)).out;
    const char *const same[] = {"hp",     "max_hp", "turn",  "score", "depth",
                                "danger", "wax",    "light", "gloom", "hour"};
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        assert_string_equal(format_kept("%d", stat_of(game, same[i])), json_member(line, same[i]));
    }
    assert_true(stat_of(game, "x") == 2 && stat_of(game, "y") == 1);
    assert_int_equal(stat_of(game, "hero"), id_of(game, OBX_HEROES, "ringer"));
    assert_int_equal(stat_of(game, "pack.salve"), 2);
    assert_int_equal(stat_of(game, "monster0.kind"), id_of(game, OBX_MONSTERS, "boar"));
    assert_true(stat_of(game, "monster1.dx") == 3 && stat_of(game, "monster1.dy") == 0);
    assert_int_equal(stat_of(game, "monster1.intent"), id_of(game, OBX_INTENTS, "asleep"));
    assert_int_equal(stat_of(game, "monster2.kind"), 0);
    assert_true(stat_of(game, "goal0.known") && stat_of(game, "goal0.dx") == -1 &&
                stat_of(game, "goal0.dy") == 3);
    assert_int_equal(cell_of(game, "ground", 0, -1), id_of(game, OBX_GROUNDS, "wall"));
    assert_int_equal(cell_of(game, "ground", 0, 2), id_of(game, OBX_GROUNDS, "water"));
    assert_int_equal(cell_of(game, "item", 2, 2), id_of(game, OBX_ITEMS, "knife"));
    assert_int_equal(cell_of(game, "monster", 1, 1), id_of(game, OBX_MONSTERS, "boar"));
    assert_int_equal(cell_of(game, "hp", 1, 1), stat_of(game, "monster0.hp"));
    assert_true(stat_of(game, "danger") > 0 &&
                cell_of(game, "damage", 0, 0) == stat_of(game, "danger"));
    assert_true(cell_of(game, "visible", 1, 0) == 1 && cell_of(game, "visible", 0, -2) == 0);
    obx_free(game);
}

TEST(any_radius_is_a_window_on_the_same_cells) {
    ObxGame *game = start("rules 2\nmap endless\nmove e 9\n");
    View view = observe(game);
    size_t layers = (size_t)obx_count(game, OBX_LAYERS);
    for (size_t radius = 0; radius <= OBX_RADIUS_LIMIT; radius++) {
        size_t side = 2 * radius + 1;
        size_t shared = radius < RADIUS ? radius : RADIUS;
        uint8_t *grid = memory_new(layers, side * side);
        assert_int_equal(obx_observe(game, (int32_t)radius, grid, NULL, NULL), OBX_OK);
        for (size_t layer = 0; layer < layers; layer++) {
            for (size_t row = 0; row <= 2 * shared; row++) {
                assert_memory_equal(
                    &grid[(layer * side + radius - shared + row) * side + radius - shared],
                    &view.grid[layer][RADIUS - shared + row][RADIUS - shared], 2 * shared + 1);
            }
        }
        free(grid);
    }
    obx_free(game);
}

static void assert_looks_the_same(const char *plain, const char *with_secrets) {
    ObxGame *games[] = {start(plain), start(format_kept("%s%s", plain, with_secrets))};
    View views[] = {observe(games[0]), observe(games[1])};
    assert_true(hash_of(games[0]) != hash_of(games[1]));
    assert_memory_equal(views[0].grid, views[1].grid, sizeof views[0].grid);
    assert_memory_equal(views[0].stats, views[1].stats, sizeof views[0].stats);
    assert_memory_equal(views[0].mask, views[1].mask, sizeof views[0].mask);
    obx_free(games[0]);
    obx_free(games[1]);
}

TEST(nothing_behind_a_wall_or_in_the_dark_shows) {
    static const char *const heroes[] = {"ringer", "chandler", "ropewalker"};
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        const char *plain = format_kept("hero %s\n" ARENA "give knife\nmove e 5\n", heroes[i]);
        assert_looks_the_same(plain, "place boar 9 1\nplace salve 10 2\nplace water 9 3\n");
        assert_looks_the_same(format_kept("%ssnuff\n", plain),
                              "place boar 4 1\nplace rat 3 1\nplace salve 4 3\nplace water 6 3\n");
    }
}

TEST(the_actions_allowed_are_those_that_print_actions_lists) {
    static const char *const headers[] = {"rules 1\n", "rules 2\n", "rules 2\nhero chandler\n",
                                          "mode walk\n"};
    for (size_t i = 0; i < 4 * COUNT_OF(headers); i++) {
        ObxGame *game = start(headers[i % COUNT_OF(headers)]);
        assert_true(obx_reset(game, i) == OBX_OK && play_at_random(game, i, 8 * (int32_t)i));
        const char *listed = script_run("%sprint actions\n", obx_recording(game)).out;
        View view = observe(game);
        size_t length = strlen("[\n");
        for (int32_t action = 0; action < obx_count(game, OBX_ACTIONS); action++) {
            if (view.mask[action]) {
                const char *quoted = format_kept("\"%s\"", line_of(game, action));
                assert_contains(listed, quoted);
                length += strlen(quoted) + 1;
            } else {
                assert_int_equal(obx_step(game, action), OBX_REFUSED);
            }
        }
        assert_int_equal(strlen(listed), length > 2 ? length : strlen("[]\n"));
        obx_free(game);
    }
}

TEST(an_item_is_aimed_at_a_monster_or_a_fixture_by_its_row) {
    ObxGame *game = start(
        ARENA "give knife\nplace rat 4 1\nplace boar 2 3\nplace sconce 1 4\nplace sconce 3 2\n");
    assert_does(game, "use knife monster0", "use knife 2 3");
    assert_does(game, "use knife monster1", "use knife 4 1");
    assert_does(game, "use knife fixture0", "use knife 3 2");
    assert_does(game, "use knife fixture1", "use knife 1 4");
    assert_false(is_allowed(game, "use knife monster2") || is_allowed(game, "use knife fixture2"));
    assert_int_equal(stat_of(game, "fixture1.ground"), id_of(game, OBX_GROUNDS, "sconce"));
    assert_int_equal(stat_of(game, "fixture1.dy"), 3);
    assert_int_equal(obx_command(game, "use knife 2 1"), OBX_OK);
    obx_free(game);
}

TEST(in_a_crowd_the_nearest_have_numbers) {
    const char *lines = "give knife\nmove e 3\n";
    for (int32_t x = 1; x <= 7; x++) {
        lines = format_kept("%splace rat %d 2 asleep\nplace sconce %d 4\nplace rat %d 3 asleep\n",
                            lines, x, x, x);
    }
    ObxGame *game = start(format_kept(ARENA "%s", lines));
    assert_does(game, "use knife monster0", "use knife 4 2");
    assert_true(is_allowed(game, "use knife monster7") && is_allowed(game, "use knife fixture3"));
    obx_free(game);
}

/* The first that is allowed of those that begin so. */
static int32_t first_allowed(ObxGame *game, const char *verb) {
    View view = observe(game);
    for (int32_t action = 0; action < obx_count(game, OBX_ACTIONS); action++) {
        if (view.mask[action] &&
            strncmp(obx_name(game, OBX_ACTIONS, action), verb, strlen(verb)) == 0) {
            return action;
        }
    }
    fail_msg("no '%s' is allowed", verb);
    return -1;
}

TEST(gifts_are_chosen_on_stairs_and_at_shrines) {
    static const char *const places[][2] = {{"stairs", "descend"}, {"shrine", "take"}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        ObxGame *game = start(
            format_kept(ARENA "map inline\n" ROOM "end\nplace %s 2 1\nmove e\n", places[i][0]));
        int32_t action = first_allowed(game, "choose ");
        const char *gift = obx_name(game, OBX_ACTIONS, action) + strlen("choose ");
        assert_int_equal(stat_of(game, format_kept("offer.%s", gift)), 1);
        assert_string_equal(line_of(game, action), format_kept("%s %s", places[i][1], gift));
        assert_int_equal(obx_step(game, action), OBX_OK);
        assert_int_equal(stat_of(game, format_kept("gift.%s", gift)), 1);
        obx_free(game);
    }
}

TEST(the_last_stairs_a_full_pack_and_the_candle_have_actions) {
    ObxGame *game = start(ARENA "give salve\ngive salve\ngive salve\ngive salve\nplace knife 2 "
                                "1\nplace stairs 3 1\nmove e\n");
    assert_does(game, "swap salve", "swap salve");
    assert_does(game, "dash s", "dash s");
    assert_int_equal(obx_step(game, id_of(game, OBX_ACTIONS, "snuff")), OBX_OK);
    assert_does(game, "light", "light");
    assert_int_equal(obx_command(game, "move e"), OBX_OK);
    assert_int_equal(obx_step(game, id_of(game, OBX_ACTIONS, "descend")), OBX_OK);
    assert_int_equal(stat_of(game, "status"), id_of(game, OBX_STATUSES, "won"));
    assert_int_equal(obx_legal_actions(game, NULL, 0), 0);
    assert_contains(obx_recording(game), "\n# ended: won, depth 1, turn 3");
    obx_free(game);
}

TEST(each_mode_fills_its_mask_and_no_more) {
    static const char *const headers[] = {"rules 1", "rules 2", "mode walk", "rules 2\nmode walk"};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        ObxGame *game = start(headers[i]);
        View view;
        memset(view.mask, 7, sizeof view.mask);
        assert_int_equal(obx_observe(game, 0, NULL, NULL, view.mask), OBX_OK);
        int32_t count = obx_count(game, OBX_ACTIONS);
        int32_t allowed = 0;
        for (int32_t number = 0; number < (int32_t)sizeof view.mask; number++) {
            assert_int_equal(view.mask[number] == 7, number >= count);
            allowed += view.mask[number] == 1;
        }
        assert_int_equal(allowed, obx_legal_actions(game, NULL, 0));
        obx_free(game);
    }
}

TEST(every_name_finds_its_id) {
    static const char *const headers[] = {"rules 1", "rules 2", "mode walk"};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        ObxGame *game = start(headers[i]);
        for (ObxList list = OBX_ACTIONS; list <= OBX_INTENTS; list++) {
            for (int32_t id = 0; id < obx_count(game, list); id++) {
                assert_int_equal(obx_find(game, list, obx_name(game, list, id)), id);
            }
        }
        obx_free(game);
    }
}

TEST(the_screen_is_the_headers_size_and_changes_nothing) {
    ObxGame *game = start("size 100x30\n" ARENA "place rat 2 1\n");
    uint64_t hash = hash_of(game);
    const char *screen = scratch_write("screen", obx_screen(game));
    assert_string_equal(shell("wc -l < '%s'", screen).out, "30\n");
    assert_contains(read_whole(screen), "@");
    assert_contains(read_whole(screen), "rat");
    assert_true(hash_of(game) == hash);
    obx_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_and_the_stats_say_what_the_state_does),
        cmocka_unit_test(any_radius_is_a_window_on_the_same_cells),
        cmocka_unit_test(nothing_behind_a_wall_or_in_the_dark_shows),
        cmocka_unit_test(the_actions_allowed_are_those_that_print_actions_lists),
        cmocka_unit_test(an_item_is_aimed_at_a_monster_or_a_fixture_by_its_row),
        cmocka_unit_test(in_a_crowd_the_nearest_have_numbers),
        cmocka_unit_test(gifts_are_chosen_on_stairs_and_at_shrines),
        cmocka_unit_test(the_last_stairs_a_full_pack_and_the_candle_have_actions),
        cmocka_unit_test(each_mode_fills_its_mask_and_no_more),
        cmocka_unit_test(every_name_finds_its_id),
        cmocka_unit_test(the_screen_is_the_headers_size_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
