#include "ui/runs_menu.h"

#include <inttypes.h>

#include "base/file.h"
#include "session/things.h"
#include "ui/answer.h"
#include "ui/menu.h"
#include "ui/wording.h"

#define KEY_WATCH 'w'
#define KEY_SAME_SEED 's'
#define STORY_WIDTH 28
#define WIDE 76

static const Run *run_at(const Ui *ui, int32_t nth) {
    return &ui->host->runs.runs[nth];
}

static bool has_these_rules(const Ui *ui, const Run *run) {
    return run->is_read && run->result != RUN_DAMAGED && run->rules == ui->session->rules->version;
}

static bool is_this_run(const Ui *ui, const Run *run) {
    return run->path == ui->host->playing;
}

static void append_who(const Ui *ui, const Run *run, Text *text) {
    char who[32];
    if (!has_these_rules(ui, run)) {
        snprintf(who, sizeof who, "rules %d", run->rules);
    } else {
        snprintf(who, sizeof who, run->hour ? "%s %d" : "%s",
                 things_name(ui->session->rules, THING_HERO, int_max(run->hero, 1)), run->hour);
    }
    text_format(text, IN_TEXT "%-13s", who);
}

static void append_outcome(const Ui *ui, const Run *run, Text *text) {
    if (run->result == RUN_UNFINISHED) {
        text_append(text, is_this_run(ui, run) ? IN_TITLE "this run" : IN_TITLE "unfinished");
    } else {
        char story[STORY_WIDTH + 1];
        snprintf(story, sizeof story, "%.*s", STORY_WIDTH, run->story);
        text_append(text, run->result == RUN_WON ? IN_GOOD : IN_TEXT);
        text_append_safe(text, story);
    }
    if (run->is_taken_over || *run->quest) {
        text_append(text, run->is_taken_over ? IN_FAINT " (practice)" : IN_FAINT " (quest)");
    }
}

static bool run_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    if ((size_t)nth >= ui->host->runs.count) {
        return false;
    }
    const Run *run = run_at(ui, nth);
    char when[32];
    struct tm parts;
    strftime(when, sizeof when, "%b %e", localtime_r(&run->changed.tv_sec, &parts));
    *row = (MenuRow){nth, .is_inert = !run->is_read || run->result == RUN_DAMAGED};
    text_format(text, IN_FAINT "%s  " HANG_HERE, when);
    if (row->is_inert) {
        text_append(text, run->is_read ? IN_WARNING "damaged" : "...");
        return true;
    }
    if (ui->viewpoint.size.w >= WIDE) {
        append_who(ui, run, text);
        text_format(text, IN_FAINT "depth " IN_TEXT "%-2d ", run->depth);
    }
    text_format(text, IN_FAINT "score " IN_TITLE "%-5" PRId64 " ", run->score);
    append_outcome(ui, run, text);
    return true;
}

static void write_heading(const Ui *ui, Text *text) {
    const Host *host = ui->host;
    const RuleSet *rules = ui->session->rules;
    const Run *best = host_best_run(host, rules->version);
    int32_t wins = 0;
    for (size_t i = 0; i < host->runs.count; i++) {
        wins +=
            run_counts(&host->runs.runs[i], rules->version) && host->runs.runs[i].result == RUN_WON;
    }
    text_format(text, IN_TEXT "%zu run%s", host->runs.count,
                text_plural((int64_t)host->runs.count));
    if (host->unread > 0) {
        text_format(text, IN_FAINT ", %zu still to read.", host->unread);
        return;
    }
    text_format(text, ", %d won.", wins);
    if (best) {
        text_format(text, " Best score " IN_TITLE "%" PRId64 IN_TEXT ", with the %s at Hour %d.",
                    best->score, things_name(rules, THING_HERO, int_max(best->hero, 1)),
                    best->hour);
    }
}

static void append_gifts(const Ui *ui, const Run *run, Text *text) {
    const char *lead = "\n" IN_FAINT "Gifts: " HANG_HERE IN_TEXT;
    for (size_t i = 0; i < run->encounter_count; i++) {
        Encounter met = run->encounters[i];
        if (met.thing.kind == THING_GIFT && met.count > 0) {
            text_format(text, "%s%s", lead, ui->session->rules->lore(met.thing)->name);
            lead = ", ";
        }
    }
}

static void describe(const Ui *ui, int32_t nth, Text *text) {
    const Run *run = run_at(ui, nth);
    text_append(text, IN_FAINT);
    text_append_safe(text, path_name(run->path));
    if (run->is_read && run->result == RUN_DAMAGED) {
        text_append(text, "\n" IN_WARNING);
        text_append_safe(text, run->story);
    } else if (run->is_read) {
        text_format(text, IN_TEXT "  %s%sseed %" PRIu64 ", %" PRId64 " turn%s", run->quest,
                    *run->quest ? ", " : "", run->seed, run->turn, text_plural(run->turn));
    }
    if (has_these_rules(ui, run)) {
        append_gifts(ui, run, text);
    }
}

static void carry_on_or_watch(Ui *ui, int32_t nth) {
    const Run *run = run_at(ui, nth);
    if (run->result != RUN_UNFINISHED) {
        answer_request(ui, (Request){REQUEST_WATCH, .path = run->path});
    } else if (is_this_run(ui, run)) {
        stack_pop_all(&ui->stack);
    } else {
        answer_request(ui, (Request){REQUEST_RESUME, .path = run->path});
    }
}

static bool take_key(Ui *ui, int32_t nth, Key key) {
    const Run *run = run_at(ui, nth);
    if (key == KEY_WATCH) {
        answer_request(ui, (Request){REQUEST_WATCH, .path = run->path});
    } else if (key == KEY_SAME_SEED && has_these_rules(ui, run) && run->is_dungeon) {
        answer_request(ui,
                       (Request){REQUEST_NEW_RUN, run->hero, run->hour, true, .seed = run->seed});
    } else if (key == KEY_SAME_SEED) {
        text_append(&ui->notice,
                    IN_WARNING "Only a run in the dungeon of these rules can be begun again.");
    }
    return key == KEY_WATCH || key == KEY_SAME_SEED;
}

void runs_menu_open(Ui *ui) {
    static const Menu menu = {.title = "Past runs",
                              .keys = KEY_HINT("Enter", "carry on, or watch") KEY_HINT("w", "watch")
                                  KEY_HINT("s", "same seed again") KEY_HINT("Esc", "back"),
                              .row = run_row,
                              .pick = carry_on_or_watch,
                              .take_key = take_key,
                              .heading = write_heading,
                              .detail = describe,
                              .detail_lines = 3,
                              .width = WIDE,
                              .stays_open = true,
                              .turns_pages = true,
                              .reads_runs = true};
    menu_open(ui, &menu);
}
