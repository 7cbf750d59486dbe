/* Where a camera looks: centred on its target, docked at the edges of the map. */
#pragma once

#include "base/geometry.h"

#define MINIMAP_SIDE 11
#define MINIMAP_SCALE_LIMIT 16

/* In character cells of the zoomed map. Far from (0, 0), they outgrow 32 bits. */
typedef struct {
    int64_t x, y;
} Origin;

typedef struct {
    Rect screen; /* borders excluded */
    Origin origin;
    Size tile;
} Camera;

/* `bounds` is NULL for a map without edges. */
Camera camera_aim(Rect screen, Size tile, Point target, const Rect *bounds);
/* The tiles that it touches, whole or in part. */
Rect camera_tiles(const Camera *camera);
/* The screen cells of a tile, of which some or all may lie outside the camera's rectangle. The tile
 * is one of camera_tiles. */
Rect camera_place(const Camera *camera, Point tile);
Point camera_tile_at(const Camera *camera, Point screen_cell);

/* The blocks of `scale` by `scale` tiles that the minimap shows, counted from tile (0, 0). */
Rect minimap_box(Point player, int32_t scale, const Rect *bounds);
