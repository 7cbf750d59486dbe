#include "format/world/index.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/progress.h"
#include "format/json_file.h"
#include "format/obx/explain.h"
#include "format/obx/file.h"

#define SETTINGS_BYTE_LIMIT (1 << 20)

/* The first .obx file that is no chunk, or NULL. */
static const char *count_chunks(const Listing *listing, size_t *count) {
    *count = 0;
    for (size_t i = 0; i < listing->count; i++) {
        if (obx_parse_chunk_name(listing->names[i], &(Point){0})) {
            (*count)++;
        } else if (path_has_extension(listing->names[i], ".obx")) {
            return listing->names[i];
        }
    }
    return NULL;
}

bool world_is_world(const char *folder) {
    Listing listing;
    size_t count;
    listing_read(folder, &listing, &(Error){0});
    bool is_world = !count_chunks(&listing, &count) && count > 0;
    listing_free(&listing);
    return is_world;
}

static int compare_chunks(const void *left, const void *right) {
    const WorldChunk *a = left;
    const WorldChunk *b = right;
    int order = point_compare(a->index, b->index);
    return order ? order : strcmp(a->path, b->path);
}

static bool list_chunks(const char *folder, WorldIndex *index, Error *error) {
    Listing listing;
    if (!listing_read(folder, &listing, error)) {
        return false;
    }
    size_t count;
    const char *stranger = count_chunks(&listing, &count);
    if (stranger) {
        error_set(error, STATUS_TROUBLE, "%s is a folder but not a world: %s is not named X_Y.obx",
                  folder, stranger);
    } else if (count == 0) {
        error_set(error, STATUS_TROUBLE, "%s is a folder but not a world: it has no X_Y.obx files",
                  folder);
    } else {
        index->chunks = memory_new(count, sizeof(WorldChunk));
        for (size_t i = 0; i < listing.count; i++) {
            Point at;
            if (obx_parse_chunk_name(listing.names[i], &at)) {
                index->chunks[index->count++] =
                    (WorldChunk){.index = at, .path = path_join(folder, listing.names[i])};
            }
        }
        qsort(index->chunks, count, sizeof(WorldChunk), compare_chunks);
    }
    listing_free(&listing);
    return index->count > 0;
}

static int32_t along(Size size, int32_t axis) {
    return axis == 0 ? size.w : size.h;
}

static bool opens_a_seam(const WorldIndex *index, int32_t axis, int32_t usual) {
    for (size_t i = 0; i < index->count; i++) {
        const WorldChunk *chunk = &index->chunks[i];
        int32_t next =
            point_table_get(&index->table, point_step(chunk->index, axis == 0 ? DIR_E : DIR_S));
        if (along(chunk->drawn, axis) == usual && next != POINT_ABSENT &&
            chunk->floor_on_last[axis] && index->chunks[next].floor_on_first[axis]) {
            return true;
        }
    }
    return false;
}

/* The longest, unless one chunk alone is that long and the others fit together without it. */
static int32_t infer_side(const WorldIndex *index, int32_t axis) {
    int32_t longest = 1;
    int32_t second = 1;
    for (size_t i = 0; i < index->count; i++) {
        int32_t side = along(index->chunks[i].drawn, axis);
        second = int_max(second, int_min(side, longest));
        longest = int_max(longest, side);
    }
    return second < longest && opens_a_seam(index, axis, second) ? second : longest;
}

/* Leaves the size 0 by 0 if there is no such file or the report has its fault. */
static bool read_stated_size(const char *folder, Size *size, Report *report, Error *error) {
    char *path = path_join(folder, WORLD_SETTINGS);
    json_t *settings = NULL;
    bool ok =
        !file_exists(path) || json_file_read(path, SETTINGS_BYTE_LIMIT, &settings, report, error);
    const json_t *sides = json_object_get(settings, "chunk");
    int64_t w = json_whole_number(json_array_get(sides, 0), 0);
    int64_t h = json_whole_number(json_array_get(sides, 1), 0);
    if (w > 0 && h > 0 && w <= WORLD_CHUNK_MAX_SIDE && h <= WORLD_CHUNK_MAX_SIDE &&
        json_array_size(sides) == 2) {
        *size = (Size){(int32_t)w, (int32_t)h};
    } else if (settings) {
        explain_file(report, path, "chunk-size",
                     "$.chunk must be a width and a height, each from 1 to 4096",
                     "write, for example, {\"chunk\":[64,32]}");
    }
    json_decref(settings);
    free(path);
    return ok;
}

