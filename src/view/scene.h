/* What a camera shows: the map as the player knows it, and what stands on it. */
#pragma once

#include "session/session.h"
#include "view/layout.h"
#include "view/screen.h"

/* Every camera, framed if there are several. */
void scene_draw(Screen *screen, const Layout *layout, Session *session);
/* In the middle of that tile, in every camera that shows it. A cell with no glyph only changes the
 * ink. Where there is light, INK_AIM and INK_CURSOR colour the whole tile. */
void scene_put(Screen *screen, const Layout *layout, Point tile, ScreenCell cell);
