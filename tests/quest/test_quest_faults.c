/* What is said of a quest that is at fault, and where. */
#include "base/random.h"
#include "format/obx/file.h"
#include "quest/reading.h"

#define KEYS "legend k key brass\nlegend K lock brass\nlegend i key iron\nlegend I lock iron\n"

static const char *repeated(const char *text, int32_t count) {
    Text all = {0};
    for (int32_t i = 0; i < count; i++) {
        text_append(&all, text);
    }
    const char *kept = format_kept("%s", text_string(&all));
    text_free(&all);
    return kept;
}

/* A level of one row, which is line 4; its cell x is in column x + 2. */
static const char *corridor(const char *cells, const char *more) {
    const char *wall = repeated("#", (int32_t)strlen(cells) + 2);
    return format_kept(LEVEL "|%s\n|#%s#\n|%s\n%s", wall, cells, wall, more);
}

TEST(each_slip_is_one_fault_at_its_word) {
    static const char *const cases[][2] = {
        {"", "0:0 empty-file"},
        {"quest 1\n", "1:1 syntax"},
        {"level\n" ROOM, "1:1 syntax"},
        {"quest 2\nlevel\n" ROOM, "1:7 syntax"},
        {"quest 1\n" ROOM, "2:1 syntax"},
        {"quest 1\nlevle \"A\"\n" ROOM, "2:1 syntax"},
        {"quest 1\nlevel \"A\n" ROOM, "2:7 syntax"},
        {"quest 1\nlevel The Porch\n" ROOM, "2:11 syntax"},
        {"quest 1\ntitle “A”\nlevel\n" ROOM, "2:7 syntax"},
        {"quest 1\nhero ringre\nlevel\n" ROOM, "2:6 unknown-name"},
        {"quest 1\nwax 5\nwax 6\nlevel\n" ROOM, "3:1 syntax"},
        {"quest 1\nhealth 0\nlevel\n" ROOM, "2:8 syntax"},
        {"quest 1\nhealth 100\nlevel\n" ROOM, "2:8 syntax"},
        {"quest 1\nwax -1\nlevel\n" ROOM, "2:5 syntax"},
        {"quest 1\nseed 18446744073709551616\nlevel\n" ROOM, "2:6 syntax"},
        {"quest 1\ngive key\nlevel\n" ROOM, "2:6 syntax"},
        {"quest 1\ngive rat salve slave\nlevel\n" ROOM, "2:6 unknown-name, 2:16 unknown-name"},
        {"quest 1\nbiome cisterns\nlevel\n" ROOM, "2:1 syntax"},
        {LEVEL, "2:1 syntax"},
        {LEVEL ROOM "hero ringer\n", "6:1 syntax"},
        {LEVEL ROOM "biome sewers\n", "6:7 unknown-name"},
        {LEVEL ROOM "offer\n", "6:6 syntax"},
        {LEVEL ROOM "offer salve\n", "6:7 unknown-name"},
        {LEVEL ROOM "populate now\n", "6:10 syntax"},
        {LEVEL ROOM "place rat 2\n", "6:12 syntax"},
        {LEVEL ROOM "place rat 2 1 hunitng\n", "6:15 unknown-name"},
        {LEVEL ROOM "place salve 2 1 asleep\n", "6:17 syntax"},
        {LEVEL ROOM "place sign 2 1\n", "6:15 syntax"},
        {LEVEL ROOM "place sign 2 1 \"é\" x\n", "6:20 syntax"},
        {LEVEL ROOM "legend S rat\n", "6:8 syntax"},
        {LEVEL ROOM "legend rat r\n", "6:8 syntax"},
        {LEVEL ROOM "legend 龍 rat\n", "6:8 bad-char"},
        {LEVEL ROOM "legend x rat\nlegend x wall\n", "7:8 overlap"},
        {LEVEL ROOM "place rat 0 0\n", "6:7 in-wall"},
        {LEVEL ROOM "place rat -1 9\n", "6:7 in-wall"},
        {LEVEL ROOM "place salve 2 1\nplace rack 2 1\n", "6:7 in-wall"},
        {LEVEL ROOM "place rat 1 1\n", "6:7 overlap"},
        {LEVEL ROOM "place door 3 1\n", "6:7 overlap"},
        {LEVEL ROOM "place rat 2 1\nplace boar 2 1\n", "7:7 overlap"},
        {LEVEL ROOM "place sign 2 1 \"a\\nb\"\n", "6:16 syntax"},
        {LEVEL ROOM "place sign 2 1 \"a\\\\nb\"\n", ""},
        {LEVEL ROOM "place start 2 1\n", "6:7 syntax"},
        {"quest 1\nlegend x rta\nlevel\n|#####\n|#@x>#\n|#####\n", "2:10 unknown-name"},
        {LEVEL "|#####\n|#@.>#\n #.r.# \n|#####\n", "5:2 unused"},
        {LEVEL "#####\n" ROOM "#####\n", "3:1 unused, 7:1 unused"},
        {LEVEL "# a room #\n" ROOM "\n#####\n", ""},
        {LEVEL ROOM "place wall 2 1\n", "4:5 locked-out"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(format_kept("%s%s", cases[i][0], faults_of(cases[i][0])),
                            format_kept("%s%s", cases[i][0], cases[i][1]));
    }
}

TEST(faults_of_cells_are_at_their_glyphs_and_cause_no_others) {
    static const char *const cases[][3] = {
        {"@?>", "", "4:4 bad-char"},
        {"@&>", "", "4:4 bad-char"},
        {"@\t>", "", "4:4 bad-char"},
        {"@\xff>", "", "4:4 bad-char"},
        {"..>", "", "2:1 no-start"},
        {"@S>", "", "4:4 extra-start"},
        {"@..", "", "2:1 no-exit"},
        {"@..", "populate", ""},
        {"@.x", "legend x stars", "6:10 unknown-name"},
        {"@x>", "legend x zzzzzz", "6:10 unknown-name"},
        {"@x>", "legend x sign \"open", "6:15 syntax"},
        {"@..", "place stairs 3", "6:15 syntax"},
        {"@..", "place stairs 4 1", "6:7 in-wall"},
        {"@K>", KEYS, "4:4 no-key"},
        {"@kK>", "legend k key\nlegend K lock brass", "6:13 syntax"},
        {"@.K>", KEYS "place key 0 0 brass", "10:7 in-wall"},
        {"@=>", "", ""},
        {"@#>", "", "4:5 locked-out"},
        {"@Kk>", KEYS, "4:4 locked-out"},
        {">@Kk>", KEYS, ""},
        {"iKk@I>", KEYS, ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *faults = faults_of(corridor(cases[i][0], cases[i][1]));
        assert_string_equal(format_kept("%s %s: %s", cases[i][0], cases[i][1], faults),
                            format_kept("%s %s: %s", cases[i][0], cases[i][1], cases[i][2]));
    }
}

TEST(a_key_on_another_level_does_not_count) {
    const char *second = corridor("@K>", KEYS) + strlen("quest 1\n");
    assert_string_equal(faults_of(corridor("@k>", format_kept(KEYS "%s", second))), "12:4 no-key");
}

TEST(locked_out_names_the_lock_in_the_way_and_where_its_key_lies) {
    assert_contains(report_of(corridor("K@Kk>", KEYS)),
                    "the brass lock at 3,1 bars the way to the stairs, and its key at 4,1 lies "
                    "behind it");
    assert_contains(report_of(corridor("kI@Ki$", KEYS)),
                    "the brass lock at 4,1 bars the way to the bell, and its key at 1,1 lies "
                    "behind the iron lock at 2,1");
    assert_contains(report_of(corridor("k#i@IK>", KEYS)), "lock at 6,1 bars the way to the stairs, "
                                                          "and its key at 1,1 is walled off");
    assert_string_equal(faults_of(LEVEL "|####\n|#@##\n|##>#\n|####\n"), "5:4 locked-out");
}

TEST(a_report_has_every_fault_with_its_excerpt_and_help) {
    assert_string_equal(report_of("quest 1\nhero ringre\nlevel\n"
                                  "|#######\n"
                                  "|#@RKk>#\n"
                                  "|#.### #\n"
                                  "|###\n" KEYS),
                        "a.quest:2:6: error: 'ringre' is not a hero; did you mean 'ringer'? "
                        "[unknown-name]\n"
                        "    2 | hero ringre\n"
                        "      |      ^\n"
                        "\n"
                        "a.quest:5:4: error: 'R' stands for nothing in this drawing [bad-char]\n"
                        "    5 | |#@RKk>#\n"
                        "      |    ^\n"
                        "      = help: a glyph keeps its case, and the rat is 'r'; or give it a "
                        "legend on this level, or above the first for all\n"
                        "\n"
                        "a.quest:5:5: error: the brass lock at 3,1 bars the way to the stairs, and "
                        "its key at 4,1 lies behind it [locked-out]\n"
                        "    5 | |#@RKk>#\n"
                        "      |     ^\n"
                        "      = help: move the key to where the player can walk, or open another "
                        "way\n"
                        "a.quest:5:6: note: the key is here\n"
                        "    5 | |#@RKk>#\n"
                        "      |      ^\n"
                        "\n"
                        "a.quest:5:6: error: this floor is open to the south-east (2 cells leak) "
                        "[open]\n"
                        "    4 | |#######\n"
                        "    5 | |#@RKk>#\n"
                        "      |      ^\n"
                        "    6 | |#.###*#\n"
                        "    7 | |###\n"
                        "      = help: put a # at each *; diagonals need walls too\n"
                        "\n");
}

static const char *leaks_in(Report *report, Point corner) {
    const char *list = "";
    const Diagnostic *fault;
    for (size_t i = 0; (fault = report_get(report, i)); i++) {
        if (strcmp(fault->code, "open") == 0) {
            list = format_kept("%s %d,%d", list, fault->column - corner.x, fault->line - corner.y);
        }
    }
    report_free(report);
    return list;
}

TEST(a_drawing_leaks_where_the_same_obx_does) {
    Rng rng = {1};
    for (int32_t round = 0; round < 500; round++) {
        Text drawn = {0};
        Text obx = {0};
        text_append(&drawn, LEVEL);
        for (int32_t y = 0; y < 7; y++) {
            text_append(&drawn, "|");
            for (int32_t x = rng_between(&rng, 5, 9); x > 0; x--) {
                int32_t kind = rng_below(&rng, 8);
                text_append_bytes(&drawn, &" ..####?"[kind], 1);
                text_append_bytes(&obx, &" 001111?"[kind], 1);
            }
            text_append(&drawn, "\n");
            text_append(&obx, "\n");
        }
        Report *report = report_new("a.obx", REPORT_DEFAULT_LIMIT);
        assert_null(obx_parse("a.obx", &obx, report));
        assert_string_equal(leaks_in(check_text(drawn.bytes), (Point){2, 3}),
                            leaks_in(report, (Point){1, 1}));
        text_free(&drawn);
        text_free(&obx);
    }
}

TEST(text_from_the_file_stays_text) {
    const char *text = LEVEL ROOM "place sign 2 1 \"\x1b[2J\xe9\"\n";
    Report *report = report_new("a.quest", 0);
    Quest *quest = quest_parse("a.quest", text, strlen(text), &test_options, report);
    assert_string_equal(things_on(&quest->levels[0]), "stairs 3,1; sign 2,1 \\x1b[2J\\xe9");
    assert_string_equal(list_faults(report), "6:16 bad-char");
    quest_free(quest);
    report_free(report);

    const char *shown = report_of(LEVEL "|\x1b[2J\n\x1b]0;\a\nplace \xc2\x9b x.c:1: ::error\n");
    assert_null(strpbrk(shown, "\x1b\a\x9b"));
    assert_null(strstr(shown, "x.c:1"));
    assert_null(strstr(shown, "::"));
}

TEST(a_file_that_is_not_utf8_text_gets_one_message) {
    static const char wide[] = "\xff\xfeq\0u\0e\0s\0t\0\n\0";
    Report *report = report_new("a.quest", 0);
    assert_null(quest_parse("a.quest", wide, sizeof wide - 1, &test_options, report));
    assert_string_equal(list_faults(report), "1:1 bad-char");
    assert_contains(printed(report), "UTF-16");
    static const char damaged[] = "quest 1\n# é\0";
    report = report_new("a.quest", 0);
    assert_null(quest_parse("a.quest", damaged, sizeof damaged - 1, &test_options, report));
    assert_contains(printed(report), "a.quest:2:4: error: a NUL byte");
    assert_string_equal(faults_of("quest 1\rlevel\r"), "1:8 syntax");
    assert_contains(report_of("quest 1\rlevel\r"), "carriage return");
}

static const char *with_keys(int32_t count) {
    const char *lines = "";
    for (int32_t i = 0; i < count; i++) {
        lines = format_kept("%splace key %d 1 k%d\n", lines, 3 + i, i);
    }
    return corridor(format_kept("@>%s", repeated(".", count)), lines);
}

static const char *with_row(const char *cell, int32_t count) {
    return corridor(format_kept("@>%s", repeated(cell, count)), "legend 1 sign Hello");
}

TEST(a_limit_may_be_met_but_not_passed) {
    assert_string_equal(faults_of(with_keys(QUEST_KEY_LIMIT)), "");
    assert_string_equal(faults_of(with_keys(QUEST_KEY_LIMIT + 1)), "38:7 too-large");
    assert_string_equal(faults_of(with_row("1", QUEST_SIGN_LIMIT)), "");
    assert_string_equal(faults_of(with_row("1", QUEST_SIGN_LIMIT + 1)), "4:260 too-large");
    assert_string_equal(faults_of(with_row(".", QUEST_SIDE_LIMIT - 4)), "");
    assert_string_equal(faults_of(with_row(".", QUEST_SIDE_LIMIT - 3)), "3:2 too-large");
    const char *levels = format_kept("quest 1\n%s", repeated("level\n" ROOM, QUEST_LEVEL_LIMIT));
    assert_string_equal(faults_of(levels), "");
    assert_string_equal(faults_of(format_kept("%slevel\n" ROOM, levels)), "258:1 too-large");
    const char *lake = repeated(format_kept("|%s\n", repeated("~", 1000)), 101);
    assert_string_equal(faults_of(format_kept(LEVEL "%s", lake)), "103:2 too-large");
    assert_string_equal(faults_of(repeated("# 16 bytes each\n", QUEST_BYTE_LIMIT / 16 + 1)),
                        "0:0 too-large");
}

TEST(a_crowd_is_counted_in_every_square) {
    const char *crowd = format_kept("@>%s%s", repeated(".", 37), repeated("r", QUEST_CROWD_LIMIT));
    assert_string_equal(faults_of(corridor(format_kept("%s%sr", crowd, repeated(".", 16)), "")),
                        "");
    assert_contains(report_of(corridor(format_kept("%s%sr", crowd, repeated(".", 15)), "")),
                    "at most 48 monsters, and this is one more between 40,0 and 103,1");
    const char *shaft = LEVEL "|###\n|#@#\n|#>#\n%s%s|#r#\n|###\n";
    const char *column = repeated("|#r#\n", QUEST_CROWD_LIMIT);
    assert_string_equal(faults_of(format_kept(shaft, column, repeated("|#.#\n", 16))), "");
    assert_string_equal(faults_of(format_kept(shaft, column, repeated("|#.#\n", 15))),
                        "69:3 too-large");
}

TEST(a_row_closed_with_a_second_bar_is_told_so) {
    assert_contains(report_of(LEVEL "|####|\n|#@$#|\n|####|\nlegend | taper\n"),
                    "delete the | at the end of each row");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slip_is_one_fault_at_its_word),
        cmocka_unit_test(faults_of_cells_are_at_their_glyphs_and_cause_no_others),
        cmocka_unit_test(a_key_on_another_level_does_not_count),
        cmocka_unit_test(locked_out_names_the_lock_in_the_way_and_where_its_key_lies),
        cmocka_unit_test(a_report_has_every_fault_with_its_excerpt_and_help),
        cmocka_unit_test(a_drawing_leaks_where_the_same_obx_does),
        cmocka_unit_test(text_from_the_file_stays_text),
        cmocka_unit_test(a_file_that_is_not_utf8_text_gets_one_message),
        cmocka_unit_test(a_limit_may_be_met_but_not_passed),
        cmocka_unit_test(a_crowd_is_counted_in_every_square),
        cmocka_unit_test(a_row_closed_with_a_second_bar_is_told_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
