/* Drawing on a tile, in every camera that shows it. */
#pragma once

#include "view/layout.h"
#include "view/screen.h"

/* The cell that holds a tile's glyph, whether the camera shows it or not. */
Point overlay_glyph_cell(const Layout *layout, const Camera *camera, Point tile);
/* The same, but of a tile that is cut, a cell that shows. False if none does. */
bool overlay_find(const Layout *layout, const Camera *camera, Point tile, Point *cell);

/* In place of its glyph. A cell with no glyph only changes the ink. */
void overlay_glyph(Screen *screen, const Layout *layout, Point tile, ScreenCell cell);
/* The last two do nothing in a game with no light. A note stands to the right of the glyph, in a
 * tile that is wide enough. */
void overlay_note(Screen *screen, const Layout *layout, Point tile, ScreenCell cell);
void overlay_wash(Screen *screen, const Layout *layout, Point tile, Wash wash);

static inline bool overlay_has_notes(const Layout *layout) {
    return layout->is_lit && layout->cameras[0].tile.w > 1;
}
