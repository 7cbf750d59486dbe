#include "format/world/open.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

static bool has_chunk(void *self, Point at) {
    const WorldIndex *index = self;
    return point_table_get(&index->table, at) != POINT_ABSENT;
}

static bool read_chunk(void *self, Rect area, Tile *tiles, Error *error) {
    const WorldIndex *index = self;
    Point at = {floor_div(area.x, area.w), floor_div(area.y, area.h)};
    const WorldChunk *chunk = &index->chunks[point_table_get(&index->table, at)];
    Reader reader;
    Row row = {0};
    uint64_t hash = 0;
    if (!world_chunk_open(chunk, &reader, error)) {
        reader_free(&reader);
        return false;
    }
    for (int32_t y = 0; reader_next(&reader, &row) == READ_ROW; y++) {
        hash += world_row_hash(&row, y);
        for (int32_t x = 0; y < area.h && x < int_min(row.length, area.w); x++) {
            tiles[y * area.w + x] = world_row_tile(&row, x);
        }
    }
    row_free(&row);
    reader_free(&reader);
    return hash == chunk->hash ||
           error_set(error, STATUS_INVALID, "%s has changed since the world was opened",
                     chunk->path);
}

static void free_index(void *self) {
    world_index_free(self);
    free(self);
}

/* Takes the index over. */
static Map *map_from_index(WorldIndex *index, Point start) {
    WorldIndex *own = memory_clone(index, 1, sizeof *index);
    *index = (WorldIndex){0};
    uint64_t checksum = hash_point(0, (Point){own->chunk_size.w, own->chunk_size.h});
    for (size_t i = 0; i < own->count; i++) {
        checksum = hash_add(hash_point(checksum, own->chunks[i].index), own->chunks[i].hash);
    }
    return map_new((Map){.kind = MAP_WORLD,
                         .bounds = own->bounds,
                         .start = start,
                         .chunk_size = own->chunk_size,
                         .checksum = checksum,
                         .source = {own, read_chunk, has_chunk, free_index}});
}

Map *world_open(const char *folder, const MapOptions *options, Report *report, Error *error) {
    (void)options;
    WorldIndex index;
    Survey survey = {.report = report};
    bool is_valid = world_index_read(folder, &index, report, error) &&
                    world_survey(folder, &index, &survey, error) &&
                    report_count(report, SEVERITY_ERROR) == 0;
    Map *map = is_valid ? map_from_index(&index, survey.start) : NULL;
    world_index_free(&index);
    return map;
}
