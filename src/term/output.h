/* The stream that curses writes to. A frame is held back and sent in one write, so that a terminal
 * never paints the moment between a scroll and the corrections that follow it. */
#pragma once

#include "base/text.h"

typedef struct {
    FILE *stream;
    int holding; /* a file in memory, or -1 if frames go out as they are made */
    Text frame;
} Output;

/* On standard output. */
bool output_open(Output *output);
void output_close(Output *output);
/* Runs `draw` with its output held back. False, without running it, if frames are not held. */
bool output_rehearse(Output *output, int (*draw)(void));
void output_send(const Text *text);
/* Sends `first`, then whatever `draw` writes to the stream's descriptor. */
void output_send_frame(Output *output, const Text *first, int (*draw)(void));
