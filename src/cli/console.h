/* Someone playing at the terminal: their settings, and the loop of keys and frames. */
#pragma once

#include "cli/live.h"
#include "replay/recorder.h"
#include "term/terminal.h"

typedef struct {
    Settings settings;
    Terminal *terminal;
    Text warning;
    Live *live; /* NULL unless the maps are being watched; not owned */
} Console;

/* Reads the settings file, and does not touch the terminal yet. */
bool console_prepare(Console *console, bool ascii, Error *error);
bool console_open(Console *console, Error *error);
/* A new run in the state folder. If there can be none, the screen says so and this gives NULL. */
Recorder *console_record(Console *console, const Setup *setup, Ui *ui);
/* Keys and frames, until the player leaves or asks for another game, or a live map is saved. */
void console_run(Console *console, Ui *ui);
/* Closes the recorder, which may be NULL, and the terminal, and says how the game stands. */
Status console_leave(Console *console, Ui *ui, Recorder *recorder);
void console_close(Console *console);
