#include "ui/quest_menu.h"

#include <inttypes.h>

#include "format/quest/pin.h"
#include "ui/answer.h"
#include "ui/menu.h"
#include "ui/wording.h"

#define TITLE_WIDTH 30

/* The win that took the fewest turns, or NULL. */
static const Run *best_win(const Host *host, int32_t fingerprint) {
    const Run *best = NULL;
    for (size_t i = 0; i < host->runs.count; i++) {
        const Run *run = &host->runs.runs[i];
        if (run->is_read && run->result == RUN_WON && !run->is_taken_over && *run->quest &&
            run->fingerprint == fingerprint && (!best || run->turn < best->turn)) {
            best = run;
        }
    }
    return best;
}

static const char *section_of(const Host *host, int32_t nth) {
    bool is_first_own =
        !host->quests[nth].is_shipped && (nth == 0 || host->quests[nth - 1].is_shipped);
    return is_first_own ? "Your own" : NULL;
}

static bool quest_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    if ((size_t)nth >= ui->host->quest_count) {
        return false;
    }
    const QuestChoice *quest = &ui->host->quests[nth];
    const Run *win = best_win(ui->host, quest->fingerprint);
    int32_t padding = int_max(TITLE_WIDTH - markup_width(quest->title), 1);
    char par[24] = "";
    if (quest->par > 0) {
        snprintf(par, sizeof par, "par %d", quest->par);
    }
    *row = (MenuRow){nth, .section = section_of(ui->host, nth)};
    text_format(text, IN_TITLE "%s%*s" IN_FAINT "%2d level%-1s  %-8s", quest->title, padding, "",
                quest->level_count, text_plural(quest->level_count), par);
    if (win) {
        text_format(text, "%s won in %" PRId64, win->turn <= quest->par ? IN_GOOD : IN_TEXT,
                    win->turn);
    }
    return true;
}

static void write_footnote(const Ui *ui, Text *text) {
    text_append(text,
                ui->host->quest_count > 0 ? IN_FAINT : IN_TEXT "There are none here. " IN_FAINT);
    text_format(text, "Put .quest files in %s/obx/quests to list them.",
                ui->host->is_data_moved ? "$XDG_DATA_HOME" : "~/.local/share");
}

/* The quest that is being played, or once that is won the next. */
static int32_t first_choice(const Ui *ui) {
    const Quest *quest = ui->session->atlas.quest;
    int32_t fingerprint = quest ? quest_fingerprint(quest) : 0;
    for (size_t i = 0; quest && i < ui->host->quest_count; i++) {
        if (ui->host->quests[i].fingerprint == fingerprint) {
            return (int32_t)((i + (ui->session->now.status == GAME_WON)) % ui->host->quest_count);
        }
    }
    return 0;
}

static void begin(Ui *ui, int32_t nth) {
    answer_request(ui, (Request){REQUEST_QUEST, .path = ui->host->quests[nth].path});
}

void quest_menu_open(Ui *ui) {
    static const Menu menu = {.title = "Quests",
                              .keys = KEY_HINT("Enter", "begin") KEY_HINT("Esc", "back"),
                              .row = quest_row,
                              .pick = begin,
                              .first_choice = first_choice,
                              .footnote = write_footnote,
                              .width = 64,
                              .stays_open = true,
                              .turns_pages = true,
                              .reads_runs = true};
    menu_open(ui, &menu);
}
