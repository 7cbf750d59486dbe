/* A game that is ready to be played at the terminal, with all that it owns. */
#pragma once

#include "cli/console.h"
#include "replay/runner.h"
#include "replay/timeline.h"

/* Starts as {0}, and may be moved. Free it whether or not it could be opened. */
typedef struct {
    Runner runner;      /* for its ui and its parser's setup, whether or not it ran anything */
    Recorder *recorder; /* NULL if it is not being saved */
} OpenGame;

static inline Setup *open_game_setup(const OpenGame *game) {
    return &game->runner.parser->setup;
}

/* A fresh seed, short enough to read out to a friend. */
uint64_t open_game_fresh_seed(void);
/* The setup of a new game in the generated dungeon, with a fresh seed. */
void open_game_default_setup(Setup *setup);
/* Takes the setup over, and leaves it empty. Nothing is recorded yet. */
bool open_game_start(OpenGame *game, Setup *setup, const Settings *settings, Error *error);
/* As a new run in the state folder. If there can be none, the screen says so. */
void open_game_record(OpenGame *game, Console *console);

/* Locks a recording and replays it. The file is not changed. */
bool open_game_reopen(OpenGame *game, const char *path, Error *error);
/* Hands that game to the player, who goes on with the same file. */
void open_game_carry_on(OpenGame *game, const Settings *settings);
/* Hands the player the game of a timeline as it stands, as a new run that sets no record. */
void open_game_take_over(OpenGame *game, Console *console, Timeline *timeline);

void open_game_free(OpenGame *game);
