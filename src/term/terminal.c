#include "term/terminal.h"

#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "term/background.h"
#include "term/capability.h"
#include "term/detect.h"
#include "term/keyboard.h"
#include "term/modes.h"
#include "term/output.h"
#include "term/painter.h"
#include "term/signals.h"
#include "term/way_out.h"

struct Terminal {
    SCREEN *curses;
    Keyboard keyboard;
    Output output;
    Painter *painter;
    Text preamble; /* goes out ahead of the next frame */
    bool follows_background, follows_pointer;
};

static void set_number(const char *variable, int32_t value) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", value);
    setenv(variable, digits, true);
}

/* Curses keeps sizes in a short and allocates every cell, so it must never take the kernel's size
 * as it is. LINES and COLUMNS overrule that; what they held before may be stale. */
static Size publish_size(void) {
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    Size size = {int_min(window.ws_col, SCREEN_MAX_SIDE), int_min(window.ws_row, SCREEN_MAX_SIDE)};
    /* For a side of 0, curses asks terminfo. */
    set_number("COLUMNS", size.w);
    set_number("LINES", size.h);
    return size;
}

static void follow_window(void) {
    Size size = publish_size();
    if (size.w > 0 && size.h > 0) {
        resize_term(size.h, size.w);
    }
}

static bool follow_background(Terminal *terminal, Background background) {
    Theme theme = background == BACKGROUND_LIGHT ? THEME_LIGHT : THEME_DARK;
    bool changes = terminal->follows_background && background != BACKGROUND_UNKNOWN &&
                   theme != painter_palette(terminal->painter)->theme;
    if (changes) {
        painter_set_theme(terminal->painter, theme);
    }
    return changes;
}

/* The first frame does not wait for an answer that may never come. */
static void find_background(Terminal *terminal) {
    Background background = background_from_environment();
    if (background == BACKGROUND_UNKNOWN) {
        background_ask(&terminal->preamble);
    }
    follow_background(terminal, background);
}

static void choose_background(Terminal *terminal, const Settings *settings) {
    terminal->follows_background =
        !settings->theme_chosen && painter_palette(terminal->painter)->colours > 0;
    if (terminal->follows_background) {
        find_background(terminal);
    }
}

/* Until it has been left once, ncurses 6.4 makes a system call of every move of the cursor. */
static int leave_and_return(void) {
    endwin();
    return doupdate();
}

Terminal *terminal_open(const Settings *settings, Error *error) {
    if (!detect_terminal(error)) {
        return NULL;
    }
    if (!signals_catch(way_out_take)) {
        error_from_errno(error, "open", "the terminal");
        return NULL;
    }
    Terminal *terminal = memory_new(1, sizeof *terminal);
    way_out_prepare();
    capability_forget_type();
    publish_size();
    if (output_open(&terminal->output)) {
        terminal->curses = newterm(NULL, terminal->output.stream, stdin);
    }
    if (!terminal->curses) {
        error_from_errno(error, "open", "the terminal");
        terminal_close(terminal);
        return NULL;
    }
    keyboard_start(&terminal->keyboard);
    modes_turn_on(&terminal->preamble, false);
    terminal->painter = painter_new(settings);
    output_rehearse(&terminal->output, leave_and_return);
    follow_window();
    painter_wipe(terminal->painter);
    choose_background(terminal, settings);
    return terminal;
}

void terminal_restyle(Terminal *terminal, const Settings *settings) {
    painter_free(terminal->painter);
    terminal->painter = painter_new(settings);
    painter_wipe(terminal->painter);
    choose_background(terminal, settings);
}

/* Some terminals restore a hidden cursor with the main screen, so it is shown once more. */
static void leave_curses(void) {
    if (!isendwin()) {
        Text out = {0};
        modes_turn_off(&out);
        output_send(&out);
        endwin();
        text_clear(&out);
        capability_append(&out, capability_find("cnorm"), 0, 0);
        output_send(&out);
        text_free(&out);
    }
    way_out_arm(false);
}

