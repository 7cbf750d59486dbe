/* The real binary with rules 2's menus: Escape, pasting and the pointer. */
#include "support/hall.h"

#define RULES_2 "rules 2\nmode arena"

static void hover(Pty *pty, Point cell) {
    pty_type(pty, format_kept("\033[<35;%d;%dM", cell.x + 1, cell.y + 1));
}

static void send_down_slowly(Pty *pty) {
    pty_type(pty, "\033");
    hall_pause(pty, 0.15);
    pty_type(pty, "[B");
}

TEST(the_menu_that_half_an_arrow_opened_closes_again) {
    Pty *pty = hall_start("", RULES_2, "");
    pty_send(pty, "\033");
    pty_wait_for(pty, "New run");
    pty_type(pty, "[B");
    assert_null(strstr(pty_screen(pty), "New run"));
    assert_string_equal(hall_finish(pty, "pos"), "[2,3]");
}

TEST(the_menu_that_half_an_arrow_closed_opens_again) {
    Pty *pty = hall_start("", RULES_2, "");
    pty_send(pty, "\033");
    pty_wait_for(pty, "New run");
    pty_settle(pty);
    Point first_row = pty_cursor(pty);
    send_down_slowly(pty);
    assert_contains(pty_screen(pty), "New run");
    assert_true(pty_cursor(pty).y > first_row.y);
    assert_string_equal(hall_finish(pty, "turn"), "0");
}

TEST(a_slow_arrow_moves_the_look_of_a_watcher) {
    pty_quit(hall_start("", RULES_2, "wait"), 0);
    Pty *pty = pty_start((Size){80, 24}, "obx replay --watch hall.replay");
    pty_wait_for(pty, "@");
    pty_type(pty, "x");
    Point before = pty_cursor(pty);
    const char *looking = format_kept("%s", pty_screen(pty));
    send_down_slowly(pty);
    assert_true(pty_cursor(pty).y > before.y || strcmp(pty_screen(pty), looking) != 0);
    pty_type(pty, "k");
    pty_wait_for_screen(pty, looking);
    pty_quit(pty, 0);
}

TEST(a_seed_can_be_pasted) {
    Pty *pty = hall_start("", RULES_2, "");
    pty_send(pty, "\033");
    pty_wait_for(pty, "New run");
    pty_send(pty, "n\033[200~24681357\r\033[201~");
    pty_wait_for(pty, "24681357");
    assert_string_equal(hall_finish(pty, "turn"), "0");
}

TEST(hovering_draws_only_what_changes) {
    Pty *pty = hall_start("", RULES_2, "place rat 4 2 asleep");
    assert_contains(pty_output(pty)->bytes, "\033[?1003h");
    Point player = pty_cursor(pty);
    Point rat = {player.x + 4, player.y};
    size_t length = pty_output(pty)->length;
    hover(pty, rat);
    assert_true(pty_output(pty)->length > length);
    length = pty_output(pty)->length;
    hover(pty, rat);
    pty_type(pty, "\033[<64;9;9M\033[<0;9;9m");
    assert_int_equal(pty_output(pty)->length, length);
    assert_string_equal(hall_finish(pty, "turn"), "0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu_that_half_an_arrow_opened_closes_again),
        cmocka_unit_test(the_menu_that_half_an_arrow_closed_opens_again),
        cmocka_unit_test(a_slow_arrow_moves_the_look_of_a_watcher),
        cmocka_unit_test(a_seed_can_be_pasted),
        cmocka_unit_test(hovering_draws_only_what_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
