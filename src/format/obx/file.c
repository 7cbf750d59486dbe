#include "format/obx/file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/progress.h"
#include "base/words.h"
#include "format/obx/checker.h"
#include "format/obx/refusal.h"

#define ROWS_BETWEEN_NEWS 64

bool obx_is_map(const char *path) {
    return path_has_extension(path, ".obx");
}

static bool is_integer(const char *word) {
    word += *word == '-';
    return *word && !word[strspn(word, "0123456789")];
}

/* A number too large to hold is still a chunk's name; the bounds refuse it later. */
static int32_t read_coordinate(const char *word) {
    int32_t value;
    return word_to_int(word, -COORDINATE_LIMIT, COORDINATE_LIMIT, &value) ? value
                                                                          : COORDINATE_LIMIT;
}

bool obx_parse_chunk_name(const char *name, Point *index) {
    if (!path_has_extension(name, ".obx")) {
        return false;
    }
    char *x = string_format("%.*s", (int)(strlen(name) - strlen(".obx")), name);
    char *y = x;
    strsep(&y, "_");
    bool ok = y && is_integer(x) && is_integer(y);
    if (ok) {
        *index = (Point){read_coordinate(x), read_coordinate(y)};
    }
    free(x);
    return ok;
}

static Place locate_in_file(const void *name, Point cell) {
    return (Place){name, cell.y + 1, cell.x + 1, cell};
}

static void explain_too_large(Report *report, const char *name, bool is_wide, int32_t line) {
    char *message = is_wide ? string_format("line %d has more than %d columns", line, OBX_MAX_SIDE)
                            : string_format("the map has more than %d rows", OBX_MAX_SIDE);
    explain_file(report, name, "too-large", message,
                 "a larger map can be a world: a folder of chunks named X_Y.obx");
    free(message);
}

static void flush_empty_lines(const char *name, Survey *survey, int32_t *count, bool at_end) {
    if (*count > 0) {
        Point first = {0, survey->bounds.h - *count};
        explain_empty_lines(survey->report, locate_in_file(name, first), *count, at_end);
        *count = 0;
    }
}

static ReadResult check_rows(const char *name, Reader *reader, int64_t size, Checker *checker,
                             Survey *survey) {
    int32_t empty_lines = 0;
    ReadResult result;
    while ((result = reader_next(reader, checker_row(checker))) == READ_ROW &&
           survey->bounds.h < OBX_MAX_SIDE) {
        int32_t length = checker_row(checker)->length;
        if (length > 0) {
            flush_empty_lines(name, survey, &empty_lines, false);
        }
        empty_lines += length == 0;
        checker_advance(checker, length == 0);
        survey->bounds.w = int_max(survey->bounds.w, length);
        if (++survey->bounds.h % ROWS_BETWEEN_NEWS == 0) {
            progress_update(name, reader->bytes_read, size);
        }
    }
    if (result == READ_END) {
        flush_empty_lines(name, survey, &empty_lines, true);
        checker_finish(checker, name);
        survey->is_whole = true;
    } else if (result != READ_FAILED) {
        explain_too_large(survey->report, name, result == READ_TOO_WIDE, survey->bounds.h + 1);
    }
    return result;
}

static bool survey_reader(const char *name, bool is_misnamed, Reader reader, int64_t size,
                          Survey *survey, Error *error) {
    bool ok = true;
    if (reader.failure || !obx_refuse_at_a_glance(&reader, name, is_misnamed, survey->report)) {
        Checker *checker = checker_new((CheckerPlan){.report = survey->report,
                                                     .locate = locate_in_file,
                                                     .self = name,
                                                     .finds_leaks = true,
                                                     .finds_pockets = survey->finds_pockets,
                                                     .cells = survey->cells,
                                                     .faults = survey->faults});
        ok = check_rows(name, &reader, size, checker, survey) != READ_FAILED ||
             error_from_errno(error, "read", name);
        survey->has_start = checker_start(checker, &survey->start);
        checker_free(checker);
    }
    report_set_map(survey->report, survey->bounds, survey->has_start ? &survey->start : NULL);
    reader_free(&reader);
    return ok;
}

bool obx_survey_bytes(const char *name, const char *bytes, size_t length, Survey *survey,
                      Error *error) {
    return survey_reader(name, false, reader_from_bytes(bytes, length), 0, survey, error);
}

bool obx_survey_file(const char *path, Survey *survey, Error *error) {
    bool is_piped = survey->is_piped || strcmp(path, "-") == 0;
    inputs_add(report_inputs(survey->report), is_piped ? "-" : path);
    if (is_piped) {
        bool is_misnamed = strchr(path_name(path), '.') && !obx_is_map(path);
        return survey_reader(path, is_misnamed, reader_from_descriptor(STDIN_FILENO), 0, survey,
                             error);
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return error_from_errno(error, "read", path);
    }
    struct stat status = {0};
    fstat(descriptor, &status);
    bool ok = survey_reader(path, !obx_is_map(path), reader_from_descriptor(descriptor),
                            status.st_size, survey, error);
    close(descriptor);
    return ok;
}

/* Takes the survey's cells over. */
static Map *map_if_valid(bool is_read, const Survey *survey) {
    if (is_read && report_count(survey->report, SEVERITY_ERROR) == 0) {
        return map_from_grid(survey->cells, survey->start);
    }
    grid_free(survey->cells);
    return NULL;
}

Map *obx_open(const char *path, const MapOptions *options, Report *report, Error *error) {
    (void)options;
    Grid cells = {0};
    Survey survey = {.report = report, .cells = &cells};
    return map_if_valid(obx_survey_file(path, &survey, error), &survey);
}

Map *obx_parse(const char *name, const Text *text, Report *report) {
    Grid cells = {0};
    Survey survey = {.report = report, .cells = &cells};
    bool is_read = obx_survey_bytes(name, text_string(text), text->length, &survey, &(Error){0});
    return map_if_valid(is_read, &survey);
}
