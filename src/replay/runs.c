#include "replay/runs.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/os.h"
#include "replay/parser.h"
#include "replay/run_digest.h"
#include "replay/run_links.h"
#include "ui/xdg.h"

#define TAIL_SIZE 200
#define NAME_TRIES 1000

static int compare_ages(const void *left, const void *right) {
    const Run *a = left;
    const Run *b = right;
    if (a->changed.tv_sec != b->changed.tv_sec) {
        return a->changed.tv_sec < b->changed.tv_sec ? 1 : -1;
    }
    return a->changed.tv_nsec != b->changed.tv_nsec ? (int)(b->changed.tv_nsec - a->changed.tv_nsec)
                                                    : path_compare(b->path, a->path);
}

static bool is_listed(const Runs *runs, const char *path) {
    for (size_t i = 0; i < runs->count; i++) {
        if (strcmp(runs->runs[i].path, path) == 0) {
            return true;
        }
    }
    return false;
}

/* Takes the folder over. A link is followed, since a run names its maps from where it really is. */
static void add_folder(Runs *runs, char *folder, bool holds_links) {
    Listing listing = {0};
    if (folder) {
        listing_read(folder, &listing, &(Error){0});
    }
    runs->runs = memory_resize(runs->runs, runs->count + listing.count + 1, sizeof(Run));
    for (size_t i = 0; i < listing.count; i++) {
        char *entry = path_join(folder, listing.names[i]);
        char *path = holds_links ? realpath(entry, NULL) : string_clone(entry);
        struct stat status;
        if (path && (holds_links ? !is_listed(runs, path) : path_has_extension(path, ".replay")) &&
            stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
            runs->runs[runs->count++] =
                (Run){.path = path, .size = status.st_size, .changed = os_modified_time(&status)};
        } else {
            free(path);
        }
        free(entry);
    }
    listing_free(&listing);
    free(folder);
}

Runs runs_list(void) {
    Runs runs = {0};
    add_folder(&runs, xdg_state_folder(), false);
    add_folder(&runs, run_links_folder(), true);
    qsort(runs.runs, runs.count, sizeof(Run), compare_ages);
    return runs;
}

void runs_free(Runs *runs) {
    for (size_t i = 0; i < runs->count; i++) {
        free(runs->runs[i].path);
        free(runs->runs[i].encounters);
    }
    free(runs->runs);
}

static int64_t number_after(char **at, const char *label) {
    char *found = *at ? strstr(*at, label) : NULL;
    *at = found;
    return found ? strtoll(found + strlen(label), at, 10) : 0;
}

bool run_read_ending(Run *run) {
    char tail[TAIL_SIZE + 1] = "";
    int descriptor = open(run->path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    off_t length = lseek(descriptor, 0, SEEK_END);
    ssize_t count = pread(descriptor, tail, TAIL_SIZE, length > TAIL_SIZE ? length - TAIL_SIZE : 0);
    close(descriptor);
    char *at = count > 0 ? strstr(tail, "\n" RECORDER_ENDING) : NULL;
    run->result =
        at && strncmp(at + 1 + strlen(RECORDER_ENDING), "won", 3) == 0 ? RUN_WON : RUN_DEAD;
    run->depth = (int32_t)number_after(&at, "depth ");
    run->turn = number_after(&at, "turn ");
    run->score = number_after(&at, "score ");
    if (!at || !strchr(at, '\n')) {
        return false;
    }
    at += strspn(at, ", ");
    snprintf(run->story, sizeof run->story, "%.*s", (int)strcspn(at, "\r\n"), at);
    return true;
}

/* The line comes before any map, so a finished run need not be read whole. */
static bool is_taken_over(const char *path) {
    Parser *parser = parser_new(path);
    FILE *stream = fopen(path, "rb");
    char line[256];
    while (stream && fgets(line, sizeof line, stream) && !parser->is_past_header &&
           parser->setup.map_count == 0) {
        parser_feed(parser, line, strcspn(line, "\n"), &(Error){0});
    }
    bool is_marked = parser->setup.is_taken_over;
    if (stream) {
        fclose(stream);
    }
    parser_free(parser);
    return is_marked;
}

void run_examine(Run *run) {
    run->is_taken_over = is_taken_over(run->path);
    if (!run_read_ending(run)) {
        run_digest(run);
    }
}

Recorder *runs_create(const Setup *setup, const Ui *ui, Error *error) {
    char *folder = xdg_state_folder();
    Recorder *recorder = NULL;
    char stamp[32];
    struct tm parts;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &parts));
    bool is_taken = folder ? xdg_make_folders(folder, error)
                           : error_set(error, STATUS_TROUBLE,
                                       "HOME is not set, and XDG_STATE_HOME is no absolute path");
    for (int32_t nth = 1; is_taken && nth <= NAME_TRIES; nth++) {
        char *path = nth == 1 ? string_format("%s/%s.replay", folder, stamp)
                              : string_format("%s/%s_%d.replay", folder, stamp, nth);
        recorder = recorder_create(path, setup, ui, error);
        is_taken = !recorder && file_exists(path);
        free(path);
    }
    free(folder);
    return recorder;
}
