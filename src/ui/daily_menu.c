#include "ui/daily_menu.h"

#include <inttypes.h>

#include "session/things.h"
#include "ui/answer.h"
#include "ui/menu.h"
#include "ui/new_run_menu.h"

static const Run *todays_run(const Ui *ui) {
    return host_daily_run(ui->host, ui->session->rules->version);
}

static void write_heading(const Ui *ui, Text *text) {
    const Host *host = ui->host;
    int32_t date = (int32_t)host->daily_seed;
    if (!host->daily_hero) {
        text_append(text, IN_TEXT "Its seed and its hero come from the date.");
        return;
    }
    text_format(text, IN_TITLE "%d-%02d-%02d: the %s\n", date / 10000, date / 100 % 100, date % 100,
                things_name(ui->session->rules, THING_HERO, host->daily_hero));
    new_run_menu_describe_hero(ui, host->daily_hero, text);
    const Run *run = todays_run(ui);
    if (run && run->result != RUN_UNFINISHED) {
        text_append(text, run->result == RUN_WON ? "\n\n" IN_GOOD : "\n\n" IN_WARNING);
        text_append(text, "Today: ");
        text_append_safe(text, run->story);
        text_format(text, " at depth %d, for %" PRId64 " points.", run->depth, run->score);
    }
}

static bool only_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    const Run *run = todays_run(ui);
    if (nth > 0) {
        return false;
    }
    *row = (MenuRow){0};
    if (run && run->result == RUN_UNFINISHED) {
        text_format(text, IN_GOOD "Carry on, at depth %d", run->depth);
    } else {
        text_append(text, run ? IN_GOOD "Play it again" : IN_GOOD "Begin");
    }
    return true;
}

static void write_footnote(const Ui *ui, Text *text) {
    (void)ui;
    text_append(text, IN_FAINT "The same for everyone, until midnight UTC.");
}

static void begin(Ui *ui, int32_t id) {
    (void)id;
    answer_request(ui, (Request){.kind = REQUEST_DAILY});
}

void daily_menu_open(Ui *ui) {
    static const Menu menu = {.title = "Daily run",
                              .keys = KEY_HINT("Enter", "play") KEY_HINT("Esc", "back"),
                              .row = only_row,
                              .pick = begin,
                              .heading = write_heading,
                              .footnote = write_footnote,
                              .width = 48,
                              .stays_open = true,
                              .reads_runs = true};
    menu_open(ui, &menu);
}
