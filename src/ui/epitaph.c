#include "ui/epitaph.h"

#include <inttypes.h>

#include "session/things.h"
#include "ui/wording.h"
#include "view/look.h"

#define HARM_ROWS 4
#define HARM_NAME_WIDTH 13

void epitaph_headline(const Ui *ui, Text *text) {
    const Percept *percept = session_percept(ui->session);
    Text outcome = {0};
    session_tell_outcome(ui->session, &outcome);
    text_append(text, percept->status == GAME_WON ? IN_GOOD : IN_BAD);
    text_append_capital(text, text_string(&outcome));
    text_format(text, IN_TEXT " at depth %d, on turn %" PRId64 ".", percept->depth, percept->turn);
    const Quest *quest = ui->session->atlas.quest;
    if (quest && quest->par > 0 && percept->status == GAME_WON) {
        text_format(text, "%s Par is %d.", percept->turn <= quest->par ? IN_GOOD : "", quest->par);
    }
    text_format(text, "\n" IN_FAINT "Score " IN_TITLE "%" PRId64 IN_FAINT "  Kills " IN_TEXT "%d  ",
                percept->score, percept->kills);
    text_append_capital(text,
                        things_name(ui->session->rules, THING_HERO, int_max(percept->hero, 1)));
    if (percept->hour > 0) {
        text_format(text, ", Hour %d", percept->hour);
    }
    text_format(text, IN_FAINT "  Seed " IN_TEXT "%" PRIu64 "%s", ui->session->setup.seed,
                ui->is_practice ? IN_WARNING "  No record" : "");
    text_free(&outcome);
}

void epitaph_turn(Session *moment, const Action *action, Text *text) {
    const Percept *percept = session_percept(moment);
    text_format(text, IN_FAINT "Turn %" PRId64 "  %sLife %d  " IN_TITLE, percept->turn,
                percept->health > percept->danger ? IN_TEXT : IN_BAD, percept->health);
    if (action) {
        wording_action(moment->rules, *action, text);
    }
    text_append(text, "\n");
    Event events[EVENT_LIMIT];
    int32_t count = session_events(moment, events);
    for (int32_t i = 0; i < count; i++) {
        Text said = {0};
        Tone tone = session_narrate(moment, i, &said);
        if (said.length > 0) {
            markup_ink(text, look_of_tone(tone));
            text_append_safe(text, said.bytes);
            text_append(text, " ");
        }
        text_free(&said);
    }
}

bool epitaph_has_next_hour(const Ui *ui) {
    const Session *session = ui->session;
    return session->now.status == GAME_WON && !session->atlas.quest &&
           session->setup.hour < session->rules->thing_counts[THING_HOUR];
}

static void append_next_hour(const Ui *ui, Text *text) {
    const RuleSet *rules = ui->session->rules;
    Thing next = {THING_HOUR, ui->session->setup.hour + 1};
    text_format(text, IN_GOOD "Next, try Hour %d, %s.\n" IN_TEXT, next.id, rules->lore(next)->name);
    things_describe(rules, next, text);
    text_append(text, "\n\n");
}

static Wound sum_of_harms(const Chronicle *chronicle, int32_t first) {
    Wound sum = {0};
    for (int32_t i = first; i < chronicle->harm_count; i++) {
        sum.on_this_level += chronicle->harms[i].on_this_level;
        sum.total += chronicle->harms[i].total;
    }
    return sum;
}

static void append_amounts(Wound harm, int32_t column, Text *text) {
    text_format(text, "%s%*d" IN_TEXT "%8d\n", harm.on_this_level ? IN_BAD : IN_FAINT, column,
                harm.on_this_level, harm.total);
}

/* The sources that have no room share the last row, so that the columns add up. */
static void append_harm(const Ui *ui, int32_t width, Text *text) {
    const RuleSet *rules = ui->session->rules;
    const Chronicle *chronicle = &ui->chronicle;
    if (chronicle->harm_count == 0) {
        return;
    }
    int32_t column = int_clamp(width - HARM_NAME_WIDTH - 8, 0, 11);
    int32_t rows = HARM_ROWS - epitaph_has_next_hour(ui);
    int32_t named = chronicle->harm_count <= rows ? chronicle->harm_count : rows - 1;
    text_format(text, IN_TITLE "%-*s" IN_FAINT "%*s  in all\n", HARM_NAME_WIDTH, "Harm", column,
                "this floor");
    for (int32_t i = 0; i < named; i++) {
        Wound harm = chronicle->harms[i];
        const Lore *lore = rules->lore(harm.source);
        wording_glyph(rules, harm.source, text);
        text_format(text, IN_TEXT "%-*s", HARM_NAME_WIDTH - (lore->glyph == ' ' ? 0 : 2),
                    lore->name);
        append_amounts(harm, column, text);
    }
    if (named < chronicle->harm_count) {
        text_format(text, IN_FAINT "%-*s", HARM_NAME_WIDTH, "  others");
        append_amounts(sum_of_harms(chronicle, named), column, text);
    }
    text_format(text, IN_TITLE "%-*s", HARM_NAME_WIDTH, "  total");
    append_amounts(sum_of_harms(chronicle, 0), column, text);
    text_append(text, "\n");
}

static void append_route(const Ui *ui, Text *text) {
    const Chronicle *chronicle = &ui->chronicle;
    const Quest *quest = ui->session->atlas.quest;
    text_append(text, IN_TITLE "Route   " HANG_HERE);
    for (int32_t i = 0; i < chronicle->stage_count; i++) {
        Stage stage = chronicle->route[i];
        const char *title = quest ? quest->levels[stage.depth - 1].title : NULL;
        text_append(text, i == 0 ? IN_TEXT : IN_FAINT " > " IN_TEXT);
        if (title && *title) {
            text_append(text, title);
        } else if (stage.biome) {
            text_append(text, things_name(ui->session->rules, THING_BIOME, stage.biome));
        } else {
            text_format(text, "%d", stage.depth);
        }
    }
    text_append(text, "\n");
}

void epitaph_story(const Ui *ui, int32_t width, Text *text) {
    const RuleSet *rules = ui->session->rules;
    const Percept *percept = session_percept(ui->session);
    if (epitaph_has_next_hour(ui)) {
        append_next_hour(ui, text);
    }
    append_harm(ui, width, text);
    append_route(ui, text);
    text_append(text, percept->gift_count > 0 ? "\n" : "\n" IN_TITLE "Gifts   " IN_FAINT "none\n");
    wording_build(rules, percept->gifts, percept->gift_count, text);
}
