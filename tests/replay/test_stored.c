/* What users stored with release 2.0 opens whole. These files are never to be rewritten. */
#include <stdlib.h>

#include "support/script.h"
#include "ui/settings.h"

#define STORED "tests/recordings/release-2.0"

static void assert_replays_to(const char *path, const char *field, const char *value) {
    Outcome outcome = shell("cd '%s' && (cat '%s'; echo 'print state') | obx replay -",
                            source_path("tests/recordings"), path);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    assert_contains(json_member(outcome.out, field), value);
}

TEST(each_hero_has_a_recorded_win_and_so_has_the_last_hour) {
    static const char *const names[] = {"ringer", "chandler", "ropewalker", "hour-8"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_replays_to(format_kept("rules-2/win-%s.replay", names[i]), "status", "won");
    }
}

TEST(saved_games_can_go_on) {
    assert_replays_to("release-2.0/unfinished-run.replay", "status", "playing");
    assert_replays_to("release-2.0/unfinished-quest.replay", "status", "playing");
}

TEST(a_quest_has_no_faults_and_is_won_by_the_same_moves) {
    Outcome outcome = shell("cd '%s' && obx check crypt.quest && obx replay crypt-solved.replay",
                            source_path(STORED));
    assert_int_equal(outcome.status, 0);
}

TEST(settings_keep_their_meaning) {
    Settings settings;
    settings_init(&settings);
    setenv("XDG_CONFIG_HOME", source_path(STORED), 1);
    assert_true(settings_load(&settings, NULL, &(Error){0}));
    assert_string_equal(settings.warning, "");
    assert_true(settings.theme == THEME_COLOUR_BLIND && settings.colours == 256);
    assert_true(!settings.animates && settings.pane_on_left && settings.ascii);
    assert_true(settings.zoom.w == 4 && settings.zoom.h == 2 && settings.minimap_scale == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hero_has_a_recorded_win_and_so_has_the_last_hour),
        cmocka_unit_test(saved_games_can_go_on),
        cmocka_unit_test(a_quest_has_no_faults_and_is_won_by_the_same_moves),
        cmocka_unit_test(settings_keep_their_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
