#include "replay/saves.h"

#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "base/words.h"
#include "ui/ending.h"

typedef struct Save {
    char *name;
    UiSnapshot *snapshot;
    Bookmark bookmark;
    char last[sizeof((Ui *)NULL)->reason];
} Save;

static Save *find(const Saves *saves, const char *name) {
    for (size_t i = 0; i < saves->count; i++) {
        if (strcasecmp(saves->all[i].name, name) == 0) {
            return &saves->all[i];
        }
    }
    return NULL;
}

bool saves_keep(Saves *saves, const char *name, const Ui *ui, Bookmark bookmark, Error *error) {
    Save *save = find(saves, name);
    if (save) {
        ui_snapshot_free(save->snapshot);
    } else if (saves->count == SAVE_LIMIT) {
        return error_set(error, STATUS_TROUBLE,
                         "at most %d games are saved at once; use a name again", SAVE_LIMIT);
    } else {
        saves->all = memory_reserve(saves->all, &saves->capacity, saves->count + 1, sizeof(Save));
        save = &saves->all[saves->count++];
        save->name = string_clone(name);
    }
    save->snapshot = ui_snapshot_take(ui);
    save->bookmark = bookmark;
    snprintf(save->last, sizeof save->last, "%s", ui->last);
    return true;
}

static bool refuse_name(const Saves *saves, const char *name, Error *error) {
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < saves->count; i++) {
        suggestion_offer(&suggestion, saves->all[i].name);
    }
    if (suggestion.nearest) {
        return error_set(error, STATUS_TROUBLE,
                         "no game is saved as '%.40s'; did you mean '%.40s'?", name,
                         suggestion.nearest);
    }
    return error_set(error, STATUS_TROUBLE, "no game is saved as '%.40s'", name);
}

bool saves_restore(const Saves *saves, const char *name, Ui *ui, Bookmark *bookmark, Error *error) {
    const Save *save = find(saves, name);
    if (!save) {
        return refuse_name(saves, name, error);
    }
    ui_snapshot_restore(ui, save->snapshot);
    *bookmark = save->bookmark;
    snprintf(ui->reason, sizeof ui->reason, "%s", save->last);
    ui->last = ui->reason;
    if (ui->session->now.status != GAME_PLAYING) {
        ending_open(ui);
    }
    return true;
}

void saves_free(Saves *saves) {
    for (size_t i = 0; i < saves->count; i++) {
        free(saves->all[i].name);
        ui_snapshot_free(saves->all[i].snapshot);
    }
    free(saves->all);
}
