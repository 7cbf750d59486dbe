/* The real binary on a pseudo-terminal: what it shows, which keys it takes, how it leaves. */
#include "support/script.h"

#include <signal.h>

#include "config.h"
#include "support/pty.h"

#define USUAL ((Size){80, 24})

static Pty *start_walking(const char *environment) {
    scratch_write("room.obx", "1111111\n1000001\n1000001\n100S001\n1000001\n1000001\n1111111\n");
    Pty *pty = pty_start(USUAL, "%s obx play --walk room.obx", environment);
    pty_wait_for(pty, "Turn 0");
    pty_settle(pty);
    return pty;
}

TEST(the_screen_equals_print_screen_before_and_after_resizes) {
    static const Size sizes[] = {{80, 24}, {40, 12}, {1, 1}, {300, 100}, {81, 25}};
    Pty *pty = pty_start(USUAL, "obx play --rules 1 --seed 7 --ascii");
    pty_wait_for(pty, "Turn 0");
    pty_send(pty, "ooo?");
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        Size size = sizes[i % COUNT_OF(sizes)];
        pty_type(pty, i == COUNT_OF(sizes) ? " " : "");
        pty_resize(pty, size);
        pty_wait_for_screen(pty, script_run("seed 7\nkeys ooo?%s\nsize %dx%d\nprint screen\n",
                                            i < COUNT_OF(sizes) ? "" : "<Space>", size.w, size.h)
                                     .out);
    }
    pty_quit(pty, 0);
}

static void assert_same_colours(Pty *pty, const Screen *screen, int32_t colours) {
    for (Point p = {0, 0}; p.y < screen->size.h; p.y++) {
        for (p.x = 0; p.x < screen->size.w; p.x++) {
            Paint wanted =
                palette_paint(&(Palette){THEME_DARK, colours, false}, *screen_at(screen, p));
            assert_int_equal(pty_cell(pty, p).background, wanted.background);
            assert_true(wanted.glyph == ' ' || pty_cell(pty, p).foreground == wanted.foreground);
        }
    }
}

TEST(scrolling_leaves_the_right_screen_after_every_step) {
    static const struct {
        const char *type;
        int32_t colours;
    } terminals[] = {{"xterm-256color", 256}, {"tmux-256color", 256}, {"linux", 8}, {"vt100", 0}};
    shell("obx gen --style cave --size 300x120 --seed 2 -o cave.obx");
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        Pty *pty = pty_start(USUAL, "TERM=%s obx play --walk --ascii cave.obx", terminals[i].type);
        Ui *twin = start_ui(open_map(scratch_path("cave.obx")), MODE_WALK, 0);
        Rng rng = {i};
        Text expected = {0};
        char key[2] = "l";
        pty_wait_for(pty, "Turn 0");
        for (int32_t step = 0; step < 800; step++) {
            key[0] = (char)(rng_percent(&rng, 25) ? "hjklyubnhjklyubnHJKLz"[rng_below(&rng, 21)]
                                                  : key[0]);
            ui_key(twin, (Key)key[0]);
            text_clear(&expected);
            screen_to_text(ui_draw(twin), &expected);
            pty_type(pty, key);
            pty_wait_for_screen(pty, expected.bytes);
            assert_same_colours(pty, &twin->screen, terminals[i].colours);
        }
        text_free(&expected);
        ui_free(twin);
        pty_quit(pty, 0);
    }
}

