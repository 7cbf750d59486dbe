/* obx check: reports the faults of maps, and of every map below a folder. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/ink.h"
#include "base/inputs.h"
#include "base/progress.h"
#include "base/words.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "format/map_file.h"
#include "format/obx/file.h"
#include "format/world/index.h"

typedef struct {
    MapOptions map_options;
    bool json, strict, errors_only, fix, quiet;
    int32_t limit;

    Status status;
    int64_t maps, invalid, unreadable, errors, warnings;
    int64_t found;                   /* maps met, whether or not they could be read */
    Inputs worlds, worlds_of_chunks; /* checked as folders, and because a chunk was named */
    Inputs other_folders;            /* known to be no world */
} Job;

/* The folders being walked, so that a link back to one of them is not followed. */
typedef struct Ancestor {
    FileId id;
    const struct Ancestor *parent;
} Ancestor;

static const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

static void fail(Job *job, const Error *error) {
    progress_clear();
    job->status = status_worst(job->status, error_print(error));
    job->unreadable++;
    job->found++;
}

static void tell_repairs(const Job *job, const char *path, Repairs repairs) {
    FILE *stream = job->json ? stderr : stdout;
    if (repairs.lines_removed > 0) {
        text_print_line(stream, "%s: fixed: removed %" PRId64 " empty line%s", path,
                        repairs.lines_removed, plural(repairs.lines_removed));
    }
    if (repairs.walls_added > 0) {
        text_print_line(stream, "%s: fixed: added %" PRId64 " wall%s%s%s", path,
                        repairs.walls_added, plural(repairs.walls_added),
                        repairs.shift.x ? ", with a new column on the left" : "",
                        repairs.shift.y ? ", with a new row on top" : "");
    }
    if (repairs.left) {
        text_print_line(stream, "%s: not fixed: %s", path, repairs.left);
    }
}

static Report *examine(Job *job, const char *path) {
    Report *report = report_new(path, job->limit);
    Error error;
    bool is_read = map_file_check(path, &job->map_options, !job->errors_only, report, &error);
    progress_clear();
    if (!is_read) {
        fail(job, &error);
        report_free(report);
        return NULL;
    }
    return report;
}

static Report *repair(Job *job, const char *path, Report *report) {
    if (report_count(report, SEVERITY_ERROR) == 0) {
        return report;
    }
    Repairs repairs;
    Error error;
    bool ok = map_file_fix(path, &repairs, &error);
    progress_clear();
    if (!job->quiet) {
        tell_repairs(job, path, repairs);
    }
    if (!ok) {
        job->status = status_worst(job->status, error_print(&error));
    }
    if (repairs.lines_removed + repairs.walls_added == 0) {
        return report;
    }
    report_free(report);
    return examine(job, path);
}

static void tell_faults(Job *job, Report *report) {
    int64_t errors = report_count(report, SEVERITY_ERROR);
    int64_t warnings = report_count(report, SEVERITY_WARNING);
    job->errors += errors;
    job->warnings += warnings;
    if (errors > 0 || (job->strict && warnings > 0)) {
        job->invalid++;
        job->status = status_worst(job->status, STATUS_INVALID);
    }
    if (job->json && !job->quiet) {
        report_print_json(report, stdout);
    } else if (!job->quiet && errors + warnings > 0) {
        report_print_text(report, stdout, ink_is_wanted(stdout));
    }
}

static void check_map(Job *job, const char *path) {
    job->found++;
    if (file_is_folder(path)) {
        if (inputs_have(&job->worlds_of_chunks, path)) {
            return;
        }
        inputs_add(&job->worlds, path);
    }
    Report *report = examine(job, path);
    if (report && job->fix) {
        report = repair(job, path, report);
    }
    if (report) {
        job->maps++;
        tell_faults(job, report);
        report_free(report);
    }
}

static void warn_if_unread(Job *job, const char *path) {
    Report *report = report_new(path, job->limit);
    if (map_file_doubt(path, report)) {
        progress_clear();
        tell_faults(job, report);
        /* A folder of nothing else must not pass. */
        job->found += job->strict;
    }
    report_free(report);
}

