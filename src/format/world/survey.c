#include "format/world/survey.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/progress.h"
#include "format/obx/checker.h"
#include "format/obx/refusal.h"

/* Of the chunk columns side by side. */
#define WIDTH_LIMIT (1 << 22)

/* The chunk coordinates in use along one axis. A gap between them shrinks to one empty slot, so
 * that the work does not depend on how far apart the chunks are. */
typedef struct {
    int32_t *coordinates;
    int32_t count;
} Axis;

typedef struct {
    WorldChunk *chunk;
    Reader reader;
    int32_t x;
} OpenChunk;

typedef struct {
    WorldIndex *index;
    Report *report;
    Axis columns, rows;
    Checker *checker;
    Row part;
} WorldCheck;

static int compare_ints(const void *left, const void *right) {
    return *(const int32_t *)left - *(const int32_t *)right;
}

static Axis make_axis(const WorldIndex *index, bool is_x, bool keeps_gaps) {
    int32_t *used = memory_new(index->count, sizeof(int32_t));
    for (size_t i = 0; i < index->count; i++) {
        used[i] = is_x ? index->chunks[i].index.x : index->chunks[i].index.y;
    }
    qsort(used, index->count, sizeof(int32_t), compare_ints);
    size_t most = keeps_gaps ? (size_t)(used[index->count - 1] - used[0]) + 1 : 2 * index->count;
    Axis axis = {memory_new(most, sizeof(int32_t)), 0};
    int32_t last = used[0] - 1;
    for (size_t i = 0; i < index->count; i++) {
        if (!keeps_gaps && used[i] > last + 1) {
            axis.coordinates[axis.count++] = last + 1;
            last = used[i] - 1;
        }
        while (last < used[i]) {
            axis.coordinates[axis.count++] = ++last;
        }
    }
    free(used);
    return axis;
}

static int32_t slot_on(const Axis *axis, int32_t coordinate) {
    const int32_t *found =
        bsearch(&coordinate, axis->coordinates, (size_t)axis->count, sizeof(int32_t), compare_ints);
    return (int32_t)(found - axis->coordinates);
}

static Place place_in(const WorldIndex *index, const WorldChunk *chunk, Point inner) {
    Point corner = {chunk->index.x * index->chunk_size.w, chunk->index.y * index->chunk_size.h};
    return (Place){chunk->path, inner.y + 1, inner.x + 1, point_add(corner, inner)};
}

static Place locate(const void *self, Point cell) {
    const WorldCheck *check = self;
    Size size = check->index->chunk_size;
    Point at = {check->columns.coordinates[cell.x / size.w],
                check->rows.coordinates[cell.y / size.h]};
    return place_in(check->index, &check->index->chunks[point_table_get(&check->index->table, at)],
                    (Point){cell.x % size.w, cell.y % size.h});
}

static void report_empty_line(WorldCheck *check, const WorldChunk *chunk, int32_t y) {
    explain_empty_lines(check->report, place_in(check->index, chunk, (Point){0, y}), 1,
                        y >= chunk->drawn.h);
}

/* An empty line is neither floor nor void, across its own chunk. */
static void fill_as_wall(Row *row, int32_t width) {
    row_reset(row, (size_t)width);
    for (int32_t x = 0; x < width; x += WORD_BITS) {
        row->solid[x / WORD_BITS] = bits_between(0, width - x);
    }
    row->length = width;
}

static void check_row(WorldCheck *check, OpenChunk *band, size_t count, int32_t y) {
    int32_t width = check->index->chunk_size.w;
    Row *row = checker_row(check->checker);
    row_reset(row, count > 0 ? (size_t)band[count - 1].x + (size_t)width : 0);
    for (size_t i = 0; i < count; i++) {
        if (reader_next(&band[i].reader, &check->part) != READ_ROW) {
            continue;
        }
        band[i].chunk->hash += world_row_hash(&check->part, y);
        if (check->part.length == 0) {
            report_empty_line(check, band[i].chunk, y);
            fill_as_wall(&check->part, width);
        }
        row_paste(row, band[i].x, &check->part, int_min(check->part.length, width));
    }
    checker_advance(check->checker, false);
}

