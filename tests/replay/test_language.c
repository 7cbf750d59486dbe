/* obx replay: the language, the pipe and the film. */
#include "support/script.h"

#include "support/emulator.h"

#define HALL "mode walk\nmap inline\n|1111111\n|1S00001\n|1001001\n|1111111\nend\n"

TEST(the_committed_scripts_pass) {
    Outcome outcome =
        shell("cd '%s' && obx replay $(find . -name '*.replay')", source_path("tests/scripts"));
    assert_contains(outcome.err, " passed, 0 failed");
    assert_int_equal(outcome.status, 0);
}

TEST(moving_follows_the_rules) {
    Outcome outcome = script_run(
        HALL "move n\nexpect turn 0\nexpect last != ok\nmove e 2\nmove sw\nexpect pos 3 1\n"
             "repeat 2\n repeat 3\n  wait\n end\nend\nkeys l <Right>.\nexpect turn 11\nkeys < "
             "Left>\nexpect pos 5 1\nprint path 4 2\nprint path 0 0\n");
    assert_string_equal(outcome.err, "");
    assert_string_equal(outcome.out, "[[5,1],[4,2]]\nnull\n");
}

TEST(the_state_has_its_promised_shape_and_a_hash_of_the_game_alone) {
    const char *out =
        script_run("map \"%s\"\nmode walk\nmove n 3\nprint state\n", source_path("maps/keep.obx"))
            .out;
    assert_string_equal(json_member(out, "cameras"),
                        "[{\"screen\":[0,0,56,21],\"origin\":[14,21],\"tile\":[1,1]}]");
    assert_string_equal(json_member(out, "minimap"),
                        "{\"screen\":[57,1,22,11],\"box\":[37,30,11,11],\"scale\":1}");
    const char *other =
        script_run("size 20x9\nzoom 4x2\ncamera pin 3 3\nprint screen\nexplore\nprint state\n").out;
    assert_string_equal(json_member(other, "minimap"), "null");
    assert_string_equal(json_member(other, "hash"),
                        json_member(script_run("explore\nprint state\n").out, "hash"));
}

TEST(syntax_errors_come_together_with_place_and_suggestion_and_nothing_runs) {
    Outcome outcome = script_run("print state\n  mvoe e\nmove nee\nkeys j<Upp>\nexpect hq 1\nseed "
                                 "3\nwait 1 2\nend\nuse knife\n");
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    assert_string_equal(
        outcome.err,
        "test.replay:2:3: error: 'mvoe' is not a command; did you mean 'move'?\n"
        "test.replay:3:6: error: 'nee' is not a direction; did you mean 'ne'?\n"
        "test.replay:4:7: error: <Upp> is not a key; did you mean <Up>?\n"
        "test.replay:5:8: error: 'hq' is not a field of the state; did you mean 'hp'?\n"
        "test.replay:6:1: error: 'seed' belongs in the header, before the first command\n"
        "test.replay:7:8: error: unexpected '2'\n"
        "test.replay:8:1: error: this 'end' has no 'repeat'\n"
        "test.replay:9:10: error: 'knife' is aimed at a cell: write 'use knife X Y'\n");
}

TEST(only_an_aimed_item_asks_for_a_cell) {
    assert_contains(script_run("rules 2\nuse FIREPOT\n").err, "write 'use firepot X Y'");
    assert_contains(script_run("rules 2\nuse knife 3\n").err, "y is missing");
    assert_string_equal(script_run("rules 2\nuse salve\n").err, "");
}

TEST(a_missing_script_is_reported_as_any_missing_file_is) {
    assert_contains(shell("obx replay gone.replay").err, "obx: cannot read gone.replay");
}

