#include "format/obx/file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/progress.h"
#include "format/obx/checker.h"

#define ROWS_BETWEEN_NEWS 64

static Place locate_in_file(const void *name, Point cell) {
    return (Place){name, cell.y + 1, cell.x + 1, cell};
}

bool obx_refuse_outright(const Reader *reader, const char *name, Report *report) {
    const char *kind = reader_foreign_kind(reader->bytes, reader->end);
    if (kind) {
        explain_foreign(report, name, kind);
    } else if (reader->at == reader->end) {
        explain_file(report, name, "empty-file", "the file is empty",
                     "the smallest map is three lines: 111, 1S1 and 111");
    }
    return kind || reader->at == reader->end;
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

static bool survey_reader(const char *name, Reader reader, int64_t size, Survey *survey,
                          Error *error) {
    bool ok = true;
    if (reader.failure || !obx_refuse_outright(&reader, name, survey->report)) {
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
    return survey_reader(name, reader_from_bytes(bytes, length), 0, survey, error);
}

bool obx_survey_file(const char *path, Survey *survey, Error *error) {
    inputs_add(report_inputs(survey->report), path);
    if (strcmp(path, "-") == 0) {
        return survey_reader(path, reader_from_descriptor(STDIN_FILENO), 0, survey, error);
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return error_from_errno(error, "read", path);
    }
    if (!path_has_extension(path, ".obx")) {
        explain_file(survey->report, path, "extension", "the name does not end in .obx",
                     "rename it; a JSON tile map ends in .json or .tmj");
    }
    struct stat status = {0};
    fstat(descriptor, &status);
    bool ok =
        survey_reader(path, reader_from_descriptor(descriptor), status.st_size, survey, error);
    close(descriptor);
    return ok;
}
