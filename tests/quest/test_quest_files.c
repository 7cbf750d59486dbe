/* Quests on disk: the maps that they name, and the text that a recording keeps. */
#include <sys/stat.h>

#include "base/line.h"
#include "format/quest/locate.h"
#include "format/quest/pin.h"
#include "quest/reading.h"
#include "support/script.h"

#define HALL "111111\n1S0001\n111111\n"

static const char *report_of_file(const char *text, Status status) {
    const char *path = scratch_write("quests/a.quest", text);
    Report *report = report_new(path, 2);
    Error error;
    Quest *quest = quest_open(path, &test_options, report, &error);
    assert_int_equal(error.status, status);
    assert_int_equal(quest != NULL, status == STATUS_OK);
    quest_free(quest);
    return printed(report);
}

TEST(a_level_may_be_a_world_with_its_own_coordinates) {
    scratch_write("quests/vale/-1_0.obx", "111\n1S0\n111\n");
    scratch_write("quests/vale/0_0.obx", "111\n001\n111\n");
    const char *level = LEVEL "map vale\nplace stairs 1 1\nplace lock -1 1 a\n";
    assert_contains(report_of_file(format_kept("%splace key 0 1 a\n", level), STATUS_INVALID),
                    "the a lock at -1,1 bars the way to the stairs, and its key at 0,1");
    assert_string_equal(report_of_file(format_kept("%splace key -2 1 a\n", level), STATUS_OK), "");
}

TEST(a_level_may_be_a_tile_map) {
    const char *text = format_kept(LEVEL "map \"%s\"\npopulate\n", source_path("maps/harbour.tmj"));
    Quest *quest = read_sound("a.quest", text);
    assert_non_null(quest->levels[0].map->layers);
    quest_free(quest);
}

TEST(a_maps_faults_are_named_in_its_own_file_among_the_quests) {
    scratch_write("quests/bad.obx", "111111\n1Sxxx1\n111111\n");
    const char *shown =
        report_of_file(LEVEL "biome x\nmap bad.obx\nplace bell 1\n", STATUS_INVALID);
    const char *parts[] = {"a.quest:3:7: error", "quests/bad.obx:2:3: error", "a.quest:4:5: note",
                           "bad.obx:2:4: error", "a.quest:5:13: error",       "1 more"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(shown, parts[i]);
        shown = strstr(shown, parts[i]);
    }
}