TEST(limits_are_stated) {
    assert_contains(shell("yes 'repeat 2' | head -40 >deep.replay; obx replay deep.replay").err,
                    "deep.replay:33:1: error: repeats nest at most 32");
    assert_contains(script_run("keys %070000d\n", 0).err, "longer than 65536 bytes");
    assert_contains(script_run("repeat 2\nwait\n").err, "1:1: error: this 'repeat' has no 'end'");
    assert_contains(script_run("seed 18446744073709551616\n").err, "a seed is a number");
    assert_int_equal(shell("obx replay - </dev/zero").status, 2);
}

TEST(a_script_runs_the_same_however_it_was_saved) {
    const char *plain = script_run("seed 5\nmove e 2\nkeys <Up>\nprint state\n").out;
    assert_string_equal(
        script_run(UTF8_BOM "SEED 5\r\n\r\n\tMove E  2 # on\r\nKeys <UP>\r\nPRINT State").out,
        plain);
    assert_contains(
        shell("iconv -f UTF-8 -t UTF-16 test.replay >wide.replay; obx replay wide.replay").err,
        "UTF-16");
    assert_contains(script_run("# old\rwait\r").err, "carriage return");
}

TEST(a_failed_expectation_shows_line_expected_and_actual) {
    Outcome outcome = script_run(HALL "expect turn <= 0\nexpect pos [1,1]\nexpect minimap.scale < "
                                      "2\nexpect pos 2 1\nprint state\n");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.err,
                        "test.replay:11:1: error: expected pos 2 1, but the actual value is 1 1\n");
    assert_int_equal(script_run("expect hp > 12\n").status, 1);
    assert_contains(shell("echo wait >ok.replay; obx replay ok.replay test.replay ok.replay").err,
                    "2 passed, 1 failed\n");
}

TEST(frames_are_written_compared_and_diffed) {
    assert_int_equal(script_run(HALL "expect frame \"a b.txt\"\n").status, 2);
    assert_int_equal(shell("obx replay --update test.replay && sed -i 's/ *$/\\r/' 'a b.txt' && "
                           "obx replay test.replay")
                         .status,
                     0);
    Outcome outcome = script_run(HALL "move e\nexpect frame \"a b.txt\"\n");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "-  10 |                        #@....#");
    assert_contains(outcome.err, "+  10 |                        #.@...#");
}

TEST(messages_merge_repeats_and_have_a_history) {
    Outcome outcome = script_run(
        HALL "keys kkkn\nexpect screen \"A wall is in the way. (x3)\"\nrepeat 3\nkeys vC\nend\n"
             "expect screen != \"(x3)\"\nkeys P\nexpect screen \"(x3)\"\n");
    assert_string_equal(outcome.err, "");
}

TEST(a_bad_line_in_a_pipe_is_answered_and_the_game_goes_on) {
    Outcome outcome = shell("printf 'map gone.obx\\nwait\\nfly \\377\\nexpect turn "
                            "9\\nwait\\nprint state' | obx replay -");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.out, "{\"error\":\"-:1:1: error: cannot read gone.obx");
    assert_contains(outcome.out, "\n{\"error\":\"-:3:1: error: 'fly'");
    assert_contains(outcome.out, "\n{\"error\":\"-:4:1: error: expected turn 9");
    assert_string_equal(json_member(outcome.out, "turn"), "2");
}

TEST(the_documented_bot_plays_a_game) {
    require_program("python3");
    Outcome outcome = shell("python3 '%s' 7", source_path("docs/bot.py"));
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "###");
    assert_contains(outcome.out, " at depth ");
    assert_string_equal(outcome.err, "");
}

TEST(a_film_is_the_same_each_time_and_ends_on_the_last_screen) {
    const char *screen = script_run("seed 7\nexplore\nkeys ?<Esc>x\nprint screen\n").out;
    assert_int_equal(shell("obx replay --ascii --cast a.cast test.replay && obx replay test.replay "
                           "--cast b.cast --ascii && cmp a.cast b.cast")
                         .status,
                     0);
    char *rest = (char *)read_whole(scratch_path("a.cast"));
    assert_string_equal(json_member(strsep(&rest, "\n"), "version"), "2");
    Emulator *emulator = emulator_new((Size){80, 24});
    double time = -1;
    for (const char *line; (line = strsep(&rest, "\n")) && *line;) {
        json_t *event = json_loads(line, 0, NULL);
        assert_true(json_real_value(json_array_get(event, 0)) > time);
        time = json_real_value(json_array_get(event, 0));
        emulator_feed(emulator, json_string_value(json_array_get(event, 2)),
                      json_string_length(json_array_get(event, 2)));
        json_decref(event);
    }
    Text shown = {0};
    emulator_to_text(emulator, &shown);
    assert_string_equal(shown.bytes, screen);
    text_free(&shown);
    emulator_free(emulator);
}

