/* Gives the terminal's input to the interface, all but what the player cannot have meant. */
#pragma once

#include "term/brake.h"
#include "term/take_back.h"
#include "term/terminal.h"
#include "ui/ui.h"

/* Starts as {.terminal = ..., .ui = ...}. */
typedef struct {
    Terminal *terminal;
    Ui *ui;

    Brake brake;
    Key doubted;           /* waits to see whether a repeat follows it */
    bool has_told_of_drop; /* since the latest danger */
    TakeBack earlier;
} Controls;

/* Waits for input that may change the frame, and takes it with whatever has piled up behind it.
 * False if the time ran out first. */
bool controls_take(Controls *controls, int32_t timeout_ms);
void controls_free(Controls *controls);
