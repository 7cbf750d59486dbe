/* Gives the terminal's input to the interface, all but what the player cannot have meant. */
#pragma once

#include "term/brake.h"
#include "term/terminal.h"
#include "ui/ui.h"

/* Starts as {.terminal = ..., .ui = ...}. */
typedef struct {
    Terminal *terminal;
    Ui *ui;

    Brake brake;
    Key doubted;           /* waits to see whether a repeat follows it */
    bool has_told_of_drop; /* since the latest danger */
    /* The interface before the tentative keys; no screens if there are none. */
    ScreenStack earlier_screens;
    Log earlier_log;
    int64_t earlier_turn;
} Controls;

/* Waits for input that may change the frame, and takes it with whatever has piled up behind it.
 * False if the time ran out first. */
bool controls_take(Controls *controls, int32_t timeout_ms);
void controls_free(Controls *controls);