TEST(arrows_and_the_numpad_move_in_every_mode) {
    static const char *const cases[][3] = {
        {"xterm-256color", "\x1bOA\x1b[D", " 2,2 "},
        {"xterm-256color", "33", " 5,5 "},
        {"xterm-256color", "\x1bOy\x1bOv", " 5,2 "},
        {"tmux-256color", "\x1bOq\x1bOr", " 2,5 "},
        {"xterm-256color", "\x1bOH\x1b[5~", " 3,1 "},
        {"linux", "\x1b[4~\x1b[6~", " 3,5 "},
        {"xterm-256color", "\x1b[1;2C", " 5,3 "},
        {"xterm-256color", "\x1b[<0;26;9M\x1b[<0;26;9m", " 1,1 "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = start_walking(format_kept("TERM=%s", cases[i][0]));
        pty_send(pty, cases[i][1]);
        pty_wait_for(pty, cases[i][2]);
        pty_quit(pty, 0);
    }
}

TEST(plain_terminals_get_plain_output) {
    static const char *const environments[] = {"LANG=C", "NO_COLOR=1"};
    for (size_t i = 0; i < COUNT_OF(environments); i++) {
        Pty *pty = start_walking(environments[i]);
        const Text *output = pty_output(pty);
        bool is_seven_bit = true;
        for (size_t at = 0; at < output->length; at++) {
            is_seven_bit &= (uint8_t)output->bytes[at] < 0x80;
        }
        assert_int_equal(is_seven_bit, i == 0);
        assert_int_equal(strstr(output->bytes, "38;5") == NULL, i == 1);
        assert_false(pty_listen(pty, 0.1));
        pty_quit(pty, 0);
    }
}

TEST(every_way_out_restores_the_terminal) {
    static const int signals[] = {0, SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = start_walking("");
        if (signals[i]) {
            pty_signal(pty, signals[i]);
        } else {
            pty_send(pty, "\x03");
        }
        assert_int_equal(pty_wait_exit(pty), 0);
        assert_true(pty_is_restored(pty));
        pty_free(pty);
    }
}

TEST(ctrl_z_hands_the_terminal_back_and_fg_takes_it_again) {
    Pty *pty = pty_start(USUAL, "PS1=ready: sh -i");
    pty_wait_for(pty, "ready:");
    pty_send(pty, "obx --walk hermitage\n");
    pty_wait_for(pty, "Turn 0");
    pty_send(pty, "\x1a");
    pty_wait_for(pty, "Stopped");
    assert_true(pty_is_restored(pty));
    pty_send(pty, "fg\n");
    pty_wait_for(pty, "Turn 0");
    pty_send(pty, "l");
    pty_wait_for(pty, "Turn 1");
    pty_send(pty, "q");
    pty_wait_for(pty, "ready:");
    pty_free(pty);
}

TEST(without_a_usable_terminal_one_line_says_what_to_do) {
    static const char *const types[] = {"dumb", "", "no-such-terminal"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        Pty *pty = pty_start((Size){200, 24}, "TERM=%s XDG_STATE_HOME=%s obx", types[i],
                             scratch_path("unused"));
        assert_int_equal(pty_wait_exit(pty), 2);
        assert_contains(pty_output(pty)->bytes, "set TERM to");
        assert_ptr_equal(strchr(pty_output(pty)->bytes, '\n'),
                         pty_output(pty)->bytes + pty_output(pty)->length - 1);
        pty_free(pty);
    }
    Outcome outcome = shell("XDG_STATE_HOME=$PWD/unused obx");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "not a terminal");
    assert_false(file_exists(scratch_path("unused")));
}

TEST(settings_rebind_keys_show_in_help_and_leave_scripts_alone) {
    if (!HAVE_INIH) {
        skip();
    }
    scratch_write("set/obx/config.ini",
                  UTF8_BOM "[Display]\r\npane = left\r\n[keys]\r\nwait = w\r\nmove e = e");
    Pty *pty = start_walking(format_kept("XDG_CONFIG_HOME=%s", scratch_path("set")));
    pty_send(pty, "we");
    pty_wait_for(pty, "Turn 2");
    assert_ptr_equal(strstr(pty_screen(pty), "\xe2\x95\xad"), pty_screen(pty));
    pty_send(pty, "?");
    pty_wait_for(pty, "w         Wait a turn");
    pty_quit(pty, 0);
    assert_int_equal(
        shell("printf 'keys w\\nexpect turn 0\\n' | XDG_CONFIG_HOME=$PWD/set obx replay -").status,
        0);
    scratch_write("set/obx/config.ini", "[display]\n\ntheme = drak\n");
    Outcome outcome = shell("XDG_CONFIG_HOME=$PWD/set obx");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "config.ini:3: ");
    assert_contains(outcome.err, "'dark'");
}

