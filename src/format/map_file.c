#include "format/map_file.h"

#include "base/file.h"
#include "base/ink.h"
#include "base/progress.h"
#include "format/obx/file.h"
#include "format/tilemap/tilemap.h"
#include "format/world/world.h"

MapFormat map_file_format(const char *path) {
    if (file_is_folder(path)) {
        return FORMAT_WORLD;
    }
    bool is_tiled = path_has_extension(path, ".json") || path_has_extension(path, ".tmj") ||
                    path_has_extension(path, ".tmx");
    return is_tiled ? FORMAT_TILEMAP : FORMAT_OBX;
}

bool map_file_is_map(const char *path) {
    switch (map_file_format(path)) {
    case FORMAT_WORLD:
        return world_is_world(path);
    case FORMAT_TILEMAP:
        return tilemap_is_map(path);
    default:
        return path_has_extension(path, ".obx");
    }
}

static bool is_valid(const char *path, const Report *report, Error *error) {
    return report_count(report, SEVERITY_ERROR) == 0 ||
           error_set(error, STATUS_INVALID, "%s is not a valid map", path);
}

bool map_file_check(const char *path, const MapOptions *options, bool finds_pockets, Report *report,
                    Error *error) {
    if (map_file_format(path) != FORMAT_TILEMAP) {
        return survey_path(path, &(Survey){.report = report, .finds_pockets = finds_pockets},
                           error);
    }
    Map *map = tilemap_open(path, options, report, error);
    bool is_read = map || error->status == STATUS_INVALID;
    map_free(map);
    return is_read;
}

static Map *open_world(const char *path, Report *report, Error *error) {
    WorldIndex index;
    Survey survey = {.report = report};
    bool ok = world_index_read(path, &index, report, error) &&
              world_survey(path, &index, &survey, error) && is_valid(path, report, error);
    Map *map = ok ? world_map(&index, survey.start) : NULL;
    world_index_free(&index);
    return map;
}

/* From `text`, unless that is NULL. */
static Map *open_obx(const char *path, const Text *text, Report *report, Error *error) {
    Grid cells = {0};
    Survey survey = {.report = report, .cells = &cells};
    bool is_read = text ? obx_survey_bytes(path, text_string(text), text->length, &survey, error)
                        : obx_survey_file(path, &survey, error);
    Map *map =
        is_read && is_valid(path, report, error) ? map_from_grid(&cells, survey.start) : NULL;
    grid_free(&cells);
    return map;
}

static Map *open_any(const char *path, const MapOptions *options, Report *report, Error *error) {
    switch (map_file_format(path)) {
    case FORMAT_WORLD:
        return open_world(path, report, error);
    case FORMAT_TILEMAP:
        return tilemap_open(path, options, report, error);
    default:
        return open_obx(path, NULL, report, error);
    }
}

Map *map_file_open(const char *path, const MapOptions *options, Report *report, Error *error) {
    Map *map = open_any(path, options, report, error);
    if (map) {
        inputs_add_all(&map->inputs, report_inputs(report));
    }
    return map;
}

static Map *explain_failure(Map *map, Report *report) {
    if (!map) {
        progress_clear();
        report_print_text(report, stderr, ink_is_wanted(stderr));
    }
    report_free(report);
    return map;
}

Map *map_file_load(const char *path, const MapOptions *options, Error *error) {
    Report *report = report_new(path, REPORT_DEFAULT_LIMIT);
    return explain_failure(map_file_open(path, options, report, error), report);
}

Map *map_file_parse(const char *name, const Text *text, Error *error) {
    Report *report = report_new(name, REPORT_DEFAULT_LIMIT);
    return explain_failure(open_obx(name, text, report, error), report);
}