static void report_overhang(WorldCheck *check, OpenChunk *open) {
    for (int32_t y = check->index->chunk_size.h;
         y <= OBX_MAX_SIDE && reader_next(&open->reader, &check->part) == READ_ROW; y++) {
        if (check->part.length == 0) {
            report_empty_line(check, open->chunk, y);
        }
    }
}

static bool open_band(WorldCheck *check, WorldChunk *chunks, OpenChunk *band, size_t count,
                      Error *error) {
    for (size_t i = 0; i < count; i++) {
        int32_t x = slot_on(&check->columns, chunks[i].index.x) * check->index->chunk_size.w;
        band[i] = (OpenChunk){.chunk = &chunks[i], .x = x};
        chunks[i].hash = 0;
        if (!world_chunk_open(&chunks[i], &band[i].reader, error)) {
            return false;
        }
        if (obx_refuse_outright(&band[i].reader, chunks[i].path, check->report)) {
            band[i].reader.at = band[i].reader.end;
        }
    }
    return true;
}

static bool check_band(WorldCheck *check, WorldChunk *chunks, size_t count, Error *error) {
    OpenChunk *band = memory_new(count, sizeof(OpenChunk));
    bool ok = open_band(check, chunks, band, count, error);
    if (ok) {
        for (int32_t y = 0; y < check->index->chunk_size.h; y++) {
            check_row(check, band, count, y);
        }
        for (size_t i = 0; i < count; i++) {
            report_overhang(check, &band[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        reader_free(&band[i].reader);
    }
    free(band);
    return ok;
}

static bool check_bands(WorldCheck *check, const char *folder, Survey *survey, Error *error) {
    WorldIndex *index = check->index;
    size_t first = 0;
    for (int32_t band = 0; band < check->rows.count; band++) {
        size_t end = first;
        while (end < index->count && index->chunks[end].index.y == check->rows.coordinates[band]) {
            end++;
        }
        progress_update(folder, (int64_t)(index->count + first), 2 * (int64_t)index->count);
        if (!check_band(check, index->chunks + first, end - first, error)) {
            return false;
        }
        first = end;
    }
    checker_finish(check->checker, folder);
    survey->has_start = checker_start(check->checker, &survey->start);
    if (survey->has_start) {
        survey->start = locate(check, survey->start).cell;
    }
    survey->is_whole = true;
    return true;
}

bool world_survey(const char *folder, WorldIndex *index, Survey *survey, Error *error) {
    survey->bounds = index->bounds;
    if (rect_is_empty(index->bounds)) {
        return true;
    }
    bool wants_grids = survey->cells || survey->faults;
    if (wants_grids && int_max(index->bounds.w, index->bounds.h) > OBX_MAX_SIDE) {
        return error_set(error, STATUS_INVALID, "%s is %dx%d cells; the limit here is %d each way",
                         folder, index->bounds.w, index->bounds.h, OBX_MAX_SIDE);
    }
    WorldCheck check = {.index = index,
                        .report = survey->report,
                        .columns = make_axis(index, true, wants_grids),
                        .rows = make_axis(index, false, wants_grids)};
    check.checker = checker_new((CheckerPlan){.report = survey->report,
                                              .locate = locate,
                                              .self = &check,
                                              .finds_leaks = !index->has_misfit,
                                              .finds_pockets = survey->finds_pockets,
                                              .cells = survey->cells,
                                              .faults = survey->faults});
    bool ok = true;
    if (check.columns.count > WIDTH_LIMIT / index->chunk_size.w) {
        explain_file(survey->report, folder, "too-large",
                     "a world's columns of chunks come to at most 4,194,304 cells", NULL);
    } else {
        ok = check_bands(&check, folder, survey, error);
    }
    report_set_map(survey->report, survey->bounds, survey->has_start ? &survey->start : NULL);
    checker_free(check.checker);
    row_free(&check.part);
    free(check.columns.coordinates);
    free(check.rows.coordinates);
    return ok;
}

bool world_survey_folder(const char *folder, Survey *survey, Error *error) {
    WorldIndex index;
    bool ok = world_index_read(folder, &index, survey->report, error) &&
              world_survey(folder, &index, survey, error);
    world_index_free(&index);
    return ok;
}