TEST(check_colours_a_terminal_and_shows_progress_on_a_long_job) {
    Pty *pty = pty_start(USUAL, "sh -c '(echo xS; until [ -e enough ]; do yes 1111111111 | head "
                                "-64; sleep 0.1; done) | obx check -'");
    pty_wait_for(pty, "checking");
    scratch_write("enough", "");
    assert_int_equal(pty_wait_exit(pty), 1);
    assert_null(strstr(pty_screen(pty), "checking"));
    assert_int_equal(pty_cell(pty, (Point){(int32_t)strlen("-:1:1: "), 0}).foreground, 1);
    pty_free(pty);
}

TEST(help_version_and_suggestions) {
    assert_contains(shell("obx --version").out, "obx " OBX_VERSION);
    assert_contains(shell("obx convert --help").out, "Examples:\n  obx convert ");
    assert_contains(shell("obx chekc a.obx").err, "did you mean 'check'?");
    assert_contains(shell("obx play kep").err, "did you mean 'keep'?");
    assert_contains(shell("obx play --wlak").err, "did you mean '--walk'?");
    assert_contains(shell("obx help maps").out, "harbour\nhermitage\nkeep\n");
}

TEST(a_setting_that_does_not_do_what_it_seems_to_gets_a_warning) {
    static const char *const cases[][2] = {
        {"[display] pane = right\n", "config.ini:1: what follows ]"},
        {"[keys]\r\nmove e = #\r\n", "config.ini:2: # starts"},
        {"[keys]\nmove e = l ;", "config.ini:2: ; starts"}};
    if (!HAVE_INIH) {
        skip();
    }
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("odd/obx/config.ini", cases[i][0]);
        Pty *pty = start_walking(format_kept("XDG_CONFIG_HOME=%s", scratch_path("odd")));
        assert_contains(pty_screen(pty), cases[i][1]);
        pty_quit(pty, 0);
    }
    scratch_write("odd/obx/config.ini", "[keys] # mine\nmove e = l # as in vi\n");
    assert_null(strstr(shell("XDG_CONFIG_HOME=$PWD/odd obx").err, "warning"));
}

TEST(a_terminal_of_any_size_plays) {
    static const Size sizes[] = {{65535, 24}, {80, 65535}, {32768, 1}, {65535, 65535}, {0, 0}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Pty *pty = pty_start(USUAL, "sh -c 'stty cols %d rows %d; exec obx --walk hermitage'",
                             sizes[i].w, sizes[i].h);
        pty_send(pty, "lq\n");
        assert_int_equal(pty_wait_exit(pty), 0);
        pty_free(pty);
    }
}

TEST(a_huge_repeat_or_count_shows_progress) {
    static const char *const scripts[] = {
        "repeat 1000000000\nrepeat 1000000000\nzoom 1x1\nend\nend\n",
        "mode walk\nwait 1000000000\n"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        scratch_write("long.replay", scripts[i]);
        Pty *pty = pty_start(USUAL, "obx replay long.replay");
        pty_wait_for(pty, "running");
        pty_free(pty);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_equals_print_screen_before_and_after_resizes),
        cmocka_unit_test(scrolling_leaves_the_right_screen_after_every_step),
        cmocka_unit_test(arrows_and_the_numpad_move_in_every_mode),
        cmocka_unit_test(plain_terminals_get_plain_output),
        cmocka_unit_test(every_way_out_restores_the_terminal),
        cmocka_unit_test(ctrl_z_hands_the_terminal_back_and_fg_takes_it_again),
        cmocka_unit_test(without_a_usable_terminal_one_line_says_what_to_do),
        cmocka_unit_test(settings_rebind_keys_show_in_help_and_leave_scripts_alone),
        cmocka_unit_test(check_colours_a_terminal_and_shows_progress_on_a_long_job),
        cmocka_unit_test(help_version_and_suggestions),
        cmocka_unit_test(a_setting_that_does_not_do_what_it_seems_to_gets_a_warning),
        cmocka_unit_test(a_terminal_of_any_size_plays),
        cmocka_unit_test(a_huge_repeat_or_count_shows_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
