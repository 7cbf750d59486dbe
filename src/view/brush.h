/* The ANSI sequences that turn one painting into another, for films and for terminals with 256
 * colours or more.
 *
 * A change of colour costs up to 36 bytes and a jump of the cursor about 6. So the brush does not
 * go through the screen in reading order, as curses does, but paints all of one colour at a time.
 */
#pragma once

#include "view/painting.h"

/* The terminal has its default colours and style, before and after. `shown` has the size of `next`,
 * and becomes like it. */
void brush_repaint(Painting *shown, const Painting *next, Text *out);
/* Appends what clears the screen, to that colour on a terminal that erases in colour. */
void brush_clear(Colour background, Text *out);
/* Appends what gives a terminal in its default colours this background. */
void brush_dip(Colour background, Text *out);
/* Appends what gives it its default colours and style. */
void brush_rinse(Text *out);
