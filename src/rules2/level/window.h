/* Brings a map into the floor. Where it is larger, the floor slides a region at a time, and what
 * it leaves is archived as it was. */
#pragma once

#include "rules2/game.h"

typedef struct {
    Rect area;
    Tile tiles[PLANE_SIDE * PLANE_SIDE];
} WindowTiles;

/* Reads the part of a map that a floor begins with. */
bool window_read_first(Map *map, Point start, WindowTiles *tiles);
/* Fills a floor that has just been begun, and puts the hero at that start. */
void window_open(Game *game, const Map *map, Point start, const WindowTiles *tiles);
/* Slides if the hero is near an edge. False, with nothing changed, if the map cannot be read. */
bool window_follow(Game *game);

/* Any cell of the level; all 0 if it has never been in play. */
Cell window_cell(const Game *game, Point level_point);
