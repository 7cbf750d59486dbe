/* Writes a game down as it is played. The file is locked, and only ever holds whole lines. */
#pragma once

#include "replay/setup.h"

/* How the comment that closes a finished game begins. */
#define RECORDER_ENDING "# ended: "

typedef struct Recorder Recorder;

/* Appends what closes a recording: the hash, and how a finished game ended. */
void recorder_write_standing(Session *session, Text *text);

/* NULL if the file exists or cannot be made. */
Recorder *recorder_create(const char *path, const Setup *setup, const Ui *ui, Error *error);
/* Locks an existing recording and reads it. NULL if another process has it. A file that may be read
 * but not written is taken too, and the screen then says so. */
Recorder *recorder_reopen(const char *path, Text *contents, Error *error);
/* Drops a torn line, before attaching. */
void recorder_cut(Recorder *recorder, size_t length);
/* From now on each action is written before it is drawn, and a failure shows as the ui's warning.
 * What could not be written is kept, and tried again with the next action. */
void recorder_attach(Recorder *recorder, Ui *ui);
/* All of the recording so far, whether or not it has reached the file. */
const Text *recorder_text(const Recorder *recorder);
/* Brings the file up to date. Gives what was last said about another program's change to it, or "".
 */
const char *recorder_save(Recorder *recorder);
/* False if some turns never reached the file. */
bool recorder_close(Recorder *recorder, Error *error);
