/* The real binary, given what terminals and slow lines really send. */
#include "support/hall.h"

#include "config.h"
#include "support/script.h"

#define RULES_1 "rules 1\nmode arena"
#define RULES_2 "rules 2\nmode arena"
#define DOWN "\033[B"

static void type_slowly(Pty *pty, const char *bytes, double gap) {
    for (; *bytes; bytes++) {
        pty_type(pty, (char[]){*bytes, '\0'});
        hall_pause(pty, gap);
    }
}

static const char *screen_of(Pty *pty) {
    return format_kept("%s", pty_screen(pty));
}

static uint32_t glyph_at_cursor(const Pty *pty) {
    assert_true(pty_cursor(pty).x >= 0);
    return pty_cell(pty, pty_cursor(pty)).glyph;
}

TEST(an_arrow_that_comes_slowly_is_one_step_and_leaves_nothing_open) {
    static const char *const headers[] = {RULES_1, RULES_2};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        Pty *pty = hall_start("", headers[i], "");
        type_slowly(pty, DOWN, 0.06);
        type_slowly(pty, "\033OC", 0.3);
        pty_type(pty, "k");
        assert_string_equal(hall_finish(pty, "pos"), "[3,2]");
    }
}

TEST(an_arrow_that_comes_slowly_acts_in_the_screen_that_was_open) {
    Pty *pty = hall_start("", RULES_2, "");
    pty_type(pty, "g");
    type_slowly(pty, DOWN, 0.06);
    pty_type(pty, "\r");
    assert_string_equal(hall_finish(pty, "pos"), "[2,3]");
}

TEST(escape_alone_acts_with_no_key_after_it_and_the_next_key_is_kept) {
    Pty *pty = hall_start("", RULES_1, "");
    const char *game = screen_of(pty);
    pty_type(pty, "x\033");
    pty_wait_for_screen(pty, game);
    pty_send(pty, "P");
    pty_wait_for(pty, "Messages");
    pty_send(pty, "\033");
    pty_wait_for_screen(pty, game);
    pty_type(pty, "l");
    assert_string_equal(hall_finish(pty, "pos"), "[3,2]");
}

TEST(what_is_not_a_key_is_never_played) {
    static const char *const noises[] = {"\033]11;rgb:1b1b/2b2b/3b3b\033\\",
                                         "\033P>|kitty(1)\033\\",
                                         "\033[?1;2$y",
                                         "\033[1;5B",
                                         "\033OQ",
                                         "\033[200~jk\r\033[201~"};
    Pty *pty = hall_start("", RULES_2, "");
    const char *game = screen_of(pty);
    for (size_t i = 0; i < COUNT_OF(noises); i++) {
        pty_type(pty, noises[i]);
        type_slowly(pty, noises[i], 0.03);
        pty_wait_for_screen(pty, game);
    }
    pty_send(pty, format_kept("\033[200~%020000d\033[201~\033l", 6));
    pty_wait_for(pty, "Alt");
    pty_type(pty, "\033[<64;9;9M\033[<65;9;9M\033[<35;30;9Ml");
    assert_string_equal(hall_finish(pty, "turn"), "1");
}

TEST(a_late_answer_about_the_background_still_counts) {
    Pty *pty = hall_start("", RULES_1, "");
    Point player = pty_cursor(pty);
    Paint on_dark = pty_cell(pty, player);
    pty_type(pty, "\033]11;rgb:ffff/");
    hall_pause(pty, 0.3);
    pty_type(pty, "ffff/dddd\a");
    assert_int_not_equal(pty_cell(pty, player).foreground, on_dark.foreground);
    assert_string_equal(hall_finish(pty, "turn"), "0");
}

TEST(a_letter_that_comes_in_pieces_is_one_key) {
    scratch_write("cyrillic/obx/config.ini", "[keys]\nmove e = д\n");
    if (!HAVE_INIH) {
        skip();
    }
    Pty *pty = hall_start(format_kept("XDG_CONFIG_HOME=%s", scratch_path("cyrillic")), RULES_1, "");
    type_slowly(pty, "д", 0.06);
    assert_string_equal(hall_finish(pty, "pos"), "[3,2]");
}

TEST(keys_that_only_terminfo_knows_work) {
    Pty *pty =
        pty_start((Size){80, 24}, "TERM=vt52 obx play --rules 1 --seed 7 --record vt52.replay");
    pty_wait_for(pty, "Turn 0");
    pty_send(pty, "\033A\033B\033C\033Dq");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_contains(read_whole(scratch_path("vt52.replay")), "move ");
    pty_free(pty);
}

TEST(the_cursor_rests_on_the_player_the_aimed_cell_or_the_chosen_row) {
    Pty *pty = hall_start("", RULES_1, "give salve\ngive knife");
    assert_int_equal(glyph_at_cursor(pty), '@');
    pty_type(pty, "l");
    assert_int_equal(glyph_at_cursor(pty), '@');
    Point player = pty_cursor(pty);
    pty_type(pty, "gj");
    assert_true(point_equal(pty_cursor(pty), point_step(player, DIR_S)));
    pty_type(pty, "\ri");
    Point first_row = pty_cursor(pty);
    assert_int_equal(glyph_at_cursor(pty), '>');
    pty_type(pty, "\033[<65;1;1M");
    assert_int_equal(glyph_at_cursor(pty), '>');
    assert_true(pty_cursor(pty).y > first_row.y);
    pty_quit(pty, 0);
    pty = hall_start("", RULES_2, "");
    pty_type(pty, "l");
    assert_int_equal(glyph_at_cursor(pty), '@');
    pty_quit(pty, 0);
}

TEST(a_click_far_to_the_right_counts_under_tmux) {
    scratch_write("room.obx", "11111\n1S001\n11111\n");
    Pty *pty = pty_start((Size){600, 24}, "TERM=tmux-256color obx play --walk room.obx");
    pty_wait_for(pty, "Turn 0");
    pty_settle(pty);
    Point player = pty_cursor(pty);
    assert_true(player.x > 223);
    assert_contains(pty_output(pty)->bytes, "\033[?1006h");
    pty_send(pty, format_kept("\033[<0;%d;%dM", player.x + 3, player.y + 1));
    pty_wait_for(pty, " 3,1 ");
    pty_quit(pty, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arrow_that_comes_slowly_is_one_step_and_leaves_nothing_open),
        cmocka_unit_test(an_arrow_that_comes_slowly_acts_in_the_screen_that_was_open),
        cmocka_unit_test(escape_alone_acts_with_no_key_after_it_and_the_next_key_is_kept),
        cmocka_unit_test(what_is_not_a_key_is_never_played),
        cmocka_unit_test(a_late_answer_about_the_background_still_counts),
        cmocka_unit_test(a_letter_that_comes_in_pieces_is_one_key),
        cmocka_unit_test(keys_that_only_terminfo_knows_work),
        cmocka_unit_test(the_cursor_rests_on_the_player_the_aimed_cell_or_the_chosen_row),
        cmocka_unit_test(a_click_far_to_the_right_counts_under_tmux),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
