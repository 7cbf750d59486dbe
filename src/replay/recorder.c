#include "replay/recorder.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "replay/operands.h"
#include "replay/run_links.h"
#include "replay/save_file.h"
#include "replay/setup_write.h"

#define ACTIONS_BETWEEN_HASHES 50

struct Recorder {
    SaveFile file;
    bool is_saved;
    Error failure;
    Text warning, notice;
    int32_t unhashed;
    Ui *ui;
};

static void tell_of_rescue(Recorder *recorder, SaveHealth health) {
    const char *path = recorder->file.path;
    text_clear(&recorder->notice);
    text_format(&recorder->notice,
                health == SAVE_RESTORED ? "The save was deleted; %s is written again."
                                        : "Something changed the save; this run goes on in %s.",
                path_name(path));
    run_links_add(path);
    if (recorder->ui) {
        ui_say(recorder->ui, INK_WARNING, "%s", recorder->notice.bytes);
    }
}

static void flush(Recorder *recorder) {
    SaveHealth health = save_file_check(&recorder->file, &recorder->failure);
    recorder->is_saved =
        health != SAVE_LOST && save_file_flush(&recorder->file, &recorder->failure);
    if (health == SAVE_RESTORED || health == SAVE_MOVED) {
        tell_of_rescue(recorder, health);
    }
    if (!recorder->is_saved) {
        text_clear(&recorder->warning);
        text_format(&recorder->warning, "Not being saved: %s", recorder->failure.message);
    }
    if (recorder->ui) {
        recorder->ui->recording = recorder->file.path;
        recorder->ui->warning = recorder->is_saved ? NULL : recorder->warning.bytes;
    }
}

void recorder_cut(Recorder *recorder, size_t length) {
    recorder->file.contents.length = length;
    recorder->file.contents.bytes[length] = '\0';
}

Recorder *recorder_create(const char *path, const Setup *setup, const Ui *ui, Error *error) {
    Recorder *recorder = memory_new(1, sizeof *recorder);
    if (!save_file_create(&recorder->file, path, error)) {
        free(recorder);
        return NULL;
    }
    setup_write(setup, &ui->session->atlas, path, &recorder->file.contents);
    flush(recorder);
    return recorder;
}

Recorder *recorder_reopen(const char *path, Text *contents, Error *error) {
    Recorder *recorder = memory_new(1, sizeof *recorder);
    if (!save_file_open(&recorder->file, path, error)) {
        free(recorder);
        return NULL;
    }
    const Text *found = &recorder->file.contents;
    text_append_bytes(contents, text_string(found), found->length);
    recorder->is_saved = true;
    return recorder;
}

void recorder_write_standing(Session *session, Text *text) {
    const Glance *now = &session->now;
    text_format(text, "expect hash %016" PRIx64 "\n", session_hash(session));
    if (now->status != GAME_PLAYING) {
        text_format(text, RECORDER_ENDING "%s, depth %d, turn %" PRId64 ", score %" PRId64 ", ",
                    game_status_name(now->status), now->depth, now->turn,
                    session_percept(session)->score);
        session_tell_outcome(session, text);
        text_append(text, "\n");
    }
}

static void append_hash(Recorder *recorder) {
    recorder_write_standing(recorder->ui->session, &recorder->file.contents);
    recorder->unhashed = 0;
}

static void record(void *self, Ui *ui, Action action) {
    Recorder *recorder = self;
    operands_spell_action(ui->session->setup.rules, action, &recorder->file.contents);
    if (++recorder->unhashed == ACTIONS_BETWEEN_HASHES || ui->session->now.status != GAME_PLAYING) {
        append_hash(recorder);
    }
    flush(recorder);
}

void recorder_attach(Recorder *recorder, Ui *ui) {
    recorder->ui = ui;
    ui->on_action = record;
    ui->listener = recorder;
    flush(recorder);
}

const Text *recorder_text(const Recorder *recorder) {
    return &recorder->file.contents;
}

const char *recorder_save(Recorder *recorder) {
    if (recorder->unhashed > 0) {
        append_hash(recorder);
    }
    flush(recorder);
    return text_string(&recorder->notice);
}

bool recorder_close(Recorder *recorder, Error *error) {
    if (recorder->ui) {
        recorder_save(recorder);
        recorder->ui->on_action = NULL;
        recorder->ui->recording = recorder->ui->warning = NULL;
    }
    /* A file that may only be read is no failure while there is nothing to add to it. */
    bool has_nothing_new =
        recorder->file.refusal && recorder->file.written >= recorder->file.contents.length;
    bool ok =
        recorder->is_saved || has_nothing_new ||
        error_set(error, STATUS_TROUBLE, "the latest turns are not saved: cannot write %s: %s",
                  recorder->file.path, recorder->failure.message);
    save_file_close(&recorder->file);
    text_free(&recorder->warning);
    text_free(&recorder->notice);
    free(recorder);
    return ok;
}
