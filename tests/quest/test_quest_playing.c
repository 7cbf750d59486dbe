/* Quests in the program: scripts, recordings, check and render, and their things in the game. */
#include "format/picture.h"
#include "session/registry.h"
#include "support/pty.h"
#include "support/script.h"

#define PORCH                                                                                      \
    "quest 1\ntitle \"Two Rooms\"\nseed 9\nhero chandler\nwax 1500\ngive salve owl\n"              \
    "level \"The Porch\"\n"                                                                        \
    "|#########\n"                                                                                 \
    "|#@1.#...#\n"                                                                                 \
    "|#...A..>#\n"                                                                                 \
    "|#k..#...#\n"                                                                                 \
    "|#########\n"                                                                                 \
    "legend k key brass\nlegend A lock brass\nlegend 1 sign \"Mind the step.\"\noffer ram\n"       \
    "level \"The Nave\"\n"                                                                         \
    "|######\n"                                                                                    \
    "|#@..$#\n"                                                                                    \
    "|#r!~.#\n"                                                                                    \
    "|######\n"                                                                                    \
    "legend r rat asleep\n"

static void assert_passes(const char *script) {
    scratch_write("porch.quest", PORCH);
    Outcome outcome = script_run("%s", script);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

static const char *state_after(const char *script, const char *field) {
    scratch_write("porch.quest", PORCH);
    return json_member(script_run("%s\nprint state\n", script).out, field);
}

static const char *faults_of(const char *quest) {
    scratch_write("a.quest", quest);
    return shell("obx check --format short a.quest | sed 's/: \\(error\\|warning\\): .*\\[/ [/'")
        .out;
}

TEST(a_quest_brings_its_rules_seed_hero_and_belongings) {
    assert_string_equal(state_after("map porch.quest", "hash"),
                        state_after("rules 2\nseed 9\nmap porch.quest", "hash"));
    assert_string_equal(state_after("map porch.quest", "hero"), "\"chandler\"");
    assert_string_equal(state_after("map porch.quest", "upgrades"), "[\"owl\"]");
    assert_string_equal(state_after("map porch.quest\nwait", "wax"), "1499");
    assert_string_not_equal(state_after("seed 4\nmap porch.quest", "hash"),
                            state_after("map porch.quest", "hash"));
    assert_string_equal(state_after("map porch.quest\nhero ringer", "hero"), "\"ringer\"");
    scratch_write("frail.quest", "quest 1\nhealth 3\nlevel\n|#####\n|#@1$#\n|#####\n");
    assert_string_equal(state_after("map frail.quest\nmove e", "hp"), "3");
}

TEST(a_known_level_shows_its_ground_and_not_its_monsters) {
    const char *rows = "|########\n|#@+!r.$#\n|########\n";
    scratch_write("dark.quest", format_kept("quest 1\nlevel\n%s", rows));
    scratch_write("known.quest", format_kept("quest 1\nlevel\nknown\n%s", rows));
    assert_null(strchr(script_run("map dark.quest\nprint map\n").out, '$'));
    assert_contains(script_run("map known.quest\nprint map\n").out, "..$#");
    assert_string_equal(state_after("map known.quest", "monsters"), "[]");
}

TEST(a_quest_takes_no_other_rules_and_no_other_map) {
    scratch_write("porch.quest", PORCH);
    assert_contains(script_run("rules 1\nmap porch.quest\n").err,
                    "plays by rules 2, not by rules 1");
    assert_contains(script_run("map porch.quest\nmap endless\n").err,
                    "test.replay:2:1: error: a quest is a whole game");
    assert_contains(shell("obx play keep porch.quest").err, "a quest is a whole game");
}

TEST(a_lock_is_a_wall_until_its_key_opens_it) {
    assert_string_equal(state_after("map porch.quest\ngoto 3 2\nmove e", "pos"), "[3,2]");
    assert_string_equal(state_after("map porch.quest\ngoto 1 3", "keys"), "[\"brass\"]");
    assert_passes("map porch.quest\ngoto 1 3\ngoto 3 2\nexpect turn 4\nmove e\nexpect pos 4 "
                  "2\nexpect turn 5\n");
}

TEST(keys_stay_on_their_level_and_stairs_offer_what_is_named) {
    const char *to_stairs = "map porch.quest\ngoto 1 3\ngoto 4 2\ngoto 7 2\n";
    assert_string_equal(state_after(to_stairs, "keys"), "[\"brass\"]");
    assert_string_equal(state_after(to_stairs, "offers"), "[\"ram\"]");
    assert_string_equal(state_after(format_kept("%sdescend", to_stairs), "keys"), "[]");
    assert_string_equal(
        state_after(format_kept("%sdescend\nmove e\nmove e\nmove e", to_stairs), "status"),
        "\"won\"");
}

TEST(a_sign_is_read_by_standing_on_it) {
    assert_string_equal(state_after("map porch.quest", "sign"), "null");
    assert_string_equal(state_after("map porch.quest\nmove e", "sign"), "\"Mind the step.\"");
}

TEST(exploring_reads_signs_takes_keys_and_opens_locks) {
    assert_string_equal(state_after("map porch.quest\nexplore", "sign"), "\"Mind the step.\"");
    assert_passes("map porch.quest\nrepeat 8\nexplore\nend\nstairs\nexpect pos 7 2\n");
}

TEST(travel_reaches_a_lock_from_any_side) {
    for (int32_t i = 0; i < 25; i++) {
        Point from = {1 + i % 5, 1 + i / 5};
        if (point_equal(from, (Point){3, 3})) {
            continue;
        }
        assert_passes(format_kept(
            "map inline quest\n|quest 1\n|level\n||#######\n||#....>#\n||#.....#\n||#..X..#\n"
            "||#.....#\n||#@....#\n||#######\n|legend X lock a\n|place key 1 5 a\nend\n"
            "goto %d %d\ngoto 3 3\nexpect pos 3 3\n",
            from.x, from.y));
    }
}

TEST(the_last_stairs_win_and_a_chasm_kills) {
    const char *header = "map inline quest\n|quest 1\n|level\n||#####\n||#:@>#\n||#####\nend\n";
    assert_passes(format_kept("%smove e\ndescend\nexpect status won\n", header));
    assert_passes(format_kept("%smove w\nexpect status dead\n", header));
}

TEST(a_recording_outlives_its_quest) {
    scratch_write("rooms/hall.obx", "11111\n1S001\n11111\n");
    scratch_write("kept.quest",
                  PORCH "place stairs 2 1\nlevel\nmap rooms/hall.obx\nplace bell 3 1");
    Pty *pty = pty_start((Size){80, 24}, "obx play --record kept.replay kept.quest");
    pty_wait_for(pty, "The Porch");
    pty_type(pty, "jj");
    pty_quit(pty, 0);
    Outcome outcome =
        shell("rm kept.quest && echo 'print state' >> kept.replay && obx replay kept.replay");
    assert_string_equal(outcome.err, "");
    assert_string_equal(json_member(outcome.out, "keys"), "[\"brass\"]");
    assert_contains(read_whole(scratch_path("kept.replay")), "\nseed 9\n");
    assert_string_equal(json_member(outcome.out, "hero"), "\"chandler\"");
}

TEST(check_takes_quests_in_folders_and_on_standard_input) {
    scratch_write("shelf/good.quest", PORCH);
    scratch_write("shelf/deep/bad.QUEST", "quest 1\nlevel\n|####\n|#@.#\n|####\n");
    Outcome outcome = shell("obx check shelf");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "2 maps checked: 1 error");
    assert_contains(shell("obx check --format json shelf/deep").out, "\"code\":\"no-exit\"");
    assert_string_equal(
        shell("obx check --format short --stdin-name x.quest - < shelf/deep/bad.QUEST").out,
        "x.quest:2:1: error: this level has no stairs and no Bell [no-exit]\n");
}

