#include "replay/recorder.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "replay/runner.h"
#include "replay/syncer.h"
#include "view/narrate.h"

#define ACTIONS_BETWEEN_HASHES 50

struct Recorder {
    char *path;
    int descriptor;
    off_t length; /* of the whole lines in the file */
    Text pending;
    int failure; /* errno */
    int refusal; /* why it could not be opened for writing */
    char warning[128];
    int32_t unhashed;
    Ui *ui;
    Syncer *syncer;
};

static Recorder *recorder_new(const char *path, int descriptor) {
    char *folder = path_beside(path, ".");
    Recorder recorder = {.path = string_clone(path),
                         .descriptor = descriptor,
                         .syncer = syncer_start(descriptor, folder)};
    free(folder);
    return memory_clone(&recorder, 1, sizeof recorder);
}

static void flush(Recorder *recorder) {
    Text *pending = &recorder->pending;
    size_t done = 0;
    recorder->failure = recorder->refusal;
    while (done < pending->length && !recorder->failure) {
        ssize_t count = pwrite(recorder->descriptor, pending->bytes + done, pending->length - done,
                               recorder->length + (off_t)done);
        recorder->failure = count < 0 && errno != EINTR ? errno : 0;
        done += count > 0 ? (size_t)count : 0;
    }
    if (recorder->failure) {
        recorder_cut(recorder, (size_t)recorder->length);
        snprintf(recorder->warning, sizeof recorder->warning, "Not being saved: %s",
                 strerror(recorder->failure));
    } else {
        recorder->length += (off_t)done;
        text_clear(pending);
    }
    if (recorder->ui) {
        recorder->ui->warning = recorder->failure ? recorder->warning : NULL;
    }
}

void recorder_cut(Recorder *recorder, size_t length) {
    recorder->length = (off_t)length;
    /* If this fails, what is left has no newline, and is dropped as torn when it is next read. */
    int ignored = ftruncate(recorder->descriptor, recorder->length);
    (void)ignored;
}

Recorder *recorder_create(const char *path, const Setup *setup, const Ui *ui, Error *error) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        error_from_errno(error, "create", path);
        return NULL;
    }
    flock(descriptor, LOCK_EX);
    Recorder *recorder = recorder_new(path, descriptor);
    setup_write(setup, ui->game.atlas, path, &recorder->pending);
    flush(recorder);
    return recorder;
}

Recorder *recorder_reopen(const char *path, Text *contents, Error *error) {
    if (!file_refuse_special(path, error)) {
        return NULL;
    }
    int descriptor = open(path, O_RDWR | O_CLOEXEC);
    int refusal = descriptor < 0 ? errno : 0;
    descriptor = descriptor < 0 ? open(path, O_RDONLY | O_CLOEXEC) : descriptor;
    if (descriptor < 0) {
        error_from_errno(error, "read", path);
        return NULL;
    }
    bool is_taken = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (is_taken || !file_read(path, SCRIPT_BYTE_LIMIT, contents, error)) {
        if (is_taken) {
            error_set(error, STATUS_TROUBLE, "%s is in use: another obx is playing it", path);
        }
        close(descriptor);
        return NULL;
    }
    Recorder *recorder = recorder_new(path, descriptor);
    recorder->length = (off_t)contents->length;
    recorder->refusal = refusal;
    return recorder;
}

static void append_hash(Recorder *recorder) {
    text_format(&recorder->pending, "expect hash %016" PRIx64 "\n", game_hash(&recorder->ui->game));
    recorder->unhashed = 0;
}

static void record(void *self, Ui *ui, Action action) {
    Recorder *recorder = self;
    const Game *game = &ui->game;
    statement_spell(game->rules, action, &recorder->pending);
    if (++recorder->unhashed == ACTIONS_BETWEEN_HASHES || game->status != GAME_PLAYING) {
        append_hash(recorder);
    }
    if (game->status != GAME_PLAYING) {
        text_format(&recorder->pending,
                    RECORDER_ENDING "%s, depth %d, turn %" PRId64 ", score %" PRId64 ", ",
                    game_status_name(game->status), game->depth, game->turn, game_score(game));
        narrate_outcome(game, &recorder->pending);
        text_append(&recorder->pending, "\n");
    }
    flush(recorder);
    syncer_nudge(recorder->syncer);
}

void recorder_attach(Recorder *recorder, Ui *ui) {
    recorder->ui = ui;
    ui->on_action = record;
    ui->listener = recorder;
    ui->recording = recorder->path;
    flush(recorder);
}

bool recorder_close(Recorder *recorder, Error *error) {
    if (recorder->unhashed > 0) {
        append_hash(recorder);
    }
    flush(recorder);
    bool ok =
        recorder->pending.length == 0 ||
        error_set(error, STATUS_TROUBLE, "the latest turns are not saved: cannot write %s: %s",
                  recorder->path, strerror(recorder->failure));
    if (recorder->ui) {
        recorder->ui->on_action = NULL;
        recorder->ui->recording = recorder->ui->warning = NULL;
    }
    syncer_stop(recorder->syncer);
    close(recorder->descriptor);
    text_free(&recorder->pending);
    free(recorder->path);
    free(recorder);
    return ok;
}
