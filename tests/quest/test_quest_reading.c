/* What a sound quest, or a drawing alone, is read as. */
#include "format/quest/drawing.h"
#include "quest/reading.h"
#include "rules/thing.h"

static const char *const chapel = "quest 1   # the version\n"
                                  "title \"The Drowned Chapel\"\n"
                                  "hero chandler\n"
                                  "give salve\n"
                                  "give ember salve\n"
                                  "wax 300\n"
                                  "seed 18446744073709551615\n"
                                  "\n"
                                  "level \"The Porch\"\n"
                                  "biome cisterns\n"
                                  "|#########\n"
                                  "|#@.1.r..####\n"
                                  "|#.......A.>#\n"
                                  "|#.k..~~.####\n"
                                  "|#########\n"
                                  "legend k key brass\n"
                                  "legend A lock brass\n"
                                  "legend 1 sign \"Let it come to you.\"\n"
                                  "place boar 6 2 asleep\n"
                                  "offer echo ember\n"
                                  "\n"
                                  "level \"The Keep\"\n"
                                  "map keep.obx\n"
                                  "place bell 2 1\n"
                                  "populate\n";

static void assert_is_chapel(const char *text) {
    scratch_write("quests/keep.obx", "1111\n1S01\n1111\n");
    Quest *quest = read_sound(scratch_path("quests/chapel.quest"), text);
    assert_string_equal(quest->title, "The Drowned Chapel");
    assert_string_equal(quest->hero, "chandler");
    assert_int_equal(quest->rules, 2);
    assert_int_equal(quest->give_count, 3);
    assert_string_equal(quest->gives[1], "ember");
    assert_int_equal(quest->wax, 300);
    assert_true(quest->seed == UINT64_MAX);
    assert_int_equal(quest->level_count, 2);

    const QuestLevel *porch = &quest->levels[0];
    assert_string_equal(porch->title, "The Porch");
    assert_string_equal(porch->biome, "cisterns");
    assert_int_equal(porch->offer_count, 2);
    assert_string_equal(porch->offers[0], "echo");
    assert_false(porch->populate);
    assert_true(rect_equal(porch->map->bounds, (Rect){0, 0, 12, 5}));
    assert_true(point_equal(porch->map->start, (Point){1, 1}));
    assert_int_equal(map_tile(porch->map, (Point){8, 2}), TILE_FLOOR);
    assert_int_equal(map_tile(porch->map, (Point){8, 1}), TILE_WALL);
    assert_int_equal(map_tile(porch->map, (Point){9, 0}), TILE_VOID);
    assert_string_equal(things_on(porch),
                        "sign 3,1 Let it come to you.; rat 5,1; lock 8,2 brass; stairs 10,2; "
                        "key 2,3 brass; water 5,3; water 6,3; boar 6,2 asleep");

    const QuestLevel *keep = &quest->levels[1];
    assert_true(keep->populate);
    assert_null(keep->biome);
    assert_string_equal(keep->map_path, scratch_path("quests/keep.obx"));
    assert_string_equal(things_on(keep), "bell 2,1");
    quest_free(quest);
}

static const char *replaced(const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    const char *done = "";
    for (; at; text = at + strlen(old), at = strstr(text, old)) {
        done = format_kept("%s%.*s%s", done, (int)(at - text), text, new);
    }
    return format_kept("%s%s", done, text);
}

TEST(every_line_of_the_grammar_is_read) {
    assert_is_chapel(chapel);
}

TEST(a_quest_as_people_save_and_type_it_is_the_same_quest) {
    assert_is_chapel(format_kept(UTF8_BOM "%s", replaced(chapel, "\n", "\r\n")));
    assert_is_chapel(format_kept("%.*s", (int)strlen(chapel) - 1, chapel));
    assert_is_chapel(replaced(chapel, "\n", "  \n\t"));
    assert_is_chapel(replaced(chapel, "\n", "\n\n# a remark\n"));
    assert_is_chapel(replaced(chapel, "legend k key brass", "LEGEND k Key BRASS"));
    assert_is_chapel(replaced(chapel, "boar 6 2 asleep", "Boar\t6 2 Asleep"));
}

TEST(all_but_the_drawing_may_be_left_out) {
    Quest *quest = read_sound("a.quest", LEVEL ROOM);
    assert_null(quest->title);
    assert_null(quest->hero);
    assert_null(quest->levels[0].title);
    assert_int_equal(quest->wax, QUEST_USUAL_WAX);
    assert_int_equal(quest->seed, 0);
    quest_free(quest);
}

