/* The runs in the player's state folder, and those that it links to. */
#pragma once

#include <time.h>

#include "replay/recorder.h"

typedef enum {
    RUN_UNFINISHED,
    RUN_DEAD,
    RUN_WON,
    RUN_DAMAGED
} RunResult;

typedef struct {
    char *path;
    struct timespec changed;
    RunResult result;
    int32_t depth;
    int64_t turn, score;
    bool is_taken_over;
    char story[160]; /* how it ended, or what is wrong with it */
} Run;

typedef struct {
    Run *runs; /* latest first */
    size_t count;
} Runs;

Runs runs_list(void);
void runs_free(Runs *runs);
/* Fills the rest in from the comment at its end, if it has one: the game is then over. */
bool run_read_ending(Run *run);
/* Fills the rest in, replaying it if need be. */
void run_examine(Run *run);
/* Under a name of its own, from the time. */
Recorder *runs_create(const Setup *setup, const Ui *ui, Error *error);
