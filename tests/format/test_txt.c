/* .txt drawings. */
#include "support/script.h"

#define ROOM "#####\n#@..#\n#####\n"
#define RENDERED_ROOM "#####\n#S..#\n#####\n"

static Outcome render(const char *options, const char *drawing) {
    scratch_write("d.txt", drawing);
    return shell("obx render %s d.txt", options);
}

TEST(a_drawing_converts_however_it_was_saved) {
    static const char *const savings[] = {ROOM, RENDERED_ROOM, UTF8_BOM "#####\r\n#@..#\r\n#####",
                                          "#####  \n#@..# \n#####\n"};
    for (size_t i = 0; i < COUNT_OF(savings); i++) {
        scratch_write("Dungeon.TXT", savings[i]);
        assert_string_equal(shell("obx convert -f Dungeon.TXT d.obx && cat d.obx").out,
                            "11111\n1S001\n11111\n");
    }
}

TEST(what_render_prints_reads_back_as_the_same_map) {
    static const char *const maps[] = {"keep", "harbour", "orchard", "gaps.obx"};
    scratch_write("gaps.obx", " \n 111\n 1S1\n 111\n \n");
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        const char *printed = shell("obx render %s", maps[i]).out;
        assert_non_null(strchr(printed, 'S'));
        assert_string_equal(render("", printed).out, printed);
    }
}

TEST(an_open_drawing_gets_its_walls_with_a_warning) {
    scratch_write("open.txt", "###\n#@.\n###\n");
    Outcome outcome = shell("obx convert open.txt open.obx && cat open.obx");
    assert_string_equal(outcome.out, "1111\n1S01\n1111\n");
    assert_contains(outcome.err, "open.txt:2:3: warning: ");
}

TEST(options_add_characters_and_override_the_usual_ones) {
    assert_string_equal(render("--wall '|-\xe2\x96\x88' --floor '# ' --start '<'",
                               "-----\xe2\x96\x88\n|<#. |\n------\n")
                            .out,
                        "######\n#S...#\n######\n");
    Outcome outcome = render("--wall x --floor yx", ROOM);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "'x' cannot be both wall and floor");
}

TEST(faults_have_their_place) {
    Outcome outcome = render("", "#####\n#@:S#\n#####\n");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "d.txt:2:3: error: ':' is not a character of this drawing "
                                 "[bad-char]\n    2 | #@:S#\n      |   ^\n");
    assert_contains(outcome.err, "d.txt:2:4: error: another start");
    assert_contains(render("", "#.#\n").err, "[no-start]");
    assert_contains(render("", "").err, "[empty-file]");
    assert_contains(render("", "\xff\xfe#").err, "saved as UTF-16");
    assert_contains(render("", format_kept("@%32768s", "")).err, "[too-large]");
}

TEST(check_names_convert_once) {
    scratch_write("d.txt", ROOM);
    scratch_write("d.obx", "\n " ROOM);
    Outcome outcome = shell("obx check d.txt");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "[extension]");
    assert_contains(outcome.out, "'obx convert d.txt d.obx'");
    outcome = shell("obx check d.obx");
    assert_contains(outcome.out, "d.obx:2:2: error: this seems to be a drawing");
    assert_contains(outcome.out, "'obx convert d.txt d.obx'");
    assert_contains(outcome.out, ": 1 error,");
    scratch_write("colon.obx", "1111\n1S:1\n1111\n");
    assert_contains(shell("obx check colon.obx").out, "| 1S:1\n");
}

TEST(a_misspelt_shipped_map_is_suggested) {
    assert_contains(shell("obx render kep").err, "did you mean 'keep'?");
    assert_contains(shell("obx convert kep k.tmx").err, "did you mean 'keep'?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_converts_however_it_was_saved),
        cmocka_unit_test(what_render_prints_reads_back_as_the_same_map),
        cmocka_unit_test(an_open_drawing_gets_its_walls_with_a_warning),
        cmocka_unit_test(options_add_characters_and_override_the_usual_ones),
        cmocka_unit_test(faults_have_their_place),
        cmocka_unit_test(check_names_convert_once),
        cmocka_unit_test(a_misspelt_shipped_map_is_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