TEST(names_are_those_of_the_quests_own_rules) {
    Quest *quest = read_sound("a.quest", "quest 1\nrules 3\nlevel\n" ROOM "place wyrm 2 1\n");
    assert_int_equal(quest->rules, 3);
    quest_free(quest);
    assert_string_equal(faults_of(LEVEL ROOM "place wyrm 2 1\n"), "6:7 unknown-name");
    assert_string_equal(faults_of("quest 1\nrules 1\nlevel\n" ROOM), "2:7 unknown-name");
}

TEST(a_legend_holds_for_its_level_alone) {
    Quest *quest = read_sound("a.quest", LEVEL "legend r salve\n|#####\n|#Sr>#\n|#####\n"
                                               "level\n|#####\n|#Sr$#\n|#####\n");
    assert_string_equal(things_on(&quest->levels[0]), "salve 2,1; stairs 3,1");
    assert_string_equal(things_on(&quest->levels[1]), "rat 2,1; bell 3,1");
    quest_free(quest);
}

static const char *things_drawn(const char *text) {
    Drawing drawing;
    assert_true(drawing_read(text, &test_catalogue, 2, NULL, &drawing));
    const char *list = list_placements(drawing.placements, drawing.placement_count);
    drawing_free(&drawing);
    return list;
}

TEST(legends_stack_with_the_ground_first) {
    assert_string_equal(things_drawn("|E\nlegend E eel hunting\nlegend E water\nlegend E salve"),
                        "water 0,0; eel 0,0 hunting; salve 0,0");
}

TEST(any_narrow_character_can_be_a_glyph) {
    assert_string_equal(things_drawn("|≈\"#r\nlegend ≈ water\nlegend \"\\\"\" door\n"
                                     "legend \"#\" rack"),
                        "water 0,0; door 1,0; rack 2,0; rat 3,0");
}

TEST(every_mood_of_the_rules_can_be_written) {
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        assert_string_equal(things_drawn(format_kept("|R\nlegend R rat %s", mood_name(mood))),
                            format_kept("rat 0,0 %s", mood_name(mood)));
    }
}

TEST(a_drawing_needs_no_start_exit_or_walls) {
    Drawing drawing;
    assert_true(drawing_read("|#.X\n| ~\nlegend X wall\n", &test_catalogue, 2, NULL, &drawing));
    const Tile tiles[] = {TILE_WALL, TILE_FLOOR, TILE_WALL, TILE_VOID, TILE_FLOOR, TILE_VOID};
    assert_int_equal(drawing.size.w, 3);
    assert_int_equal(drawing.size.h, 2);
    assert_memory_equal(drawing.tiles, tiles, sizeof tiles);
    assert_int_equal(drawing.placement_count, 1);
    assert_false(drawing.has_start);
    drawing_free(&drawing);
}

TEST(a_faulty_drawing_is_refused_with_or_without_a_report) {
    const char *text = "|.?\nlegend R rta\nplace rat 0 0\n";
    Drawing drawing;
    assert_false(drawing_read(text, &test_catalogue, 2, NULL, &drawing));
    drawing_free(&drawing);
    Report *report = report_new("vault", 0);
    assert_false(drawing_read(text, &test_catalogue, 2, report, &drawing));
    assert_string_equal(list_faults(report), "1:3 bad-char, 2:10 unknown-name, 3:1 syntax");
    drawing_free(&drawing);
    report_free(report);
}

TEST(a_legend_above_the_levels_holds_for_each_that_has_none_of_its_own) {
    Quest *quest = read_sound("a.quest", "quest 1\nlegend ≈ eel asleep\nlegend ≈ water\n"
                                         "level\n|######\n|#S≈≈>#\n|######\n"
                                         "level\n|#####\n|#S≈$#\n|#####\nlegend ≈ salve\n");
    assert_string_equal(things_on(&quest->levels[0]),
                        "water 2,1; eel 2,1 asleep; water 3,1; eel 3,1 asleep; stairs 4,1");
    assert_string_equal(things_on(&quest->levels[1]), "salve 2,1; bell 3,1");
    quest_free(quest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_the_grammar_is_read),
        cmocka_unit_test(a_quest_as_people_save_and_type_it_is_the_same_quest),
        cmocka_unit_test(all_but_the_drawing_may_be_left_out),
        cmocka_unit_test(names_are_those_of_the_quests_own_rules),
        cmocka_unit_test(a_legend_holds_for_its_level_alone),
        cmocka_unit_test(legends_stack_with_the_ground_first),
        cmocka_unit_test(any_narrow_character_can_be_a_glyph),
        cmocka_unit_test(every_mood_of_the_rules_can_be_written),
        cmocka_unit_test(a_drawing_needs_no_start_exit_or_walls),
        cmocka_unit_test(a_faulty_drawing_is_refused_with_or_without_a_report),
        cmocka_unit_test(a_legend_above_the_levels_holds_for_each_that_has_none_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
