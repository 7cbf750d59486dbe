/* A script that passes has checked something, and harms no file. */
#include "support/script.h"

#include "base/line.h"
#include "replay/grammar.h"
#include "session/registry.h"

TEST(what_can_never_exist_is_an_error_with_the_nearest_name) {
    static const char *const cases[][2] = {{"inventory.hok 0", "'hook'?"},
                                           {"hp != banana", "whole number"},
                                           {"status != deaad", "'dead'?"},
                                           {"monsters.0.helth != 3", "never has a part 'helth'"},
                                           {"pos.x != 8", "0 to 1"},
                                           {"pos.2 null", "0 to 1"},
                                           {"pos != 8", "too few"},
                                           {"pos != 1 2 3", "too many"},
                                           {"pos != [1]", "2 numbers"},
                                           {"turn != null", "whole number"},
                                           {"hp.count 0", "one plain value"},
                                           {"monsters.0.name != rta", "'rat'?"},
                                           {"monsters.0.intent != aimng", "'aiming'?"},
                                           {"upgrades != lung", "'lunge'?"},
                                           {"upgrades has lungee", "'lunge'?"},
                                           {"ground != watr", "'water'?"},
                                           {"last != okay", "'ok'"},
                                           {"hash != 12", "16 hex"},
                                           {"status > 1", "not a number"},
                                           {"screen \"\"", "empty"},
                                           {"cameras.4.tile != 1 1", "0 to 3"},
                                           {"inventory.salve.x 0", "one plain value"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = script_run("expect %s\n", cases[i][0]);
        assert_contains(outcome.err, cases[i][1]);
        assert_int_equal(outcome.status, 2);
    }
}

TEST(what_is_merely_absent_is_no_error) {
    assert_string_equal(
        script_run("mode arena\nexpect inventory.hook 0\nexpect monsters.9.hp != 3\n"
                   "expect monsters.9.name NULL\nexpect cause null\nexpect upgrades []\nexpect "
                   "offers \"\"\nexpect Status != Dead\n")
            .err,
        "");
    assert_string_equal(script_run("mode walk\nexpect hp null\nexpect monsters.count 0\n").err, "");
}

TEST(the_table_of_fields_takes_every_value_of_a_real_state) {
    const char *game = "seed 7\nexplore\nexplore\nexplore\n";
    json_t *real = json_loads(script_run("%sprint state\n", game).out, 0, NULL);
    Text script = {0};
    size_t count = 0;
    Grammar *grammar = grammar_new(registry_find(1));
    for (const Field *field = grammar->state->inner; field->key; field++, count++) {
        json_t *value = json_object_get(real, field->key);
        assert_non_null(value);
        char *json = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
        text_format(&script, "expect %s ", field->key);
        line_quote(&script, json_is_string(value) ? json_string_value(value) : json);
        text_append(&script, "\n");
        free(json);
    }
    grammar_free(grammar);
    assert_int_equal(count, json_object_size(real));
    assert_string_equal(script_run("%s%s", game, script.bytes).err, "");
    text_free(&script);
    json_decref(real);
}

TEST(a_failed_place_give_or_goto_is_not_silent) {
    Outcome outcome = script_run("give salve\nplace rat 1 1\n");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err,
                        "test.replay:1:1: warning: this 'give' failed: only in arena mode\n"
                        "test.replay:2:1: warning: this 'place' failed: only in arena mode\n");
    assert_contains(script_run("goto 999 999\nwait\nexpect pos 999 999\n").err,
                    "test.replay:1:1: note: this 'goto' failed: there is no known way there");
}

TEST(no_film_or_frame_replaces_an_input) {
    scratch_write("k.obx", "111\n1S1\n111\n");
    scratch_write("s.replay", "map k.obx\nexpect frame f.txt\n");
    scratch_write("self.replay", "map k.obx\nexpect frame k.obx\n");
    assert_int_equal(
        shell("ln -s k.obx map.cast; ln s.replay script.cast; obx replay --update s.replay").status,
        0);
    const char *before = shell("cat k.obx s.replay f.txt").out;
    static const char *const commands[] = {
        "--cast k.obx s.replay",          "--cast map.cast s.replay", "--cast script.cast s.replay",
        "--cast script.cast - <s.replay", "--cast f.txt s.replay",    "--cast f.gif s.replay",
        "--update --force self.replay"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Outcome outcome = shell("obx replay %s", commands[i]);
        assert_contains(outcome.err, "will not write");
        assert_int_equal(outcome.status, 2);
        assert_string_equal(shell("cat k.obx s.replay f.txt").out, before);
    }
}

TEST(a_frame_that_is_not_local_is_never_shown_and_written_only_by_force) {
    static const char *const names[] = {"../notes.txt", "link.txt", "up/notes.txt",
                                        ".hidden/notes.txt"};
    shell("mkdir in; ln -s ../notes.txt in/link.txt; ln -s .. in/up");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *notes =
            scratch_write(i < 3 ? "notes.txt" : "in/.hidden/notes.txt", "private\n");
        scratch_write("in/s.replay", format_kept("expect frame %s\n", names[i]));
        Outcome outcome = shell("cd in; obx replay s.replay");
        assert_int_equal(outcome.status, 1);
        assert_null(strstr(outcome.err, "private"));
        assert_int_equal(shell("cd in; obx replay --update s.replay").status, 2);
        assert_string_equal(read_whole(notes), "private\n");
        assert_int_equal(
            shell("cd in; obx replay --update --force s.replay && obx replay s.replay").status, 0);
    }
    scratch_write("in/s.replay", "expect frame ../frames/new.txt\n");
    assert_int_equal(shell("obx replay --update in/s.replay").status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_can_never_exist_is_an_error_with_the_nearest_name),
        cmocka_unit_test(what_is_merely_absent_is_no_error),
        cmocka_unit_test(the_table_of_fields_takes_every_value_of_a_real_state),
        cmocka_unit_test(a_failed_place_give_or_goto_is_not_silent),
        cmocka_unit_test(no_film_or_frame_replaces_an_input),
        cmocka_unit_test(a_frame_that_is_not_local_is_never_shown_and_written_only_by_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
