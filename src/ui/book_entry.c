#include "ui/book_entry.h"

#include "session/things.h"
#include "ui/wording.h"

static void add_run(const Run *run, ThingKind kind, BookEntry *by_id, int32_t count) {
    for (size_t i = 0; i < run->encounter_count; i++) {
        Encounter met = run->encounters[i];
        if (met.thing.kind != kind || met.thing.id > count) {
            continue;
        }
        BookEntry *entry = &by_id[met.thing.id - 1];
        entry->runs++;
        entry->count += met.count;
        entry->harm += met.harm;
        entry->deaths += run->result == RUN_DEAD && thing_equal(run->killer, met.thing);
        entry->wins += run->result == RUN_WON && run_counts(run, run->rules) &&
                       (kind != THING_GIFT || met.count > 0);
    }
}

/* What only comes about in play has no place until it is met, and bare ground has none. */
static bool has_place(const RuleSet *rules, const BookEntry *entry) {
    if (entry->thing.kind == THING_GROUND && entry->thing.id <= GROUND_FLOOR) {
        return false;
    }
    return entry->runs > 0 || !(rules->lore(entry->thing)->flags & LORE_INTERNAL);
}

int32_t book_entry_list(const Ui *ui, ThingKind kind, BookEntry entries[SHELF_LIMIT]) {
    const RuleSet *rules = ui->session->rules;
    const Runs *runs = &ui->host->runs;
    int32_t all = int_min(rules->thing_counts[kind], SHELF_LIMIT);
    for (int32_t i = 0; i < all; i++) {
        entries[i] = (BookEntry){.thing = {kind, i + 1}};
    }
    for (size_t i = 0; i < runs->count; i++) {
        if (runs->runs[i].rules == rules->version) {
            add_run(&runs->runs[i], kind, entries, all);
        }
    }
    int32_t count = 0;
    for (int32_t i = 0; i < all; i++) {
        if (has_place(rules, &entries[i])) {
            entries[count++] = entries[i];
        }
    }
    return count;
}

static void append_figure(const char *label, int32_t figure, Text *text) {
    if (figure > 0) {
        text_format(text, IN_FAINT "%s " IN_TEXT "%d   ", label, figure);
    }
}

static void append_figures(const Ui *ui, const BookEntry *entry, Text *text) {
    static const char *const counted[THING_KIND_COUNT] = {[THING_MONSTER] = "Slain",
                                                          [THING_ITEM] = "Used",
                                                          [THING_MOVE] = "Used",
                                                          [THING_GIFT] = "Taken"};
    ThingKind kind = entry->thing.kind;
    append_figure("Runs", entry->runs, text);
    append_figure(counted[kind], counted[kind] ? entry->count : 0, text);
    append_figure("Harm to you", entry->harm, text);
    append_figure("Your deaths", entry->deaths, text);
    if (kind == THING_GIFT || kind == THING_HERO || kind == THING_HOUR) {
        append_figure("Wins", entry->wins, text);
    }
    if (kind == THING_HERO) {
        append_figure("Best Hour",
                      host_best_hour(ui->host, ui->session->rules->version, entry->thing.id), text);
    }
}

void book_entry_describe(const Ui *ui, const BookEntry *entry, Text *text) {
    const RuleSet *rules = ui->session->rules;
    const Lore *lore = rules->lore(entry->thing);
    if (entry->runs == 0) {
        text_append(text, IN_FAINT "You have not met this yet.");
        return;
    }
    wording_glyph(rules, entry->thing, text);
    text_append(text, IN_TITLE);
    text_append_capital(text, lore->name);
    if (lore->family) {
        text_append(text, IN_FAINT ", of ");
        text_append_capital(text, lore->family);
    }
    text_append(text, "\n" IN_TEXT);
    things_describe(rules, entry->thing, text);
    text_append(text, "\n");
    append_figures(ui, entry, text);
}
