#include "cli/terminal_host.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/inputs.h"
#include "base/memory.h"
#include "replay/run_cache.h"
#include "replay/run_digest.h"
#include "replay/runs.h"
#include "replay/shipped_folder.h"
#include "session/registry.h"
#include "session/things.h"
#include "ui/setting_entry.h"
#include "ui/settings_file.h"
#include "ui/xdg.h"

/* Between two frames, so that keys still answer while hundreds of runs are read. */
#define READING_MS 60

static void save_news(TerminalHost *self) {
    if (self->has_news) {
        run_cache_save(&self->host.runs);
    }
    self->has_news = false;
}

static void forget(TerminalHost *self) {
    Host *host = &self->host;
    save_news(self);
    runs_free(&host->runs);
    host->runs = (Runs){0};
    host->playing = NULL;
    host->unread = 0;
    quest_list_free(&self->quests);
    self->quests = (QuestList){0};
    host->quest_count = 0;
}

static void read_more(Host *host) {
    TerminalHost *self = (TerminalHost *)host;
    int64_t deadline = clock_ms() + READING_MS;
    for (size_t i = 0; i < host->runs.count && clock_ms() < deadline; i++) {
        if (!host->runs.runs[i].is_read) {
            run_digest(&host->runs.runs[i]);
            host->unread--;
            self->has_news = true;
        }
    }
    if (host->unread == 0) {
        save_news(self);
    }
}

static void list_quests(TerminalHost *self) {
    Host *host = &self->host;
    self->quests = quest_list_read();
    host->quest_count = self->quests.count;
    host->is_data_moved = xdg_is_data_moved();
    host->quests = memory_resize(host->quests, host->quest_count + 1, sizeof(QuestChoice));
    for (size_t i = 0; i < host->quest_count; i++) {
        const QuestEntry *entry = &self->quests.entries[i];
        host->quests[i] = (QuestChoice){entry->path, entry->title,       entry->level_count,
                                        entry->par,  entry->fingerprint, entry->is_shipped};
    }
}

static void refresh(Host *host) {
    TerminalHost *self = (TerminalHost *)host;
    Choices daily = {0};
    forget(self);
    host->runs = runs_list();
    run_cache_load(&host->runs);
    for (size_t i = 0; i < host->runs.count; i++) {
        const Run *run = &host->runs.runs[i];
        host->unread += !run->is_read;
        if (!host->playing && self->ui->recording && file_is_same(run->path, self->ui->recording)) {
            host->playing = run->path;
        }
    }
    read_more(host);
    list_quests(self);
    host->daily_seed = choices_take_daily(&daily, registry_latest(), time(NULL));
    host->daily_hero = things_find(registry_latest(), THING_HERO, daily.hero);
}

static bool change_setting(Host *host, const char *name, const char *value, Error *error) {
    Console *console = ((TerminalHost *)host)->console;
    bool ok = setting_entry_apply(&console->settings, "display", name, value, error) &&
              settings_file_save(name, value, error);
    terminal_restyle(console->terminal, &console->settings);
    return ok;
}

void terminal_host_open(TerminalHost *host, Console *console) {
    *host = (TerminalHost){.host = {.settings = &console->settings,
                                    .refresh = refresh,
                                    .read_more = read_more,
                                    .change_setting = change_setting},
                           .console = console};
}

void terminal_host_serve(TerminalHost *host, Ui *ui) {
    host->ui = ui;
    ui->host = &host->host;
    if (ui->offers_tutorial && !host->tutorial) {
        host->tutorial = shipped_folder_path(SHIPPED_QUESTS "/" QUEST_LIST_TUTORIAL ".quest");
        host->host.tutorial = file_exists(host->tutorial) ? host->tutorial : NULL;
    }
}

void terminal_host_close(TerminalHost *host) {
    forget(host);
    free(host->host.quests);
    free(host->tutorial);
}
