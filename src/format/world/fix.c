#include "format/world/fix.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/progress.h"
#include "format/obx/fix.h"
#include "format/obx/mend.h"
#include "format/world/index.h"

typedef struct {
    const char *folder;
    WorldIndex index;
    Grid *cells; /* of each chunk of the index */
    Repairs *repairs;
    Error *error;
} Fixer;

/* The file behind it may be no map, or stand for a second chunk as well. */
static bool links_to_another_name(const char *path) {
    char *real = realpath(path, NULL);
    bool differs = real && strcmp(path_name(real), path_name(path)) != 0;
    free(real);
    return differs;
}

/* An empty line counts as wall, as it does in the check. False at a bad character. */
static bool read_cells(const Text *text, Size size, Grid *cells) {
    Reader reader = reader_from_bytes(text_string(text), text->length);
    Row row = {0};
    Tile *tiles = memory_new((size_t)size.w, sizeof(Tile));
    bool is_clean = reader.at + strspn(text_string(text) + reader.at, OBX_BYTES) == text->length;
    while (cells->size.h < size.h && reader_next(&reader, &row) == READ_ROW) {
        int32_t length = row.length == 0 ? size.w : int_min(row.length, size.w);
        for (int32_t x = 0; x < length; x++) {
            tiles[x] = row.length == 0 ? TILE_WALL : world_row_tile(&row, x);
        }
        grid_add_tiles(cells, tiles, length);
    }
    free(tiles);
    row_free(&row);
    reader_free(&reader);
    return is_clean;
}

static bool trim_and_load(Fixer *fixer, const char *path, Grid *cells) {
    if (links_to_another_name(path)) {
        fixer->repairs->left = "a chunk is a link to another file, so no wall was added";
        return true;
    }
    Text text = {0};
    bool ok = obx_fix_read(path, &text, fixer->error);
    if (ok && obx_fix_objection(&text)) {
        fixer->repairs->left = FIX_BAD_CHARACTER;
    } else if (ok) {
        Repairs made = {.lines_removed = mend_trim_empty_lines(&text, false)};
        ok = obx_fix_write(path, &text, made, fixer->repairs, fixer->error);
        if (!read_cells(&text, fixer->index.chunk_size, cells)) {
            fixer->repairs->left = FIX_BAD_CHARACTER;
        }
    }
    text_free(&text);
    return ok;
}

/* The cells of the chunk at `at`, whether or not it exists, and the ring of cells around them. */
static Grid surroundings(const Fixer *fixer, Point at) {
    Size size = fixer->index.chunk_size;
    Rect ring = rect_grow((Rect){0, 0, size.w, size.h}, 1);
    Grid window = grid_copy(&(Grid){0}, ring);
    for (int32_t y = -1; y <= 1; y++) {
        for (int32_t x = -1; x <= 1; x++) {
            int32_t slot = point_table_get(&fixer->index.table, point_add(at, (Point){x, y}));
            if (slot != POINT_ABSENT) {
                grid_overlay(&window, &fixer->cells[slot], (Point){x * size.w + 1, y * size.h + 1});
            }
        }
    }
    return window;
}

static bool write_walls(Fixer *fixer, Point at, const Grid *missing, Rect area) {
    int32_t slot = point_table_get(&fixer->index.table, at);
    bool is_new = slot == POINT_ABSENT;
    char *path = is_new ? string_format("%s/%d_%d.obx", fixer->folder, at.x, at.y)
                        : string_clone(fixer->index.chunks[slot].path);
    Text text = {0};
    bool ok = is_new || obx_fix_read(path, &text, fixer->error);
    if (ok) {
        Point corner = {area.x, area.y};
        Repairs made = {.walls_added = mend_add_walls(&text, missing, area, corner)};
        ok = obx_fix_write(path, &text, made, fixer->repairs, fixer->error);
    }
    text_free(&text);
    free(path);
    return ok;
}

static bool close_chunk(Fixer *fixer, Point at) {
    Size size = fixer->index.chunk_size;
    Grid window = surroundings(fixer, at);
    Grid missing = mend_find_missing_walls(&window);
    Rect area = {2, 2, size.w, size.h}; /* inside the ring and the margin */
    bool ok = !mend_has_missing(&missing, area) || write_walls(fixer, at, &missing, area);
    grid_free(&missing);
    grid_free(&window);
    return ok;
}

/* The chunk and those of its eight neighbours that are not yet `closed`. */
static bool close_around(Fixer *fixer, Point middle, PointTable *closed) {
    for (int32_t i = 0; i < 9; i++) {
        Point at = {middle.x + i % 3 - 1, middle.y + i / 3 - 1};
        if (point_table_get(closed, at) != POINT_ABSENT || !world_has_room_for(&fixer->index, at)) {
            continue;
        }
        point_table_set(closed, at, 0);
        if (!close_chunk(fixer, at)) {
            return false;
        }
    }
    return true;
}

static bool repair(Fixer *fixer, PointTable *closed) {
    const WorldIndex *index = &fixer->index;
    for (size_t i = 0; i < index->count; i++) {
        if (!trim_and_load(fixer, index->chunks[i].path, &fixer->cells[i])) {
            return false;
        }
    }
    if (fixer->repairs->left) {
        return true;
    }
    if (index->has_misfit) {
        fixer->repairs->left = "the size of its chunks is in doubt, so no wall was added";
        return true;
    }
    for (size_t i = 0; i < index->count; i++) {
        progress_update(fixer->folder, (int64_t)i, (int64_t)index->count);
        if (!close_around(fixer, index->chunks[i].index, closed)) {
            return false;
        }
    }
    return true;
}

bool world_fix(const char *folder, Repairs *repairs, Error *error) {
    Fixer fixer = {.folder = folder, .repairs = repairs, .error = error};
    PointTable closed = {0};
    Report *report = report_new(folder, 1);
    bool ok = world_index_read(folder, &fixer.index, report, error);
    fixer.cells = memory_new(fixer.index.count, sizeof(Grid));
    if (ok && rect_is_empty(fixer.index.bounds)) {
        repairs->left = "the names or the size of its chunks must be put right first";
    } else if (ok) {
        ok = repair(&fixer, &closed);
    }
    for (size_t i = 0; i < fixer.index.count; i++) {
        grid_free(&fixer.cells[i]);
    }
    free(fixer.cells);
    point_table_free(&closed);
    world_index_free(&fixer.index);
    report_free(report);
    return ok;
}
