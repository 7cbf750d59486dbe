/* Undoes what an Escape did to the interface, when it proves to have begun a slow sequence. */
#pragma once

#include "term/input.h"
#include "ui/ui.h"

/* The interface before the tentative keys. Starts as {0}. */
typedef struct {
    ScreenStack screens; /* none if there is nothing to undo */
    Log log;
    int64_t turn;
} TakeBack;

/* Give it each input just before the interface has it. */
void take_back_follow(TakeBack *earlier, Ui *ui, Input input);
void take_back_free(TakeBack *earlier);
