/* Tells the author what made the walls, and what failed to. */
#pragma once

#include "format/tilemap/object.h"

/* Which meanings make a thing solid. */
typedef struct {
    uint32_t tile_layers, tiles, object_layers, objects;
    bool takes_tile_shapes;
} WallRule;

/* These two speak of the object that the reader is at. */
/* A note, for one that is solid without its layer being so. */
void account_for_object(Document *document, const Object *object, int64_t walls);
/* The warning `thin-shape`. */
void account_for_thin_object(Document *document, const Object *object);

/* A note for each layer, and for each tile that is solid. */
void account_for_walls(Document *document, const WallRule *rule);
/* `thin-shape` for the collision shapes of tiles, if there are any; else `no-collision`. */
void account_for_no_walls(Document *document);
