/* terminal.h in a build without curses. No terminal opens, so there is none to draw on or read. */
#include "term/terminal.h"

Terminal *terminal_open(const Settings *settings, Error *error) {
    (void)settings;
    error_set(error, STATUS_TROUBLE,
              "this obx was built without ncurses, so it cannot use the terminal; use 'obx replay' "
              "to play without, or build it with -Dcurses=enabled");
    return NULL;
}

void terminal_close(Terminal *terminal) {
    (void)terminal;
}

void terminal_restyle(Terminal *terminal, const Settings *settings) {
    (void)terminal, (void)settings;
}

Size terminal_size(const Terminal *terminal) {
    (void)terminal;
    return (Size){1, 1};
}

void terminal_show(Terminal *terminal, const Screen *screen) {
    (void)terminal, (void)screen;
}

Input terminal_read(Terminal *terminal, int32_t timeout_ms) {
    (void)terminal, (void)timeout_ms;
    return (Input){.kind = INPUT_END};
}

void terminal_follow_pointer(Terminal *terminal, bool follows) {
    (void)terminal, (void)follows;
}