TEST(each_line_of_the_header_is_sent_back_to_it) {
    static const char *const words[] = {"obx",         "recorded", "taken-over", "rules", "seed",
                                        "mode",        "hero",     "hour",       "level", "at",
                                        "solid-layer", "wall",     "floor",      "start", "map"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        assert_contains(script_run("wait\n%s\n", words[i]).err,
                        format_kept("'%s' belongs in the header", words[i]));
    }
}

TEST(has_and_lacks_look_for_whole_names_and_for_any_part_of_a_sentence) {
    const char *shoved = "rules 2\nmode arena\nplace boar 10 5\nplace boar 9 5\nshove e\n";
    assert_string_equal(script_run("%sexpect monsters has reeling\nexpect monsters lacks eel\n"
                                   "expect monsters has BOAR\nexpect messages has oar\n"
                                   "expect screen lacks hound\n",
                                   shoved)
                            .err,
                        "");
    assert_int_equal(script_run("%sexpect monsters has eel\n", shoved).status, 1);
    assert_int_equal(script_run("%sexpect messages lacks oar\n", shoved).status, 1);
    assert_int_equal(script_run("%sexpect screen lacks boar\n", shoved).status, 1);
    assert_contains(script_run("rules 2\nexpect monsters lacks ratt\n").err, "did you mean 'rat'?");
    assert_string_equal(script_run("rules 2\nexpect marks lacks true\nexpect pack has null\n").err,
                        "");
    assert_contains(script_run("rules 2\nexpect pack has knif\n").err, "did you mean 'knife'?");
    assert_contains(script_run("rules 2\nexpect messages != has boar\n").err, "written 'lacks'");
    assert_int_equal(script_run("mode arena\ngive knife\nexpect inventory has knif\n").status, 0);
}

TEST(a_letter_that_no_scripts_screen_has_is_named_as_the_cause) {
    assert_contains(script_run("expect screen Café\n").err, "a script's screen has only ASCII");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_committed_scripts_pass),
        cmocka_unit_test(moving_follows_the_rules),
        cmocka_unit_test(the_state_has_its_promised_shape_and_a_hash_of_the_game_alone),
        cmocka_unit_test(syntax_errors_come_together_with_place_and_suggestion_and_nothing_runs),
        cmocka_unit_test(only_an_aimed_item_asks_for_a_cell),
        cmocka_unit_test(a_missing_script_is_reported_as_any_missing_file_is),
        cmocka_unit_test(limits_are_stated),
        cmocka_unit_test(a_script_runs_the_same_however_it_was_saved),
        cmocka_unit_test(a_failed_expectation_shows_line_expected_and_actual),
        cmocka_unit_test(frames_are_written_compared_and_diffed),
        cmocka_unit_test(messages_merge_repeats_and_have_a_history),
        cmocka_unit_test(a_bad_line_in_a_pipe_is_answered_and_the_game_goes_on),
        cmocka_unit_test(the_documented_bot_plays_a_game),
        cmocka_unit_test(a_film_is_the_same_each_time_and_ends_on_the_last_screen),
        cmocka_unit_test(each_line_of_the_header_is_sent_back_to_it),
        cmocka_unit_test(has_and_lacks_look_for_whole_names_and_for_any_part_of_a_sentence),
        cmocka_unit_test(a_letter_that_no_scripts_screen_has_is_named_as_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
