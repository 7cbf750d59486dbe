/* The controls for watching a timeline: play, pause, step, jump. It knows no terminal or clock. */
#pragma once

#include "replay/timeline.h"

#define PROJECTOR_STILL (-1)

/* Starts as {.timeline = ...}, playing. */
typedef struct {
    Timeline *timeline;
    bool is_paused;
    int32_t speed; /* in doublings, from the usual */
    char asking;   /* 't' for a turn or 'l' for a level, while its digits are typed; else 0 */
    int64_t typed;
    bool is_from_menu; /* Escape leaves, too */
    bool wants_to_quit, wants_to_take_over;
} Projector;

void projector_key(Projector *projector, Key key);
/* A notch is PRESS_UP or PRESS_DOWN: a step back or on, unless a page is open. */
void projector_wheel(Projector *projector, Key notch);
/* A click on the bar goes there, one on a key's name presses it, and one on the map looks. */
void projector_click(Projector *projector, Point cell);
/* Milliseconds until projector_advance is due, or PROJECTOR_STILL. */
int32_t projector_delay(const Projector *projector);
void projector_advance(Projector *projector);
Screen *projector_draw(Projector *projector);
