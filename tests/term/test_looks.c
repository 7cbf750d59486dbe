/* The real binary on a pseudo-terminal: which colours and glyphs it uses, and its animations. */
#include "support/script.h"

#include "config.h"
#include "session/registry.h"
#include "support/hall.h"

#define ARENA "rules 2\nmode arena"
#define FLASH_OF_256 "48;5;222m"

static Colour page_under(const char *environment) {
    Pty *pty = hall_start(environment, ARENA, "");
    Colour page = pty_cell(pty, (Point){0, 0}).background;
    pty_quit(pty, 0);
    return page;
}

static const char *with_settings(const char *lines) {
    scratch_write("set/obx/config.ini", format_kept("[display]\n%s\n", lines));
    return format_kept("XDG_CONFIG_HOME=%s", scratch_path("set"));
}

TEST(the_environment_chooses_the_colours) {
    assert_true(colour_is_rgb(page_under("COLORTERM=truecolor")));
    assert_true(colour_is_rgb(page_under("COLORTERM=24bit TERM=tmux-256color")));
    assert_int_equal(page_under("COLORTERM=yes"), 232);
    assert_int_equal(page_under("COLORFGBG='0;15'"), 231);
    assert_int_equal(page_under("TERM=linux"), 0);
    assert_int_equal(page_under("COLORTERM=truecolor TERM=vt100"), COLOUR_DEFAULT);
    assert_int_equal(page_under("COLORTERM=truecolor NO_COLOR=1"), COLOUR_DEFAULT);
}

TEST(a_direct_colour_entry_gets_all_its_colours) {
    require_program("tic");
    scratch_write("direct.ti", "direct|24 bits,\n RGB, colors#0x1000000, use=xterm-256color,\n");
    assert_int_equal(shell("tic -x -o terminfo direct.ti").status, 0);
    assert_true(colour_is_rgb(
        page_under(format_kept("TERM=direct TERMINFO=%s", scratch_path("terminfo")))));
}

TEST(a_setting_overrules_the_environment) {
    if (!HAVE_INIH) {
        skip();
    }
    assert_true(colour_is_rgb(page_under(with_settings("colours = 24-bit"))));
    assert_int_equal(page_under(format_kept("COLORTERM=24bit %s", with_settings("colours = 256"))),
                     232);
    assert_int_equal(page_under(with_settings("colours = 16")), 0);
    assert_int_equal(page_under(with_settings("colours = none")), COLOUR_DEFAULT);
    assert_int_equal(page_under(with_settings("theme = mono")), COLOUR_DEFAULT);
}

TEST(only_a_utf8_locale_with_narrow_symbols_gets_them) {
    static const char *const locales[] = {"LANG=kok_IN.UTF-8",   "LANG=ja_JP.UTF-8",   "LANG=C",
                                          "LC_CTYPE=zh_TW.utf8", "LC_ALL=ko_KR.UTF-8", "LANG="};
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        Pty *pty = hall_start(locales[i], ARENA, "place water 4 2\nplace rat 5 2\nwait");
        bool is_ascii = true;
        for (const char *at = pty_output(pty)->bytes; *at; at++) {
            is_ascii &= (uint8_t)*at < 0x80;
        }
        assert_int_equal(is_ascii, i > 0);
        pty_quit(pty, 0);
    }
}

static void assert_shows(Pty *pty, const Screen *screen, const Palette *palette) {
    for (Point p = {0, 0}; p.y < screen->size.h; p.y++) {
        for (p.x = 0; p.x < screen->size.w; p.x++) {
            Paint wanted = palette_paint(palette, *screen_at(screen, p));
            wanted.dim = false;
            /* The messages tell of the recording, which the twin has not got. */
            assert_true(p.y >= 20 || paint_looks_same(pty_cell(pty, p), wanted));
        }
    }
}

TEST(light_and_scrolling_leave_the_right_colours_after_every_step) {
    static const struct {
        const char *environment;
        int32_t colours;
    } terminals[] = {
        {"COLORTERM=truecolor", TRUE_COLOURS}, {"TERM=tmux-256color", 256}, {"TERM=xterm", 8}};
    shell("obx gen --style cave --size 120x70 --seed 2 -o cave.obx");
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        scratch_write("cave.replay", "obx 2\nrecorded\n" ARENA "\nmap cave.obx\n");
        Pty *pty = pty_start((Size){80, 24}, "%s obx resume cave.replay", terminals[i].environment);
        Map *map = open_map(scratch_path("cave.obx"));
        Settings settings;
        settings_init(&settings);
        SessionSetup setup = {.rules = registry_find(2), .mode = MODE_ARENA};
        Ui *twin = ui_new(session_new(&setup, &map, 1, &(Error){0}), &settings, (Size){80, 24});
        Rng rng = {i};
        char key[2] = "l";
        pty_wait_for(pty, "Turn 0");
        for (int32_t step = 0; step < 120; step++) {
            key[0] = (char)(rng_percent(&rng, 25) ? "hjklyubn"[rng_below(&rng, 8)] : key[0]);
            ui_key(twin, (Key)key[0]);
            pty_type(pty, key);
            assert_shows(pty, ui_draw(twin), &(Palette){THEME_DARK, terminals[i].colours, true});
        }
        ui_free(twin);
        pty_quit(pty, 0);
    }
}

/* The player strikes a bell, which rings. */
static Pty *ring(const char *environment, const char *keys) {
    Pty *pty = hall_start(environment, ARENA, "place hanging-bell 3 2");
    pty_send(pty, keys);
    pty_wait_for(pty, "rings out");
    while (pty_listen(pty, 0.3)) {
    }
    return pty;
}

static bool shows_flash(const Pty *pty) {
    for (int32_t i = 0; i < 56 * 20; i++) {
        if (pty_cell(pty, (Point){i % 56, i / 56}).background == 222) {
            return true;
        }
    }
    return false;
}

TEST(an_animation_plays_and_ends_and_then_nothing_wakes) {
    Pty *pty = ring("", "l");
    assert_contains(pty_output(pty)->bytes, FLASH_OF_256);
    assert_false(shows_flash(pty));
    const char *wakings = format_kept("grep ^voluntary /proc/%d/status", (int)pty_pid(pty));
    const char *before = shell("%s", wakings).out;
    assert_false(pty_listen(pty, 0.2));
    assert_string_equal(shell("%s", wakings).out, before);
    pty_quit(pty, 0);
}

TEST(a_key_that_is_waiting_leaves_no_time_for_an_animation) {
    Pty *pty = ring("", "lj");
    assert_null(strstr(pty_output(pty)->bytes, FLASH_OF_256));
    assert_string_equal(hall_finish(pty, "pos"), "[2,3]");
}

TEST(a_setting_turns_animations_off) {
    if (!HAVE_INIH) {
        skip();
    }
    Pty *pty = ring(with_settings("animations = off"), "l");
    assert_null(strstr(pty_output(pty)->bytes, FLASH_OF_256));
    pty_quit(pty, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_environment_chooses_the_colours),
        cmocka_unit_test(a_direct_colour_entry_gets_all_its_colours),
        cmocka_unit_test(a_setting_overrules_the_environment),
        cmocka_unit_test(only_a_utf8_locale_with_narrow_symbols_gets_them),
        cmocka_unit_test(light_and_scrolling_leave_the_right_colours_after_every_step),
        cmocka_unit_test(an_animation_plays_and_ends_and_then_nothing_wakes),
        cmocka_unit_test(a_key_that_is_waiting_leaves_no_time_for_an_animation),
        cmocka_unit_test(a_setting_turns_animations_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