bool world_has_settings(const char *folder) {
    Size size = {0, 0};
    Report *report = report_new(folder, 1);
    read_stated_size(folder, &size, report, &(Error){0});
    report_free(report);
    return size.w > 0;
}

static void refuse_misfits(WorldIndex *index, bool is_stated, Report *report) {
    Size size = index->chunk_size;
    for (size_t i = 0; i < index->count; i++) {
        const WorldChunk *chunk = &index->chunks[i];
        if (chunk->drawn.w > size.w || chunk->drawn.h > size.h) {
            char *message = string_format(
                "this chunk is %dx%d, but %s %dx%d", chunk->drawn.w, chunk->drawn.h,
                is_stated ? WORLD_SETTINGS " says" : "the rest fit in", size.w, size.h);
            explain_file(report, chunk->path, "chunk-size", message,
                         "trim it, or move what sticks out into the next chunk");
            free(message);
            index->has_misfit = true;
        }
    }
}

bool world_has_room_for(const WorldIndex *index, Point chunk) {
    return int_abs(chunk.x) < COORDINATE_LIMIT / index->chunk_size.w &&
           int_abs(chunk.y) < COORDINATE_LIMIT / index->chunk_size.h;
}

static void find_bounds(WorldIndex *index, Report *report) {
    Size size = index->chunk_size;
    Rect bounds = {0};
    for (size_t i = 0; i < index->count; i++) {
        const WorldChunk *chunk = &index->chunks[i];
        const char *excess = NULL;
        if (int_max(size.w, size.h) > WORLD_CHUNK_MAX_SIDE) {
            if (int_max(chunk->drawn.w, chunk->drawn.h) <= WORLD_CHUNK_MAX_SIDE) {
                continue;
            }
            excess = "a chunk has at most 4096 rows and 4096 columns";
        } else if (!world_has_room_for(index, chunk->index)) {
            excess = "a world ends 100,000,000 cells from (0, 0)";
        }
        if (excess) {
            explain_file(report, chunk->path, "too-large", excess, NULL);
            return;
        }
        bounds = rect_union(
            bounds, (Rect){chunk->index.x * size.w, chunk->index.y * size.h, size.w, size.h});
    }
    index->bounds = bounds;
}

static void fill_table(WorldIndex *index, Report *report) {
    for (size_t i = 0; i < index->count; i++) {
        const WorldChunk *chunk = &index->chunks[i];
        if (point_table_get(&index->table, chunk->index) != POINT_ABSENT) {
            char *message = string_format("this names the same chunk as %s", chunk[-1].path);
            explain_file(report, chunk->path, "chunk-name", message, "remove one of the two");
            free(message);
        }
        point_table_set(&index->table, chunk->index, (int32_t)i);
    }
}

static bool measure_all(const char *folder, WorldIndex *index, Inputs *inputs, Error *error) {
    Row row = {0};
    for (size_t i = 0; i < index->count; i++) {
        progress_update(folder, (int64_t)i, 2 * (int64_t)index->count);
        inputs_add(inputs, index->chunks[i].path);
        if (!world_chunk_measure(&index->chunks[i], &row, error)) {
            row_free(&row);
            return false;
        }
    }
    row_free(&row);
    return true;
}

bool world_index_read(const char *folder, WorldIndex *index, Report *report, Error *error) {
    *index = (WorldIndex){0};
    inputs_add(report_inputs(report), folder);
    bool ok = list_chunks(folder, index, error) &&
              read_stated_size(folder, &index->chunk_size, report, error) &&
              measure_all(folder, index, report_inputs(report), error);
    fill_table(index, report);
    if (ok && report_count(report, SEVERITY_ERROR) == 0) {
        bool is_stated = index->chunk_size.w > 0;
        if (!is_stated) {
            index->chunk_size = (Size){infer_side(index, 0), infer_side(index, 1)};
        }
        refuse_misfits(index, is_stated, report);
        find_bounds(index, report);
    }
    return ok;
}

void world_index_free(WorldIndex *index) {
    for (size_t i = 0; i < index->count; i++) {
        free(index->chunks[i].path);
    }
    free(index->chunks);
    point_table_free(&index->table);
    *index = (WorldIndex){0};
}
