/* The real binary going from one game to another: the Escape menu and the last screen. */
#include "support/pty.h"

#define TWO_LEVELS                                                                                 \
    "quest 1\nlevel \"Top\"\n|####\n|#@>#\n|####\nlevel \"Foot\"\n|#####\n|#@.:#\n|#.###\n"        \
    "|#>#\n|###\n"

/* Each test has a folder of runs to itself. */
static Pty *start(const char *name, const char *arguments) {
    Pty *pty = pty_start((Size){80, 24}, "XDG_STATE_HOME=%s XDG_CONFIG_HOME=%s obx %s",
                         scratch_path(name), scratch_path(name), arguments);
    pty_wait_for(pty, "Turn ");
    return pty;
}

static void press(Pty *pty, const char *keys, const char *awaited) {
    pty_send(pty, keys);
    pty_wait_for(pty, awaited);
    pty_settle(pty);
}

static void open_from_menu(Pty *pty, const char *key, const char *awaited) {
    press(pty, "\033", "Daily run");
    press(pty, key, awaited);
}

static int32_t count_runs_with(const char *name, const char *line) {
    return (int32_t)strtol(shell("grep -lx '%s' %s/obx/*.replay | wc -l", line, name).out, NULL,
                           10);
}

static Pty *die_on_the_second_level(const char *name) {
    scratch_write("two.quest", TWO_LEVELS);
    Pty *pty = start(name, "play two.quest");
    press(pty, ">", "Depth 2/2");
    press(pty, "l", "Turn 3");
    press(pty, "l", "kill you");
    press(pty, "\r", "You die");
    return pty;
}

TEST(bare_obx_is_a_game_of_rules_2_with_no_key_pressed) {
    pty_quit(start("bare", ""), 0);
    Pty *pty = start("bare", "");
    assert_contains(pty_screen(pty), "Wax");
    pty_quit(pty, 0);
}

TEST(a_new_run_has_the_hero_hour_and_seed_that_were_chosen_and_the_old_one_is_kept) {
    Pty *pty = start("new", "play --seed 5");
    press(pty, ".", "Turn 1");
    open_from_menu(pty, "n", "Begin");
    press(pty, "ljllj77\r", "Turn 0");
    assert_contains(pty_screen(pty), "flare");
    open_from_menu(pty, "p", "unfinished");
    press(pty, "j\r", "You carry on");
    assert_contains(pty_screen(pty), "shove");
    pty_quit(pty, 0);
    assert_int_equal(count_runs_with("new", "hero chandler"), 1);
    assert_int_equal(count_runs_with("new", "hour 2"), 1);
    assert_int_equal(count_runs_with("new", "seed 77"), 1);
}

TEST(the_daily_run_is_carried_on_with_and_not_begun_twice) {
    Pty *pty = start("daily", "play --daily");
    press(pty, ".", "Turn 1");
    pty_quit(pty, 0);
    pty = start("daily", "play --seed 5");
    open_from_menu(pty, "d", "Carry on, at depth 1");
    press(pty, "\r", "Turn 1");
    pty_quit(pty, 0);
}

TEST(starting_again_begins_at_the_top) {
    Pty *pty = die_on_the_second_level("again");
    press(pty, "a", "Depth 1/2");
    assert_contains(pty_screen(pty), "Turn 0");
    pty_quit(pty, 0);
}

TEST(practice_begins_where_the_floor_did_and_sets_no_record) {
    Pty *pty = die_on_the_second_level("practice");
    press(pty, "p", "You practise");
    assert_contains(pty_screen(pty), "Depth 2/2");
    assert_contains(pty_screen(pty), "Turn 2");
    press(pty, ">", "No record");
    open_from_menu(pty, "p", "(practice)");
    assert_contains(pty_screen(pty), "0 won");
    pty_quit(pty, 0);
}

TEST(a_finished_run_is_watched_from_the_list) {
    Pty *pty = die_on_the_second_level("watch");
    open_from_menu(pty, "p", "(quest)");
    press(pty, "\r", "take over");
    press(pty, "q", "Past runs");
    pty_quit(pty, 0);
}

TEST(the_book_holds_what_an_earlier_run_met_and_nothing_else) {
    scratch_write("boar.quest", "quest 1\nlevel \"Sty\"\n|######\n|#@..>#\n|######\n"
                                "place boar 3 1 asleep\n");
    scratch_write("two.quest", TWO_LEVELS);
    Pty *pty = start("book", "play boar.quest");
    press(pty, ".", "Turn 1");
    pty_quit(pty, 0);
    pty = start("book", "play two.quest");
    open_from_menu(pty, "b", "b boar");
    assert_contains(pty_screen(pty), " 1 of ");
    pty_quit(pty, 0);
}

TEST(a_setting_acts_at_once_and_is_kept_beside_the_players_own_lines) {
    scratch_write("settings/obx/config.ini", "; mine\n[keys]\nexplore = <Space>\n");
    Pty *pty = start("settings", "play");
    open_from_menu(pty, "s", "Theme");
    Paint dark = pty_cell(pty, (Point){40, 12});
    press(pty, "ll", "< light");
    assert_int_not_equal(pty_cell(pty, (Point){40, 12}).background, dark.background);
    pty_quit(pty, 0);
    const char *file = read_whole(scratch_path("settings/obx/config.ini"));
    assert_contains(file, "theme = light");
    assert_contains(file, "; mine\n[keys]\nexplore = <Space>\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bare_obx_is_a_game_of_rules_2_with_no_key_pressed),
        cmocka_unit_test(
            a_new_run_has_the_hero_hour_and_seed_that_were_chosen_and_the_old_one_is_kept),
        cmocka_unit_test(the_daily_run_is_carried_on_with_and_not_begun_twice),
        cmocka_unit_test(starting_again_begins_at_the_top),
        cmocka_unit_test(practice_begins_where_the_floor_did_and_sets_no_record),
        cmocka_unit_test(a_finished_run_is_watched_from_the_list),
        cmocka_unit_test(the_book_holds_what_an_earlier_run_met_and_nothing_else),
        cmocka_unit_test(a_setting_acts_at_once_and_is_kept_beside_the_players_own_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
