#include <stdlib.h>

#include "base/memory.h"
#include "base/progress.h"
#include "format/obx/checker.h"
#include "format/obx/file.h"
#include "format/world/world.h"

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
} Strand;

typedef struct {
    WorldIndex *index;
    Report *report;
    Axis columns, rows;
    Checker *checker;
    Row part;
} Weave;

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
        for (bool is_gap_shown = false; last < used[i]; is_gap_shown = !keeps_gaps) {
            last = is_gap_shown ? used[i] : last + 1;
            axis.coordinates[axis.count++] = last;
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
    const Weave *weave = self;
    Size size = weave->index->chunk_size;
    Point at = {weave->columns.coordinates[cell.x / size.w],
                weave->rows.coordinates[cell.y / size.h]};
    return place_in(weave->index, &weave->index->chunks[point_table_get(&weave->index->table, at)],
                    (Point){cell.x % size.w, cell.y % size.h});
}

static void report_empty_line(Weave *weave, const WorldChunk *chunk, int32_t y) {
    explain_empty_lines(weave->report, place_in(weave->index, chunk, (Point){0, y}), 1,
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

static void weave_row(Weave *weave, Strand *strands, size_t count, int32_t y) {
    int32_t width = weave->index->chunk_size.w;
    Row *row = checker_row(weave->checker);
    row_reset(row, count > 0 ? (size_t)strands[count - 1].x + (size_t)width : 0);
    for (size_t i = 0; i < count; i++) {
        if (reader_next(&strands[i].reader, &weave->part) != READ_ROW) {
            continue;
        }
        strands[i].chunk->hash += world_row_hash(&weave->part, y);
        if (weave->part.length == 0) {
            report_empty_line(weave, strands[i].chunk, y);
            fill_as_wall(&weave->part, width);
        }
        row_paste(row, strands[i].x, &weave->part, int_min(weave->part.length, width));
    }
    checker_advance(weave->checker, false);
}

static void report_overhang(Weave *weave, Strand *strand) {
    for (int32_t y = weave->index->chunk_size.h;
         y <= OBX_MAX_SIDE && reader_next(&strand->reader, &weave->part) == READ_ROW; y++) {
        if (weave->part.length == 0) {
            report_empty_line(weave, strand->chunk, y);
        }
    }
}

static bool weave_band(Weave *weave, WorldChunk *chunks, size_t count, Error *error) {
    Size size = weave->index->chunk_size;
    Strand *strands = memory_new(count, sizeof(Strand));
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        strands[i] =
            (Strand){&chunks[i], {0}, slot_on(&weave->columns, chunks[i].index.x) * size.w};
        chunks[i].hash = 0;
        ok = world_chunk_open(&chunks[i], &strands[i].reader, error);
        if (ok && obx_refuse_outright(&strands[i].reader, chunks[i].path, weave->report)) {
            strands[i].reader.at = strands[i].reader.end;
        }
    }
    for (int32_t y = 0; ok && y < size.h; y++) {
        weave_row(weave, strands, count, y);
    }
    for (size_t i = 0; i < count; i++) {
        if (ok) {
            report_overhang(weave, &strands[i]);
        }
        reader_free(&strands[i].reader);
    }
    free(strands);
    return ok;
}

static bool weave_all(Weave *weave, const char *folder, Survey *survey, Error *error) {
    WorldIndex *index = weave->index;
    size_t first = 0;
    for (int32_t band = 0; band < weave->rows.count; band++) {
        size_t end = first;
        while (end < index->count && index->chunks[end].index.y == weave->rows.coordinates[band]) {
            end++;
        }
        progress_update(folder, (int64_t)(index->count + first), 2 * (int64_t)index->count);
        if (!weave_band(weave, index->chunks + first, end - first, error)) {
            return false;
        }
        first = end;
    }
    checker_finish(weave->checker, folder);
    survey->has_start = checker_start(weave->checker, &survey->start);
    if (survey->has_start) {
        survey->start = locate(weave, survey->start).cell;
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
    Weave weave = {.index = index,
                   .report = survey->report,
                   .columns = make_axis(index, true, wants_grids),
                   .rows = make_axis(index, false, wants_grids)};
    weave.checker = checker_new((CheckerPlan){.report = survey->report,
                                              .locate = locate,
                                              .self = &weave,
                                              .finds_leaks = !index->has_misfit,
                                              .finds_pockets = survey->finds_pockets,
                                              .cells = survey->cells,
                                              .faults = survey->faults});
    bool ok = true;
    if (weave.columns.count > WIDTH_LIMIT / index->chunk_size.w) {
        explain_file(survey->report, folder, "too-large",
                     "a world's columns of chunks come to at most 4,194,304 cells", NULL);
    } else {
        ok = weave_all(&weave, folder, survey, error);
    }
    report_set_map(survey->report, survey->bounds, survey->has_start ? &survey->start : NULL);
    checker_free(weave.checker);
    row_free(&weave.part);
    free(weave.columns.coordinates);
    free(weave.rows.coordinates);
    return ok;
}
