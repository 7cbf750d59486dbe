/* Which chunks a world folder has, and how large they are. */
#pragma once

#include "base/error.h"
#include "base/point_table.h"
#include "base/report.h"
#include "format/world/chunk.h"

#define WORLD_CHUNK_MAX_SIDE 4096
#define WORLD_SETTINGS "world.json"

typedef struct {
    WorldChunk *chunks; /* in reading order */
    size_t count;
    PointTable table;
    Size chunk_size;
    Rect bounds;
    bool has_misfit; /* a chunk-size error, which would open every seam */
} WorldIndex;

/* A folder with at least one .obx file, and all of them named X_Y.obx. */
bool world_is_world(const char *folder);
/* Whether its world.json gives a chunk size, which marks a world even among stray files. */
bool world_has_settings(const char *folder);
/* False if the folder cannot be read. With no bounds afterwards, the report says what is wrong. */
bool world_index_read(const char *folder, WorldIndex *index, Report *report, Error *error);
/* Whether a chunk there would lie within the limit of coordinates. */
bool world_has_room_for(const WorldIndex *index, Point chunk);
void world_index_free(WorldIndex *index);
