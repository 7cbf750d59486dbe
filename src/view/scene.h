/* What a camera shows: the map as the player knows it, and what stands on it. */
#pragma once

#include "game/game.h"
#include "view/layout.h"
#include "view/screen.h"

ScreenCell scene_terrain(Terrain terrain, bool in_sight);
ScreenCell scene_creature(const Creature *creature);
/* The ground and any item; in walk mode, with the look that the map's layers give it. */
ScreenCell scene_ground(const Game *game, Point p);
/* Every camera, framed if there are several. */
void scene_draw(Screen *screen, const Layout *layout, const Game *game);
/* In the middle of that tile, in every camera that shows it. A cell with no glyph only changes the
 * ink. */
void scene_put(Screen *screen, const Layout *layout, Point tile, ScreenCell cell);
