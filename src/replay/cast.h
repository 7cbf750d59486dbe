/* Films a game as asciicast v2. Time is counted in frames, so the bytes are the same each time. */
#pragma once

#include "ui/ui.h"
#include "view/painting.h"

/* Starts as {.stream = ..., .palette = ...}. */
typedef struct {
    FILE *stream;
    Palette palette;
    Painting shown, next;
    int64_t ms; /* so far */
} Cast;

/* These suit Runner's on_start and on_step, with the cast as `self`. A frame in which nothing
 * changed is left out. */
void cast_begin(void *self, Ui *ui);
void cast_frame(void *self, Ui *ui);
void cast_end(Cast *cast);
