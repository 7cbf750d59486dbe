/* A program on a pseudo-terminal, and what a terminal (libvterm) makes of its output. Every wait
 * ends as soon as it can; one that lasts PTY_PATIENCE seconds fails the test and shows the screen.
 */
#pragma once

#include <sys/types.h>
#include <termios.h>

#include "support/support.h"
#include "view/palette.h"

#define PTY_PATIENCE 20.0

typedef struct Pty Pty;

/* The command is split as a shell would, but run directly, so that signals reach it; for more, use
 * "sh -c '...'". It starts in the scratch folder, which is its home, with `obx` on the PATH,
 * TERM=xterm-256color and LANG=C.UTF-8. Leading words NAME=VALUE change the environment, and NAME=
 * takes a variable out. */
Pty *pty_start(Size size, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Kills the program if it still runs. */
void pty_free(Pty *pty);
/* Presses q, expects that status and a restored terminal, and frees it. */
void pty_quit(Pty *pty, int status);

/* These return at once. */
void pty_send(Pty *pty, const char *bytes);
void pty_resize(Pty *pty, Size size);
void pty_signal(Pty *pty, int number);
/* As when the terminal's window is closed. */
void pty_hang_up(Pty *pty);

/* Waits until the text is somewhere on the screen. */
void pty_wait_for(Pty *pty, const char *text);
/* Waits until pty_screen is exactly this. */
void pty_wait_for_screen(Pty *pty, const char *screen);
/* Waits until the program has read all its input and sleeps or has ended, and all its output is on
 * the screen. A program that waits for the rest of an escape sequence sleeps too. */
void pty_settle(Pty *pty);
/* pty_send, then pty_settle. */
void pty_type(Pty *pty, const char *bytes);
/* Takes in output for at most this long, and says whether there was any. */
bool pty_listen(Pty *pty, double seconds);
/* The exit status, or 128 and the number of the signal. */
int pty_wait_exit(Pty *pty);

/* UTF-8, a full line a row, as `print screen` gives it. Valid until the next call with this pty. */
const char *pty_screen(Pty *pty);
/* libvterm does not track `dim`, so that is false. */
Paint pty_cell(const Pty *pty, Point cell);
/* -1, -1 if it is hidden. */
Point pty_cursor(const Pty *pty);
/* Every byte that the program has sent. */
const Text *pty_output(const Pty *pty);
pid_t pty_pid(const Pty *pty);
struct termios pty_modes(const Pty *pty);
/* Modes, screen, cursor, keypad and mouse are as they were at the start. */
bool pty_is_restored(const Pty *pty);
