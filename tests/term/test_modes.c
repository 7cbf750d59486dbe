/* Which terminals the real binary starts on, what it turns on there, and that all goes off again.
 */
#include "support/hall.h"

#include <signal.h>
#include <sys/resource.h>

#define USUAL ((Size){80, 24})

static const char *const modes[] = {"1000", "1003", "1006", "2004"};

static bool is_on(const Pty *pty, const char *mode) {
    const char *start = format_kept("\033[?%s", mode);
    bool was_set = false;
    for (const char *at = pty_output(pty)->bytes; (at = strstr(at, start)); at++) {
        was_set = at[strlen(start)] == 'h';
    }
    return was_set;
}

static void assert_all_off(const Pty *pty) {
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        assert_false(is_on(pty, modes[i]));
    }
    assert_true(pty_is_restored(pty));
}

TEST(every_mode_goes_off_on_every_way_out) {
    static const int signals[] = {0, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGPIPE, SIGUSR1};
    assert_int_equal(setrlimit(RLIMIT_CORE, &(struct rlimit){0}), 0);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = hall_start("", "rules 2\nmode arena", "");
        assert_true(is_on(pty, "1000") && is_on(pty, "1006") && is_on(pty, "2004"));
        if (signals[i]) {
            pty_signal(pty, signals[i]);
        } else {
            pty_send(pty, "q");
        }
        pty_wait_exit(pty);
        assert_all_off(pty);
        pty_free(pty);
    }
}

TEST(ctrl_z_turns_the_modes_off_and_fg_turns_them_on) {
    Pty *pty = pty_start(USUAL, "PS1=ready: sh -i");
    pty_wait_for(pty, "ready:");
    pty_send(pty, "obx\n");
    pty_wait_for(pty, "@");
    pty_send(pty, "\x1a");
    pty_wait_for(pty, "Stopped");
    assert_all_off(pty);
    pty_send(pty, "fg\n");
    pty_wait_for(pty, "@");
    assert_true(is_on(pty, "1000") && is_on(pty, "1006") && is_on(pty, "2004"));
    pty_send(pty, "qecho left$?\n");
    pty_wait_for(pty, "left0");
    assert_all_off(pty);
    pty_free(pty);
}

TEST(a_terminal_that_might_print_a_mode_is_sent_none) {
    Pty *pty = hall_start("TERM=ansi", "rules 1\nmode arena", "");
    assert_null(strstr(pty_output(pty)->bytes, "\033[?"));
    pty_quit(pty, 0);
}

/* The endings keep any machine from having these entries. */
TEST(a_well_known_terminal_with_no_entry_gets_a_common_one) {
    static const char *const types[] = {"xterm-kitty", "xterm-ghostty", "foot",
                                        "alacritty",   "tmux",          "any-256color"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        Pty *pty = hall_start(format_kept("TERM=%s-unlisted", types[i]), "rules 1\nmode arena", "");
        assert_contains(pty_output(pty)->bytes, "38;5;");
        pty_type(pty, "\033OC");
        assert_string_equal(hall_finish(pty, "pos"), "[3,2]");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_goes_off_on_every_way_out),
        cmocka_unit_test(ctrl_z_turns_the_modes_off_and_fg_turns_them_on),
        cmocka_unit_test(a_terminal_that_might_print_a_mode_is_sent_none),
        cmocka_unit_test(a_well_known_terminal_with_no_entry_gets_a_common_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
