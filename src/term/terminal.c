#include "term/terminal.h"

#include <curses.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/capability.h"
#include "term/keyboard.h"
#include "term/output.h"
#include "term/painter.h"
#include "term/scroll.h"
#include "term/signals.h"

#define TERM_ADVICE "set TERM to your terminal's type, for example TERM=xterm-256color"

struct Terminal {
    SCREEN *curses;
    Output output;
    Painter *painter;
    Scroller scroller;
    Text preamble; /* goes out ahead of the next frame */
    bool follows_background;
};

/* How to put the terminal back without curses, which a signal handler may not call. */
static struct {
    volatile sig_atomic_t needed;
    struct termios modes;
    Text sequences;
} way_out;

static void rescue(void) {
    if (way_out.needed) {
        way_out.needed = false;
        /* The terminal may have stopped reading, and this must not wait for it. */
        int flags = fcntl(STDOUT_FILENO, F_GETFL);
        fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
        ssize_t ignored = write(STDOUT_FILENO, way_out.sequences.bytes, way_out.sequences.length);
        (void)ignored;
        fcntl(STDOUT_FILENO, F_SETFL, flags);
        tcsetattr(STDOUT_FILENO, TCSANOW, &way_out.modes);
    }
}

static void prepare_way_out(void) {
    static const char *const undoing[] = {"sgr0", "rmkx", "rmcup", "cnorm"};
    if (!way_out.sequences.bytes) {
        atexit(rescue);
    }
    tcgetattr(STDOUT_FILENO, &way_out.modes);
    text_clear(&way_out.sequences);
    if (capability_find("kmous")) {
        text_append(&way_out.sequences, "\x1b[?1006;1000l");
    }
    for (size_t i = 0; i < COUNT_OF(undoing); i++) {
        capability_append(&way_out.sequences, capability_find(undoing[i]), 0, 0);
    }
    way_out.needed = true;
}

static bool check_surroundings(Error *error) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return error_set(error, STATUS_TROUBLE,
                         "standard %s is not a terminal; run this in one, or use 'obx replay' to "
                         "play without",
                         isatty(STDIN_FILENO) ? "output" : "input");
    }
    const char *type = getenv("TERM");
    return (type && *type) || error_set(error, STATUS_TROUBLE, "TERM is not set; " TERM_ADVICE);
}

/* Looks the type up before curses starts, so that a refusal has sent nothing to the terminal. */
static bool check_type(Error *error) {
    const char *type = getenv("TERM");
    switch (capability_judge_type()) {
    case TYPE_UNKNOWN:
        return error_set(error, STATUS_TROUBLE, "TERM=%.64s is not known here; " TERM_ADVICE, type);
    case TYPE_TOO_SIMPLE:
        return error_set(error, STATUS_TROUBLE, "TERM=%.64s cannot move the cursor; " TERM_ADVICE,
                         type);
    default:
        return true;
    }
}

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

/* Until it has been left once, ncurses 6.4 makes a system call of every move of the cursor. */
static int leave_and_return(void) {
    endwin();
    return doupdate();
}

Terminal *terminal_open(const Settings *settings, Error *error) {
    if (!check_surroundings(error) || !check_type(error)) {
        return NULL;
    }
    if (!signals_catch(rescue)) {
        error_from_errno(error, "open", "the terminal");
        return NULL;
    }
    Terminal *terminal = memory_new(1, sizeof *terminal);
    prepare_way_out();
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
    keyboard_start();
    terminal->painter = painter_new(settings);
    output_rehearse(&terminal->output, leave_and_return);
    follow_window();
    scroller_init(&terminal->scroller);
    painter_wipe(terminal->painter);
    terminal->follows_background =
        !settings->theme_chosen && painter_palette(terminal->painter)->colours > 0;
    if (terminal->follows_background) {
        find_background(terminal);
    }
    return terminal;
}

/* Some terminals restore a hidden cursor with the main screen, so it is shown once more. */
static void leave_curses(void) {
    if (!isendwin()) {
        Text show = {0};
        endwin();
        capability_append(&show, capability_find("cnorm"), 0, 0);
        output_send(&show);
        text_free(&show);
    }
    way_out.needed = false;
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
    way_out.needed = false;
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
    if (isendwin()) {
        return;
    }
    scroller_prepare(&terminal->scroller, painter_last(terminal->painter), screen,
                     &terminal->preamble);
    painter_draw(terminal->painter, screen);
    output_send_frame(&terminal->output, &terminal->preamble, doupdate);
    text_clear(&terminal->preamble);
}

static void suspend(Terminal *terminal) {
    leave_curses();
    signals_stop();
    /* After `kill %1` the job is in the background, where touching the terminal would stop it. */
    if (!signals_take(REQUEST_END)) {
        follow_window();
        painter_wipe(terminal->painter);
        doupdate();
        way_out.needed = true;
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
    Background background = BACKGROUND_UNKNOWN;
    input = keyboard_read(&background);
    if (follow_background(terminal, background)) {
        signals_post(REQUEST_RESIZE);
    }
    if (input.kind == INPUT_END || input.key == PRESS_CONTROL('C')) {
        signals_post(REQUEST_END);
    } else if (input.key == PRESS_CONTROL('Z')) {
        kill(0, SIGTSTP); /* the whole job, in case a script started us */
    } else {
        return input;
    }
    return (Input){.kind = take_request(terminal)};
}

static int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void wait_for_news(int timeout_ms) {
    struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = signals_descriptor(), .events = POLLIN}};
    poll(watched, COUNT_OF(watched), timeout_ms);
    if (watched[1].revents) {
        signals_drain();
    }
    /* After a hangup curses only ever says "no key yet". */
    if (watched[0].revents & (POLLHUP | POLLERR | POLLNVAL)) {
        signals_post(REQUEST_END);
    }
}

Input terminal_read(Terminal *terminal, int32_t timeout_ms) {
    int64_t deadline = now_ms() + timeout_ms;
    for (;;) {
        Input input = take_input(terminal);
        int64_t left = deadline - now_ms();
        if (input.kind != INPUT_NONE || (timeout_ms != TERMINAL_WAIT_FOR_EVER && left <= 0)) {
            return input;
        }
        wait_for_news(timeout_ms == TERMINAL_WAIT_FOR_EVER ? -1 : (int)left);
    }
}
