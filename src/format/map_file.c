#include "format/map_file.h"

#include "format/obx/file.h"
#include "format/readers.h"

MapFormat map_file_format(const char *path) {
    return map_reader_for(path)->format;
}

bool map_file_is_map(const char *path) {
    return map_reader_for(path)->is_map(path);
}

bool map_file_doubt(const char *path, Report *report) {
    const MapReader *reader = map_reader_for(path);
    return reader->doubt && reader->doubt(path, report);
}

bool map_file_refuse(const char *path, Error *error) {
    return error_set(error, STATUS_INVALID, "%s is not a valid map", path);
}

bool map_file_check(const char *path, const MapOptions *options, bool finds_pockets, Report *report,
                    Error *error) {
    const MapReader *reader = map_reader_for(path);
    Survey survey = {
        .report = report, .finds_pockets = finds_pockets, .is_piped = options->is_piped};
    if (reader->format == FORMAT_TXT) {
        /* Here it is a misnamed .obx file. */
        return obx_survey_file(path, &survey, error);
    }
    if (reader->survey) {
        return reader->survey(path, &survey, error);
    }
    error->status = STATUS_OK;
    map_free(reader->open(path, options, report, error));
    return error->status == STATUS_OK;
}

bool map_file_fix(const char *path, Repairs *repairs, Error *error) {
    const MapReader *reader = map_reader_for(path);
    *repairs = (Repairs){0};
    return !reader->fix || !reader->is_map(path) || reader->fix(path, repairs, error);
}

Map *map_file_open(const char *path, const MapOptions *options, Report *report, Error *error) {
    error->status = STATUS_OK;
    Map *map = map_reader_for(path)->open(path, options, report, error);
    if (map) {
        inputs_add_all(&map->inputs, report_inputs(report));
    } else if (error->status == STATUS_OK) {
        map_file_refuse(path, error);
    }
    return map;
}

Map *map_file_load(const char *path, const MapOptions *options, Error *error) {
    Report *report = report_new(path, REPORT_DEFAULT_LIMIT);
    Map *map = map_file_open(path, options, report, error);
    report_free(report);
    return map;
}

Map *map_file_parse(const char *name, const Text *text, Report *report, Error *error) {
    Map *map = obx_parse(name, text, report);
    if (!map) {
        map_file_refuse(name, error);
    }
    return map;
}
