/* The runs in the player's state folder, and those that it links to. */
#pragma once

#include "replay/recorder.h"
#include "ui/past_run.h"

Runs runs_list(void);
void runs_free(Runs *runs);
/* Fills the rest in from the comment at its end, if it has one: the game is then over. */
bool run_read_ending(Run *run);
/* Fills the rest in, replaying it if need be. */
void run_examine(Run *run);
/* Under a name of its own, from the time. */
Recorder *runs_create(const Setup *setup, const Ui *ui, Error *error);
