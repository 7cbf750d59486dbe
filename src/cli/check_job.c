#include "cli/check_job.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/progress.h"
#include "cli/shipped.h"
#include "format/obx/file.h"
#include "format/world/index.h"

/* The folders being walked, so that a link back to one of them is not followed. */
typedef struct Ancestor {
    FileId id;
    const struct Ancestor *parent;
} Ancestor;

static void fail(CheckJob *job, const Error *error) {
    progress_clear();
    job->status = status_worst(job->status, error_print(error));
    job->totals.unreadable++;
    job->found++;
}

/* A shipped name is no stand-in here: a check must fail when the file that it was meant for is
 * gone, and --fix must not reach the installed maps. */
static void point_to_shipped_map(const char *path, Error *error) {
    char *shipped = shipped_map_path(path);
    if (shipped && strcmp(shipped, path) != 0) {
        Error cause = *error;
        error_set(error, cause.status,
                  "%s; to check the one that comes with obx, give its path: %s", cause.message,
                  shipped);
    }
    free(shipped);
}

static Report *examine(CheckJob *job, const char *path) {
    Report *report = report_new(path, job->limit);
    Error error;
    bool is_read = map_file_check(path, &job->map_options, !job->errors_only, report, &error);
    progress_clear();
    if (!is_read) {
        point_to_shipped_map(path, &error);
        fail(job, &error);
        report_free(report);
        return NULL;
    }
    return report;
}

static Report *repair(CheckJob *job, const char *path, Report *report) {
    if (report_count(report, SEVERITY_ERROR) == 0) {
        return report;
    }
    Repairs repairs;
    Error error;
    bool ok = map_file_fix(path, &repairs, &error);
    progress_clear();
    check_output_repairs(job->output, path, repairs);
    if (!ok) {
        job->status = status_worst(job->status, error_print(&error));
    }
    if (repairs.lines_removed + repairs.walls_added == 0) {
        return report;
    }
    report_free(report);
    return examine(job, path);
}

static void tell_faults(CheckJob *job, Report *report) {
    int64_t errors = report_count(report, SEVERITY_ERROR);
    int64_t warnings = report_count(report, SEVERITY_WARNING);
    job->totals.errors += errors;
    job->totals.warnings += warnings;
    if (errors > 0 || (job->strict && warnings > 0)) {
        job->totals.invalid++;
        job->status = status_worst(job->status, STATUS_INVALID);
    }
    check_output_report(job->output, report);
}

/* A tile map's reader has said much more by now. */
static void explain_plain_map(const char *path, Report *report) {
    if (map_file_format(path) != FORMAT_TILEMAP && report_count(report, SEVERITY_ERROR) == 0) {
        report_add(report,
                   &(Diagnostic){.severity = SEVERITY_NOTE,
                                 .code = "drawn",
                                 .file = path,
                                 .message = "the walls and the start are as they are drawn"});
    }
}

static void finish_map(CheckJob *job, const char *path, Report *report) {
    if (report && job->fix) {
        report = repair(job, path, report);
    }
    if (!report) {
        return;
    }
    if (job->map_options.explains) {
        explain_plain_map(path, report);
    }
    job->totals.maps++;
    tell_faults(job, report);
    report_free(report);
}

static void check_file(CheckJob *job, const char *path) {
    job->found++;
    finish_map(job, path, examine(job, path));
}

static void check_map(CheckJob *job, const char *path) {
    job->found++;
    if (file_is_folder(path)) {
        if (inputs_have(&job->worlds_of_chunks, path)) {
            return;
        }
        inputs_add(&job->worlds, path);
    }
    finish_map(job, path, examine(job, path));
}

/* A game's folder may hold isometric maps too, which must not fail it. */
static void check_tmx_in_folder(CheckJob *job, const char *path) {
    job->found++;
    Report *report = examine(job, path);
    if (report && report_has(report, "orientation")) {
        check_output_passed_over(job->output, report_get(report, 0));
        job->totals.passed_over++;
        report_free(report);
    } else {
        finish_map(job, path, report);
    }
}

static void warn_if_unread(CheckJob *job, const char *path) {
    Report *report = report_new(path, job->limit);
    if (map_file_doubt(path, report)) {
        progress_clear();
        tell_faults(job, report);
        /* A folder of nothing else must not pass. */
        job->found += job->strict;
    }
    report_free(report);
}

static void walk(CheckJob *job, const char *folder, const Ancestor *parent) {
    Ancestor self = {.parent = parent};
    Listing listing;
    Error error;
    file_id(folder, &self.id);
    for (; parent; parent = parent->parent) {
        if (file_id_equal(parent->id, self.id)) {
            return;
        }
    }
    if (!listing_read(folder, &listing, &error)) {
        fail(job, &error);
    }
    for (size_t i = 0; i < listing.count; i++) {
        char *path = path_join(folder, listing.names[i]);
        progress_update(folder, (int64_t)i, (int64_t)listing.count);
        bool is_map = map_file_is_map(path);
        if (is_map && !file_refuse_special(path, &error)) {
            fail(job, &error);
        } else if (is_map && path_has_extension(path, ".tmx")) {
            check_tmx_in_folder(job, path);
        } else if (is_map) {
            check_map(job, path);
        } else if (file_is_folder(path)) {
            walk(job, path, &self);
        } else {
            warn_if_unread(job, path);
        }
        free(path);
    }
    listing_free(&listing);
}

/* False if the folder is not meant as a world. */
static bool check_world_once(CheckJob *job, const char *folder) {
    if (inputs_have(&job->worlds, folder)) {
        return true;
    }
    if (inputs_have(&job->other_folders, folder)) {
        return false;
    }
    if (!world_is_world(folder) && !world_has_settings(folder)) {
        inputs_add(&job->other_folders, folder);
        return false;
    }
    check_map(job, folder);
    inputs_add(&job->worlds_of_chunks, folder);
    return true;
}

/* Alone, a chunk would be open at every seam. False if it is no chunk. */
static bool check_as_chunk(CheckJob *job, const char *path) {
    if (!obx_parse_chunk_name(path_name(path), &(Point){0}) || !file_exists(path)) {
        return false;
    }
    char *folder = path_folder(path);
    bool is_chunk = check_world_once(job, folder);
    free(folder);
    return is_chunk;
}

void check_job_take(CheckJob *job, const char *path) {
    if (job->stdin_name && strcmp(path, "-") == 0) {
        job->map_options.is_piped = true;
        check_map(job, job->stdin_name);
        job->map_options.is_piped = false;
    } else if (!file_is_folder(path)) {
        if (!check_as_chunk(job, path)) {
            check_file(job, path);
        }
    } else if (map_file_is_map(path)) {
        check_map(job, path);
    } else {
        int64_t before = job->found;
        walk(job, path, NULL);
        if (job->found == before) {
            Error error;
            error_set(&error, STATUS_TROUBLE, "%s is a folder with no maps in it", path);
            fail(job, &error);
        }
    }
}

void check_job_free(CheckJob *job) {
    inputs_free(&job->worlds);
    inputs_free(&job->worlds_of_chunks);
    inputs_free(&job->other_folders);
}
