#include "format/map_faults.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/readers.h"
#include "map/flood.h"

static bool read_opened(const char *path, const MapOptions *options, MapFaults *faults,
                        Report *report, Error *error) {
    Map *map = faults->opened = map_file_open(path, options, report, error);
    if (!map) {
        return false;
    }
    Rect bounds = faults->bounds = map->bounds;
    faults->start = point_sub(map->start, (Point){bounds.x, bounds.y});
    faults->has_start = true;
    Tile *tiles = memory_new((size_t)bounds.w, sizeof(Tile));
    for (int32_t y = bounds.y; y < bounds.y + bounds.h; y++) {
        Rect row = {bounds.x, y, bounds.w, 1};
        map_focus(map, &row, 1);
        map_read(map, row, tiles);
        grid_add_tiles(&faults->cells, tiles, bounds.w);
    }
    free(tiles);
    return true;
}

bool map_faults_read(const char *path, const MapOptions *options, MapFaults *faults, Report *report,
                     Error *error) {
    *faults = (MapFaults){0};
    const MapReader *reader = map_reader_for(path);
    if (!reader->survey) {
        return read_opened(path, options, faults, report, error);
    }
    Survey survey = {.report = report, .cells = &faults->cells, .faults = &faults->faults};
    if (!reader->survey(path, &survey, error)) {
        return false;
    }
    faults->bounds = survey.bounds;
    faults->start = point_sub(survey.start, (Point){survey.bounds.x, survey.bounds.y});
    faults->has_start = survey.has_start;
    return (survey.is_whole && !rect_is_empty(survey.bounds)) || map_file_refuse(path, error);
}

Grid map_faults_unreachable(const MapFaults *faults) {
    if (!faults->has_start) {
        return (Grid){0};
    }
    Grid marks = grid_copy(&faults->cells, (Rect){0, 0, faults->bounds.w, faults->bounds.h});
    flood_mark_reachable(&marks, faults->start);
    for (int32_t y = 0; y < marks.size.h; y++) {
        for (size_t i = 0; i < grid_words(marks.size.w); i++) {
            marks.rows[y].floor[i] &= ~marks.rows[y].wall[i];
            marks.rows[y].wall[i] = 0;
        }
    }
    return marks;
}

bool map_faults_cell(const char *path, const Diagnostic *diagnostic, Point *cell) {
    MapFormat format = map_file_format(path);
    if (format == FORMAT_WORLD) {
        *cell = diagnostic->cell;
        return diagnostic->line > 0 && path_has_extension(diagnostic->file, ".obx");
    }
    *cell = (Point){diagnostic->column - 1, diagnostic->line - 1};
    return diagnostic->line > 0 && (format == FORMAT_OBX || format == FORMAT_TXT);
}

void map_faults_free(MapFaults *faults) {
    grid_free(&faults->cells);
    grid_free(&faults->faults);
    map_free(faults->opened);
    *faults = (MapFaults){0};
}
