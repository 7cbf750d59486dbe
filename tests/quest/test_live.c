/* obx play --live, --level and --at, on a terminal. */
#include "support/pty.h"
#include "support/script.h"

#define SIZE ((Size){80, 24})
#define PANE_COLUMN 56
#define TWO_LEVELS(title, row)                                                                     \
    "quest 1\nlevel \"Above\"\n|####\n|#@>#\n|####\nlevel \"" title "\"\n|#######\n" row           \
    "\n|#.....#\n|#######\n"

/* Where the text is in the main view, and not in the minimap; the screen is in ASCII. */
static Point find(Pty *pty, const char *text) {
    const char *screen = pty_screen(pty);
    const char *found = strstr(screen, text);
    while (found && (found - screen) % (SIZE.w + 1) >= PANE_COLUMN) {
        found = strstr(found + 1, text);
    }
    assert_non_null(found);
    return (Point){(int32_t)(found - screen) % (SIZE.w + 1),
                   (int32_t)(found - screen) / (SIZE.w + 1)};
}

static void save_by_renaming(const char *name, const char *text) {
    assert_int_equal(rename(scratch_write("swap", text), scratch_path(name)), 0);
}

TEST(a_save_reloads_and_keeps_the_place) {
    scratch_write("a.quest", TWO_LEVELS("First", "|#@...>#"));
    Pty *pty = pty_start(SIZE, "XDG_STATE_HOME=%s obx play --ascii --live --level 2 a.quest",
                         scratch_path("live-state"));
    pty_wait_for(pty, "First");
    Point start = find(pty, "@");
    pty_type(pty, "ll");
    Point place = find(pty, "@");
    assert_int_not_equal(place.x, start.x);

    scratch_write("a.quest", TWO_LEVELS("Second", "|#@...>#"));
    pty_wait_for(pty, "Second");
    pty_settle(pty);
    assert_true(point_equal(find(pty, "@"), place));

    save_by_renaming("a.quest", TWO_LEVELS("Third", "|#@.#.>#"));
    pty_wait_for(pty, "Your place is gone");
    save_by_renaming("a.quest", "quest 1\nlevel \"Alone\"\n|####\n|#@>#\n|####\n");
    pty_wait_for(pty, "Alone");
    pty_quit(pty, 0);
    assert_string_equal(shell("find live-state -name '*.replay'").out, "");
}

TEST(a_fault_shows_at_its_cell_and_play_goes_on) {
    scratch_write("b.quest", TWO_LEVELS("First", "|#@...>#"));
    Pty *pty = pty_start(SIZE, "obx play --ascii --live --level 2 b.quest");
    pty_wait_for(pty, "First");
    Point start = find(pty, "@");
    save_by_renaming("b.quest", TWO_LEVELS("Second", "|#@.\xc3\xa9.>#"));
    pty_wait_for(pty, "b.quest:8:5:");
    pty_settle(pty);
    Point fault = find(pty, "!!");
    pty_type(pty, "ll");
    pty_type(pty, "j");
    assert_true(point_equal(find(pty, "@"), point_add(fault, (Point){0, 1})));
    assert_int_equal(fault.y, start.y);

    remove(scratch_path("b.quest"));
    pty_wait_for(pty, "cannot");
    scratch_write("b.quest", TWO_LEVELS("Mended", "|#@...>#"));
    pty_wait_for(pty, "Mended");
    pty_settle(pty);
    assert_null(strstr(pty_screen(pty), "fault"));
    pty_quit(pty, 0);
}

TEST(every_kind_of_map_is_watched) {
    static const char *const cases[][3] = {{"--walk m.obx", "m.obx", "m.obx:2:4:"},
                                           {"--rules 1 m.obx", "m.obx", "m.obx:2:4:"},
                                           {"m.quest", "m.obx", "m.obx:2:4:"},
                                           {"--walk world", "world/0_0.obx", "0_0.obx:"},
                                           {"m.txt", "m.txt", "m.txt:"},
                                           {"m.tmj", "m.tmj", "m.tmj:"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("m.obx", "111111\n1S0001\n111111\n");
        scratch_write("m.quest", "quest 1\nlevel\nmap m.obx\nplace stairs 4 1\n");
        shell("obx render m.obx > m.txt; obx convert -f m.obx m.tmj; obx convert -f m.obx world/");
        const char *good = read_whole(scratch_path(cases[i][1]));
        Pty *pty = pty_start(SIZE, "obx play --ascii --live %s", cases[i][0]);
        pty_wait_for(pty, "@");
        save_by_renaming(cases[i][1], "111111\n1S0x01\n111111\n");
        pty_wait_for(pty, "last good map");
        pty_wait_for(pty, cases[i][2]);
        scratch_write(cases[i][1], good);
        pty_wait_for(pty, "Reloaded");
        pty_quit(pty, 0);
    }
}

TEST(a_game_starts_at_any_level_and_cell_under_any_rules) {
    static const char *const headers[] = {"rules 1\nmode arena", "rules 2\nmode arena",
                                          "mode walk"};
    shell("{ echo %0200d | tr 0 1; echo 1S%0197d1; echo %0200d | tr 0 1; } > long.obx", 0, 0, 0);
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        const char *header = format_kept("%s\nmap long.obx\nmap long.obx\n", headers[i]);
        assert_string_equal(
            script_run("%slevel 2\nat 190 1\nmove e\nexpect pos 191 1\nexpect depth 2\n", header)
                .err,
            "");
        assert_contains(script_run("%sat 5 0\nwait\n", header).err,
                        "5,0 is not free floor on level 1");
        assert_contains(script_run("%slevel 3\nwait\n", header).err, "there is no level 3");
    }
    assert_string_equal(script_run("rules 2\nlevel 6\nexpect depth 6\n").err, "");
    assert_contains(script_run("rules 2\nat 0 0\nwait\n").err, "not free floor");
    scratch_write("c.quest", TWO_LEVELS("Rats", "|#@r:.>#"));
    assert_contains(script_run("map c.quest\nlevel 2\nat 2 1\nwait\n").err, "not free floor");
    assert_contains(script_run("map c.quest\nlevel 2\nat 3 1\nwait\n").err, "not free floor");
}

TEST(such_a_game_is_recorded_as_one_that_sets_no_record) {
    scratch_write("d.quest", TWO_LEVELS("Below", "|#@...>#"));
    Pty *pty = pty_start(SIZE, "obx play --level 2 --at 3,2 --record d.replay d.quest");
    pty_wait_for(pty, "Below");
    pty_type(pty, "l");
    pty_quit(pty, 0);
    assert_contains(read_whole(scratch_path("d.replay")), "\ntaken-over\n");
    assert_string_equal(shell("echo 'expect pos 4 2' >> d.replay; obx replay d.replay").err, "");
}

TEST(wrong_orders_are_explained) {
    assert_contains(shell("obx play --live").err, "name one");
    assert_contains(shell("obx play --live --record x.replay keep").err, "takes no '--record'");
    assert_contains(shell("obx play --at 3 keep").err, "'--at' takes X,Y");
    assert_contains(shell("obx play --level 0 keep").err, "'--level' takes a number");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_reloads_and_keeps_the_place),
        cmocka_unit_test(a_fault_shows_at_its_cell_and_play_goes_on),
        cmocka_unit_test(every_kind_of_map_is_watched),
        cmocka_unit_test(a_game_starts_at_any_level_and_cell_under_any_rules),
        cmocka_unit_test(such_a_game_is_recorded_as_one_that_sets_no_record),
        cmocka_unit_test(wrong_orders_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
