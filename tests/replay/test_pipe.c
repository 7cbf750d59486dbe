/* What programs that play use: reset, save, restore, print map and print actions. */
#include "replay/lineage.h"
#include "support/script.h"

#define ROOMS "map inline\n|111111111\n|1S0010001\n|100010001\n|100010001\n|111111111\nend\n"
#define ARENA "rules 2\nmode arena\n" ROOMS
#define WANDER "move e 3\nmove s 3\nmove w 2\nwait 4\n"
#define LOOK "print state\nprint map\nprint actions\nprint screen\n"

static const char *const headers[] = {
    "rules 1\n",
    "rules 2\n",
    "rules 2\nhero chandler\nhour 3\n",
    "mode walk\n",
    "rules 1\nmap endless\n",
    "rules 2\nmap endless\n",
    "mode walk\nmap endless\n",
    "rules 1\nmap shipped keep.obx\n",
    "rules 2\nmap shipped keep.obx\n",
};

static const char *printed(const char *header, const char *lines) {
    Outcome outcome = script_run("%s%s", header, lines);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

static Outcome piped(const char *lines) {
    return shell("obx replay - < '%s'", scratch_write("lines", lines));
}

TEST(reset_gives_the_game_that_the_header_would_with_that_seed) {
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        const char *fresh = printed(headers[i], "seed 9\n" LOOK WANDER LOOK);
        assert_string_equal(printed(headers[i], "seed 4\n" WANDER "reset 9\n" LOOK WANDER LOOK),
                            fresh);
        assert_string_equal(printed(headers[i], "reset 9\n" WANDER "reset\n" LOOK WANDER LOOK),
                            fresh);
    }
}

TEST(restore_comes_back_any_number_of_times_and_across_a_reset) {
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        const char *straight = printed(headers[i], "seed 4\nmove n 9\n" LOOK WANDER LOOK);
        assert_string_equal(printed(headers[i], "seed 4\nsave here\nmove n 9\nsave HERE\n" WANDER
                                                "restore here\nreset 5\n" WANDER
                                                "restore Here\n" LOOK WANDER LOOK),
                            straight);
    }
}

TEST(a_finished_game_can_be_left_and_come_back_to) {
    printed(ARENA, "place boar 2 1\nsave alive\nwait 200\nexpect status dead\nsave dead\n"
                   "restore alive\nexpect status playing\nkeys .\nexpect turn 1\n"
                   "restore dead\nexpect status dead\nreset\nexpect monsters.count 0\n");
    assert_string_equal(printed(ARENA, "place boar 2 1\nwait 200\nprint actions\n"), "[]\n");
}

TEST(an_unknown_name_is_a_bad_line_and_the_game_goes_on) {
    Outcome outcome = piped("save start\nwait\nrestore strat\nsave\nreset x\nprint state\n");
    assert_contains(
        outcome.out,
        "{\"error\":\"-:3:1: error: no game is saved as 'strat'; did you mean 'start'?\"}\n");
    assert_contains(outcome.out, "{\"error\":\"-:4:5: error: a name is missing");
    assert_contains(outcome.out, "{\"error\":\"-:5:7: error: a seed is a number");
    assert_string_equal(json_member(outcome.out, "turn"), "1");
    assert_int_equal(script_run("restore nothing\n").status, 2);
}

TEST(past_the_limit_only_a_name_in_use_is_saved) {
    Text lines = {0};
    text_append(&lines, "mode walk\n" ROOMS);
    for (int32_t i = 0; i <= SAVE_LIMIT; i++) {
        text_format(&lines, "save s%d\nwait\n", i);
    }
    text_append(&lines, "save s1\nrestore s0\nrestore s1\nprint state\n");
    Outcome outcome = piped(lines.bytes);
    assert_contains(outcome.out,
                    "at most 1024 games are saved at once; use a name again\"}\n{\"turn\":1025,");
    text_free(&lines);
}

TEST(a_reset_that_cannot_read_its_map_leaves_the_game_alone) {
    assert_int_equal(shell("obx gen --style cave --size 300x60 --seed 1 -o wide.obx && "
                           "obx convert wide.obx world --chunk 16x16")
                         .status,
                     0);
    Runner runner = {0};
    Error error;
    assert_int_equal(
        runner_run_file(&runner, scratch_write("a.replay", "rules 2\nmap world\nwait 3\n")),
        STATUS_OK);
    Session *session = runner.ui->session;
    uint64_t hash = session_hash(session);
    map_focus(session_map(session), NULL, 0);
    shell("rm world/*.obx");
    assert_false(ui_restart(runner.ui, 5, &error));
    assert_contains(error.message, "world/");
    assert_true(session_hash(session) == hash && session->setup.seed == 0);
    runner_free(&runner);
}

