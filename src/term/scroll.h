/* Has the terminal move what it already shows when the camera moves.
 *
 * Curses does not notice a sideways scroll, and the side pane hides a vertical one from it, so it
 * would send nearly every cell again. Here whole lines are scrolled, and rows shifted by deleting
 * characters at one end of the view and inserting at the other, wherever that looks cheaper than
 * redrawing. The picture that curses or the brush has of the terminal is moved to match, so the
 * frame that follows corrects whatever is left: a poor guess costs bytes, never a wrong screen. */
#pragma once

#include "view/painting.h"

/* A sequence that acts once, and the one that takes a count. Either may be NULL. */
typedef struct {
    const char *once, *counted;
} Repeatable;

typedef struct {
    const char *save_cursor, *restore_cursor, *move_cursor, *step_down, *set_region;
    Repeatable scroll_up, scroll_down, delete, insert;
    bool vertical, sideways; /* what this terminal can do */
    bool serves_curses;      /* else the brush */
} Scroller;

void scroller_init(Scroller *scroller, bool serves_curses);
/* `shown` is on the terminal. Appends what must be sent ahead of `next`; the cells that this brings
 * in are `blank`. For the brush, `shown` is moved too. */
void scroller_prepare(const Scroller *scroller, Painting *shown, const Painting *next, Paint blank,
                      Text *out);