TEST(a_map_that_cannot_be_a_level_is_a_fault_of_its_line) {
    scratch_write("quests/hall.obx", HALL);
    assert_int_equal(mkfifo(scratch_path("quests/pipe.obx"), 0600), 0);
    static const char *const cases[][2] = {
        {"map gone.obx", "a.quest:3:5: error: cannot read"},
        {"map pipe.obx", "not a regular file [bad-map]"},
        {"map -", "quests/./-"},
        {"map A.QUEST", "a quest cannot be a level of a quest [bad-map]"},
        {"map my hall.obx", "a path with spaces goes in double quotes"},
        {"map hall.obx\n" ROOM, "both a map and a drawing"},
        {"map hall.obx\nplace start 0 0", "no floor for the start at 0,0 [in-wall]"},
        {"map hall.obx\nplace start 2 1\nplace start 3 1", "the first is at line 4 [extra-start]"},
        {"map hall.obx\nplace rat 2 1\nplace start 2 1", "is where the player starts"},
        {"map hall.obx\nplace rat 0 0", "the rat at 0,0 is in a wall"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = format_kept(LEVEL "%s\npopulate\n", cases[i][0]);
        assert_contains(report_of_file(text, STATUS_INVALID), cases[i][1]);
    }
}

TEST(a_confined_quest_reads_no_file) {
    const char *text = format_kept(LEVEL "map \"%s\"\npopulate", scratch_write("hall.obx", HALL));
    QuestOptions options = {.catalogue = &test_catalogue, .is_confined = true};
    Report *report = report_new("a.quest", 0);
    assert_null(quest_parse("a.quest", text, strlen(text), &options, report));
    assert_string_equal(list_faults(report), "3:5 bad-map");
    report_free(report);
}

TEST(the_files_that_were_read_are_known) {
    const char *map = scratch_write("hall.obx", HALL);
    const char *path = scratch_write("a.quest", LEVEL "map hall.obx\npopulate\n");
    Report *report = report_new(path, 0);
    Error error;
    quest_free(quest_open(path, &test_options, report, &error));
    assert_true(inputs_have(report_inputs(report), path));
    assert_true(inputs_have(report_inputs(report), map));
    assert_null(quest_open(scratch_path("gone.quest"), &test_options, report, &error));
    assert_int_equal(error.status, STATUS_TROUBLE);
    report_free(report);
}

static void write_whole_path(const void *self, const char *path, Text *text) {
    (void)self;
    line_quote(text, path);
}

TEST(pinned_text_reopens_elsewhere_until_its_map_changes) {
    scratch_write("my quests/hall.obx", HALL);
    Quest *quest = read_sound(scratch_path("my quests/a.quest"),
                              UTF8_BOM "quest 1\r\nlevel # one\r\nmap hall.obx\r\nplace bell 4 1");
    Text text = {0};
    quest_pin(quest, "|", write_whole_path, NULL, &text);
    assert_contains(text.bytes, "|quest 1\n|level # one\n|map \"");
    text_clear(&text);
    quest_pin(quest, "", write_whole_path, NULL, &text);

    Quest *again = read_sound("elsewhere/run.replay", text.bytes);
    assert_true(again->levels[0].map->checksum == quest->levels[0].map->checksum);
    assert_string_equal(things_on(&again->levels[0]), "bell 4,1");
    assert_int_equal(quest_fingerprint(again), quest_fingerprint(quest));
    scratch_write("my quests/hall.obx", "111111\n10S001\n111111\n");
    assert_contains(report_of(text.bytes), "hall.obx has changed");
    text_free(&text);
    quest_free(again);
    quest_free(quest);
}

TEST(every_note_on_a_tile_map_is_shown_or_counted) {
    const char *map = source_path("maps/harbour.tmj");
    const char *text = format_kept(LEVEL "map \"%s\"\npopulate\n", map);
    QuestOptions options = {&test_catalogue, .maps = {.reading = READING_2, .explains = true}};
    Report *alone = report_new(map, 1);
    Report *in_quest = report_new("a.quest", 1);
    map_free(map_file_open(map, &options.maps, alone, &(Error){0}));
    quest_free(quest_parse("a.quest", text, strlen(text), &options, in_quest));
    assert_true(report_count(alone, SEVERITY_NOTE) > 2);
    assert_int_equal(report_count(in_quest, SEVERITY_NOTE), report_count(alone, SEVERITY_NOTE));
    report_free(alone);
    report_free(in_quest);
}

TEST(a_fault_is_located_in_a_quest_that_is_named_after_its_world) {
    scratch_write("quests/dale/0_0.obx", HALL);
    const char *path =
        scratch_write("quests/dale.quest", LEVEL "map dale\nplace bell 4 1\nplace rat 5 2\n");
    Report *report = report_new(path, 0);
    Quest *quest = quest_open(path, &(QuestOptions){&test_catalogue, .keeps_faulty = true}, report,
                              &(Error){0});
    assert_string_equal(list_faults(report), "5:7 in-wall");
    Spot spot = quest_locate(quest, report_get(report, 0));
    assert_true(spot.level == 1 && spot.has_cell && point_equal(spot.cell, (Point){5, 2}));
    quest_free(quest);
    report_free(report);
}

TEST(a_quest_may_move_a_maps_start) {
    scratch_write("hall.obx", HALL);
    scratch_write("a.quest", LEVEL "map hall.obx\nPlace START 3 1\nplace bell 1 1\n");
    assert_string_equal(script_run("map a.quest\nexpect pos 3 1\nmove w 2\nexpect status won").err,
                        "");
}

static int32_t fingerprint_of(const char *text) {
    Quest *quest = quest_peek(scratch_write("a.quest", text), NULL, &test_catalogue);
    int32_t fingerprint = quest_fingerprint(quest);
    quest_free(quest);
    return fingerprint;
}

TEST(quests_of_one_title_differ_in_fingerprint) {
    assert_int_not_equal(fingerprint_of(LEVEL ROOM "place rat 1 12"),
                         fingerprint_of(LEVEL ROOM "place rat 11 2"));
    assert_int_not_equal(fingerprint_of(LEVEL "map hall.obx"),
                         fingerprint_of(LEVEL "map keep.obx"));
    assert_int_equal(fingerprint_of(LEVEL "map vale/"),
                     fingerprint_of("quest 1 \r\nlevel\r\nmap /far/vale\r\n\r\n"));
}

TEST(converting_a_quest_says_what_is_left_behind) {
    scratch_write("a.quest", LEVEL ROOM);
    Outcome outcome = shell("obx convert a.quest walls.obx");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "only the first level's walls");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_may_be_a_world_with_its_own_coordinates),
        cmocka_unit_test(a_level_may_be_a_tile_map),
        cmocka_unit_test(a_maps_faults_are_named_in_its_own_file_among_the_quests),
        cmocka_unit_test(a_map_that_cannot_be_a_level_is_a_fault_of_its_line),
        cmocka_unit_test(a_confined_quest_reads_no_file),
        cmocka_unit_test(the_files_that_were_read_are_known),
        cmocka_unit_test(pinned_text_reopens_elsewhere_until_its_map_changes),
        cmocka_unit_test(every_note_on_a_tile_map_is_shown_or_counted),
        cmocka_unit_test(a_fault_is_located_in_a_quest_that_is_named_after_its_world),
        cmocka_unit_test(a_quest_may_move_a_maps_start),
        cmocka_unit_test(quests_of_one_title_differ_in_fingerprint),
        cmocka_unit_test(converting_a_quest_says_what_is_left_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