TEST(the_map_holds_only_the_ground_that_was_seen) {
    for (int32_t rules = 1; rules <= 2; rules++) {
        const char *header = format_kept("rules %d\nmode arena\n" ROOMS, rules);
        const char *map = printed(header, "move se\nprint map\n");
        assert_contains(map, "{\"origin\":[0,0],\"rows\":[\"####");
        assert_contains(map, "\"#...#\",\"#...#\",\"#...#\"");
        assert_string_equal(
            printed(header, "move se\nplace water 6 2\nplace rat 3 3 asleep\nprint map\n"), map);
    }
    const char *dark = printed(ARENA, "place water 3 3\nsnuff\nprint map\n");
    assert_contains(dark, "\"#..~#\"");
    assert_contains(dark, "\"visible\":[\"11100\",\"11100\",\"11100\",\"00000\",\"00000\"]}");
}

TEST(the_map_is_cut_at_64_cells) {
    json_t *map = json_loads(printed("mode walk\nmap endless\n", "move e 5\nprint map\n"), 0, NULL);
    json_t *rows = json_object_get(map, "rows");
    assert_int_equal(json_integer_value(json_array_get(json_object_get(map, "origin"), 0)), 5 - 64);
    assert_int_equal(json_array_size(rows), 129);
    assert_int_equal(json_string_length(json_array_get(rows, 128)), 129);
    json_decref(map);
}

TEST(an_aimed_item_is_listed_for_each_target_in_sight) {
    for (int32_t rules = 1; rules <= 2; rules++) {
        const char *actions =
            printed(format_kept("rules %d\nmode arena\n" ROOMS, rules),
                    "give knife\nplace rat 3 1\nplace rat 2 3\nplace rat 6 1\nprint actions\n");
        assert_contains(actions, "[\"move e\",\"move se\",\"move s\",\"wait\",");
        assert_contains(actions, ",\"use knife 3 1\",\"use knife 2 3\"]\n");
    }
    assert_string_equal(printed("mode walk\n" ROOMS, "print actions\n"),
                        "[\"move e\",\"move se\",\"move s\",\"wait\"]\n");
}

TEST(every_listed_action_can_be_done) {
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        json_t *actions = json_loads(printed(headers[i], "wait\nprint actions\n"), 0, NULL);
        const char *lines = "wait\nsave here\n";
        assert_true(json_array_size(actions) > 1);
        for (size_t nth = 0; nth < json_array_size(actions); nth++) {
            lines = format_kept("%srestore here\n%s\nexpect last ok\n", lines,
                                json_string_value(json_array_get(actions, nth)));
        }
        printed(headers[i], lines);
        json_decref(actions);
    }
}

TEST(watching_follows_the_line_that_was_kept) {
    Runner runner = {.on_start = lineage_follow};
    Lineage lineage = {.runner = &runner};
    Timeline timeline;
    runner.listener = &lineage;
    const char *path = scratch_write(
        "tries.replay", "mode walk\nmap endless\nwait 7\nreset 3\nmove e 2\nsave a\nmove w 9\n"
                        "reset 8\nwait\nrestore a\nmove e\n");
    assert_int_equal(runner_run_file(&runner, path), STATUS_OK);
    uint64_t hash = session_hash(runner.ui->session);
    assert_true(lineage_retrace(&lineage, &timeline, &(Error){0}));
    assert_int_equal(timeline.count, 3);
    assert_true(session_hash(runner.ui->session) == hash);
    assert_int_equal(runner.parser->setup.seed, 3);
    timeline_free(&timeline);
    lineage_free(&lineage);
    runner_free(&runner);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reset_gives_the_game_that_the_header_would_with_that_seed),
        cmocka_unit_test(restore_comes_back_any_number_of_times_and_across_a_reset),
        cmocka_unit_test(a_finished_game_can_be_left_and_come_back_to),
        cmocka_unit_test(an_unknown_name_is_a_bad_line_and_the_game_goes_on),
        cmocka_unit_test(past_the_limit_only_a_name_in_use_is_saved),
        cmocka_unit_test(a_reset_that_cannot_read_its_map_leaves_the_game_alone),
        cmocka_unit_test(the_map_holds_only_the_ground_that_was_seen),
        cmocka_unit_test(the_map_is_cut_at_64_cells),
        cmocka_unit_test(an_aimed_item_is_listed_for_each_target_in_sight),
        cmocka_unit_test(every_listed_action_can_be_done),
        cmocka_unit_test(watching_follows_the_line_that_was_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
