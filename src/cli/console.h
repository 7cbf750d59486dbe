/* Someone playing at the terminal: their settings, and the loop of keys and frames. */
#pragma once

#include "replay/recorder.h"
#include "term/terminal.h"

typedef struct {
    Settings settings;
    Terminal *terminal;
    Text warning;
} Console;

/* Reads the settings file, and does not touch the terminal yet. */
bool console_prepare(Console *console, bool ascii, Error *error);
bool console_open(Console *console, Error *error);
/* A new run in the state folder. If there can be none, the screen says so and this gives NULL. */
Recorder *console_record(Console *console, const Setup *setup, Ui *ui);
/* Plays until the player leaves, then closes the recorder, which may be NULL, and the terminal. */
Status console_play(Console *console, Ui *ui, Recorder *recorder);
void console_close(Console *console);

/* A new game. `record` is the file to record in, or NULL for the usual place. `notice` is said on
 * the first screen unless it is empty. */
Status play_new_game(Console *console, Setup *setup, const char *record, const char *notice);
/* The setup of a new game in the generated dungeon, with a fresh seed. */
void play_default_setup(Setup *setup);
/* `obx replay --watch`. */
Status watch_script(const char *path, bool ascii);