TEST(a_piped_quest_reads_its_maps_from_their_files) {
    scratch_write("hall.obx", "11111\n1S001\n11111\n");
    assert_int_equal(shell("printf 'quest 1\\nlevel\\nmap hall.obx\\nplace bell 3 1' | obx check "
                           "--stdin-name x.quest -")
                         .status,
                     0);
}

TEST(what_the_game_would_drop_is_a_fault) {
    const char *room = "level\n|#####\n|#@.>#\n|#####\n";
    assert_string_equal(
        faults_of(format_kept("quest 1\ngive knife knife taper knife knife\n%s", room)), "");
    assert_string_equal(
        faults_of(format_kept("quest 1\ngive knife knife knife knife salve\n%s", room)),
        "a.quest:2:30 [too-large]\n");
    assert_string_equal(
        faults_of(format_kept("quest 1\n%splace knife 2 1\nplace key 2 1 a\n", room)),
        "a.quest:7:7 [overlap]\n");
    assert_string_equal(faults_of(format_kept("quest 1\n%soffer ram\n", room)),
                        "a.quest:6:1 [unused]\n");
    assert_string_equal(faults_of(format_kept("quest 1\nlevel\n|####\n|#@$#\n|####\n%s", room)),
                        "a.quest:2:1 [unused]\n");
    assert_string_equal(faults_of("quest 1\nlevel\n|############\n|#@>>>>>>>>>#\n|############\n"),
                        "a.quest:4:12 [too-large]\n");
}