static void walk(Job *job, const char *folder, const Ancestor *parent) {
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
        if (is_map && file_refuse_special(path, &error)) {
            check_map(job, path);
        } else if (is_map) {
            fail(job, &error);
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
static bool check_world_once(Job *job, const char *folder) {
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
static bool check_as_chunk(Job *job, const char *path) {
    if (!obx_parse_chunk_name(path_name(path), &(Point){0}) || !file_exists(path)) {
        return false;
    }
    char *folder = path_folder(path);
    bool is_chunk = check_world_once(job, folder);
    free(folder);
    return is_chunk;
}

static void check_path(Job *job, const char *path) {
    if (file_is_folder(path) && !map_file_is_map(path)) {
        int64_t before = job->found;
        walk(job, path, NULL);
        if (job->found == before) {
            Error error;
            error_set(&error, STATUS_TROUBLE, "%s is a folder with no maps in it", path);
            fail(job, &error);
        }
    } else if (file_is_folder(path) || !check_as_chunk(job, path)) {
        check_map(job, path);
    }
}

static void print_summary(const Job *job) {
    printf("%" PRId64 " map%s checked: ", job->maps, plural(job->maps));
    if (job->errors + job->warnings == 0) {
        printf("no faults");
    } else {
        printf("%" PRId64 " error%s, %" PRId64 " warning%s", job->errors, plural(job->errors),
               job->warnings, plural(job->warnings));
    }
    if (job->maps > 1 && job->invalid > 0) {
        printf("; %" PRId64 " failed", job->invalid);
    }
    if (job->unreadable > 0) {
        printf("; %" PRId64 " more could not be read", job->unreadable);
    }
    putchar('\n');
}

static Status parse_option(int option, Job *job) {
    job->strict |= option == 's';
    job->errors_only |= option == 'e';
    job->fix |= option == 'x';
    job->quiet |= option == 'q';
    if (option == 'f') {
        job->json = strcasecmp(optarg, "json") == 0;
        if (!job->json && strcasecmp(optarg, "text") != 0) {
            return options_fail("check", "'--format' takes text or json, not '%s'", optarg);
        }
    } else if (option == 'm' && !word_to_int(optarg, 0, INT32_MAX, &job->limit)) {
        return options_fail("check", "'--max-errors' takes a count, not '%s'", optarg);
    } else if (option == 'l') {
        job->map_options.solid_layer = optarg;
    }
    return option == OPTION_BAD ? STATUS_TROUBLE : STATUS_OK;
}

Status command_check(int argc, char **argv) {
    static const struct option options[] = {{"format", required_argument, NULL, 'f'},
                                            {"strict", no_argument, NULL, 's'},
                                            {"errors-only", no_argument, NULL, 'e'},
                                            {"max-errors", required_argument, NULL, 'm'},
                                            {"fix", no_argument, NULL, 'x'},
                                            {"quiet", no_argument, NULL, 'q'},
                                            {"solid-layer", required_argument, NULL, 'l'},
                                            {0}};
    Job job = {.limit = REPORT_DEFAULT_LIMIT};
    for (int option; (option = options_next(argc, argv, "q", options)) != OPTION_END;) {
        if (parse_option(option, &job) != STATUS_OK) {
            return STATUS_TROUBLE;
        }
    }
    if (optind == argc) {
        return options_fail("check", "name a map, a folder, or - for standard input");
    }
    for (int i = optind; job.fix && i < argc; i++) {
        if (strcmp(argv[i], "-") == 0) {
            return options_fail("check", "'--fix' repairs files in place, so it cannot take -");
        }
    }
    progress_begin("checking");
    for (int i = optind; i < argc; i++) {
        check_path(&job, argv[i]);
    }
    progress_end();
    inputs_free(&job.worlds);
    inputs_free(&job.worlds_of_chunks);
    inputs_free(&job.other_folders);
    if (!job.json && !job.quiet && job.maps > 0) {
        print_summary(&job);
    }
    return job.status;
}