void terminal_close(Terminal *terminal) {
    if (!terminal) {
        return;
    }
    if (terminal->curses) {
        leave_curses();
        painter_free(terminal->painter);
        delscreen(terminal->curses);
    }
    way_out_arm(false);
    signals_release();
    output_close(&terminal->output);
    text_free(&terminal->preamble);
    free(terminal);
}

Size terminal_size(const Terminal *terminal) {
    (void)terminal;
    return (Size){int_clamp(COLS, 1, SCREEN_MAX_SIDE), int_clamp(LINES, 1, SCREEN_MAX_SIDE)};
}

void terminal_show(Terminal *terminal, const Screen *screen) {
    if (!isendwin()) {
        painter_show(terminal->painter, screen, &terminal->output, &terminal->preamble);
    }
}

void terminal_follow_pointer(Terminal *terminal, bool follows) {
    if (follows != terminal->follows_pointer && !isendwin()) {
        Text out = {0};
        terminal->follows_pointer = follows;
        modes_turn_on(&out, follows);
        output_send(&out);
        text_free(&out);
    }
}

static void suspend(Terminal *terminal) {
    leave_curses();
    signals_stop();
    /* After `kill %1` the job is in the background, where touching the terminal would stop it. */
    if (!signals_take(REQUEST_END)) {
        way_out_arm(true);
        follow_window();
        painter_wipe(terminal->painter);
        doupdate();
        modes_turn_on(&terminal->preamble, terminal->follows_pointer);
        signals_post(REQUEST_RESIZE);
    }
}

static InputKind take_request(Terminal *terminal) {
    if (signals_take(REQUEST_SUSPEND) && !signals_take(REQUEST_END)) {
        suspend(terminal);
    }
    if (signals_take(REQUEST_END)) {
        return INPUT_END;
    }
    bool repair = signals_take(REQUEST_REPAIR);
    if (repair) {
        reset_prog_mode();
        modes_turn_on(&terminal->preamble, terminal->follows_pointer);
    }
    if (signals_take(REQUEST_RESIZE) || repair) {
        follow_window();
        painter_wipe(terminal->painter);
        return INPUT_RESIZE;
    }
    return INPUT_NONE;
}

/* In raw mode Ctrl-C and Ctrl-Z arrive as keys, in their place among the others. */
static Input take_input(Terminal *terminal) {
    Input input = {.kind = take_request(terminal)};
    if (input.kind != INPUT_NONE) {
        return input;
    }
    input = keyboard_read(&terminal->keyboard);
    if (input.kind == INPUT_BACKGROUND) {
        if (follow_background(terminal, background_from_answer(input.text))) {
            signals_post(REQUEST_RESIZE);
        }
    } else if (input.kind == INPUT_END || input.key == PRESS_CONTROL('C')) {
        signals_post(REQUEST_END);
    } else if (input.key == PRESS_CONTROL('Z')) {
        kill(0, SIGTSTP); /* the whole job, in case a script started us */
    } else {
        return input;
    }
    return (Input){.kind = take_request(terminal)};
}

static void wait_for_news(int timeout_ms) {
    struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = signals_descriptor(), .events = POLLIN}};
    poll(watched, COUNT_OF(watched), timeout_ms);
    if (watched[1].revents) {
        signals_drain();
    }
    if (watched[0].revents & (POLLHUP | POLLERR | POLLNVAL)) {
        signals_post(REQUEST_END);
    }
}

Input terminal_read(Terminal *terminal, int32_t timeout_ms) {
    int64_t deadline = clock_ms() + timeout_ms;
    for (;;) {
        Input input = take_input(terminal);
        int32_t left = timeout_ms == TERMINAL_WAIT_FOR_EVER ? timeout_ms : clock_until(deadline);
        if (input.kind != INPUT_NONE || left == 0) {
            return input;
        }
        wait_for_news(terminal_sooner(left, keyboard_patience(&terminal->keyboard)));
    }
}