TEST(a_block_of_a_large_level_has_room_for_sixteen_monsters) {
    shell("{ echo %065d | tr 0 1; echo 1S%062d1; yes 1%063d1 | head -17; echo %065d | tr 0 1; } > "
          "wide.obx",
          0, 0, 0, 0);
    const char *quest = "quest 1\nlevel\nmap wide.obx\npopulate\nplace rat 16 2\n";
    for (int32_t i = 0; i < 16; i++) {
        quest = format_kept("%splace rat %d %d\n", quest, 1 + i % 4, 2 + i / 4);
    }
    assert_string_equal(faults_of(quest), "");
    assert_string_equal(faults_of(format_kept("%splace rat 15 15\n", quest)),
                        "a.quest:22:7 [too-large]\n");
}

TEST(render_prints_every_level_with_its_things) {
    scratch_write("porch.quest", PORCH);
    assert_string_equal(
        shell("obx render porch.quest | sed -n '1,6p;8p;11,$p'").out,
        "Level 1: The Porch\n#########\n#S?.#...#\n#...X..>#\n#<..#...#\n#########\n"
        "  X lock at 4,2: brass\n\nLevel 2: The Nave\n######\n#S..$#\n#r!~.#\n######\n"
        "  $ bell\n  r rat at 1,2: asleep\n  ! salve\n  ~ water\n");
}

static uint32_t colour_at(Picture picture, int32_t x, int32_t y) {
    Pixel pixel = picture.pixels[(y * 16 + 8) * picture.size.w + x * 16 + 8];
    return (uint32_t)(pixel.red << 16 | pixel.green << 8 | pixel.blue);
}

TEST(a_picture_shows_things_and_marks_faults) {
    scratch_write("marked.quest", PORCH "place boar 0 3\n");
    Outcome outcome = shell("obx render marked.quest --png marked.png");
    if (strstr(outcome.err, "libpng")) {
        skip();
    }
    assert_int_equal(outcome.status, 1);
    Picture picture = picture_read(scratch_path("marked.png"));
    assert_int_equal(picture.size.w, 9 * 16);
    assert_int_equal(picture.size.h, 10 * 16);
    assert_int_equal(colour_at(picture, 1, 3), colour_at(picture, 4, 2));
    assert_int_not_equal(colour_at(picture, 1, 3), colour_at(picture, 2, 3));
    assert_int_not_equal(colour_at(picture, 1, 8), colour_at(picture, 2, 3));
    assert_int_equal(colour_at(picture, 0, 9), 0xe6190f);
    free(picture.pixels);
}

TEST(every_thing_has_its_own_name_and_can_be_played) {
    QuestThing thing;
    QuestThing found;
    const char *listed = shell("obx help things").out;
    for (int32_t nth = 0; registry_catalogue()->thing(2, nth, &thing); nth++) {
        assert_true(catalogue_find(registry_catalogue(), 2, QUEST_ANY_KIND, thing.name, &found));
        assert_int_equal(found.kind, thing.kind);
        assert_contains(listed, format_kept(" %s ", thing.name));
        bool is_named =
            name_is_key(thing.name) || name_is_lock(thing.name) || name_is_sign(thing.name);
        if (thing.kind & QUEST_PLACEABLE) {
            assert_passes(format_kept(
                "map inline quest\n|quest 1\n|level\n||######\n||#@...#\n||#.>k.#\n||######\n"
                "|legend k key a\n|place %s 3 1 %s\nend\nwait\nexpect turn 1\n",
                thing.name, is_named ? "a" : ""));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quest_brings_its_rules_seed_hero_and_belongings),
        cmocka_unit_test(a_known_level_shows_its_ground_and_not_its_monsters),
        cmocka_unit_test(a_quest_takes_no_other_rules_and_no_other_map),
        cmocka_unit_test(a_lock_is_a_wall_until_its_key_opens_it),
        cmocka_unit_test(keys_stay_on_their_level_and_stairs_offer_what_is_named),
        cmocka_unit_test(a_sign_is_read_by_standing_on_it),
        cmocka_unit_test(exploring_reads_signs_takes_keys_and_opens_locks),
        cmocka_unit_test(travel_reaches_a_lock_from_any_side),
        cmocka_unit_test(the_last_stairs_win_and_a_chasm_kills),
        cmocka_unit_test(a_recording_outlives_its_quest),
        cmocka_unit_test(check_takes_quests_in_folders_and_on_standard_input),
        cmocka_unit_test(a_piped_quest_reads_its_maps_from_their_files),
        cmocka_unit_test(what_the_game_would_drop_is_a_fault),
        cmocka_unit_test(a_block_of_a_large_level_has_room_for_sixteen_monsters),
        cmocka_unit_test(render_prints_every_level_with_its_things),
        cmocka_unit_test(a_picture_shows_things_and_marks_faults),
        cmocka_unit_test(every_thing_has_its_own_name_and_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
