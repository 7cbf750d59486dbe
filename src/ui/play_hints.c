#include "ui/play_hints.h"

#include "base/memory.h"
#include "session/things.h"
#include "ui/key_names.h"

#define TUTORIAL_TURNS 15
#define MENU_HINT KEY_HINT("Esc", "menu")
#define MENU_HINT_WIDTH 10

bool play_hints_offer_tutorial(const Ui *ui) {
    return ui->offers_tutorial && ui->host->tutorial && ui->session->now.turn < TUTORIAL_TURNS &&
           !keymap_find(&ui->keymap, TUTORIAL_KEY);
}

static void append_underfoot(const Ui *ui, int32_t width, Text *text) {
    const Percept *percept = session_percept(ui->session);
    char swap[48];
    const char *what = NULL;
    if (session_check(ui->session, (Action){.kind = ACTION_DESCEND}) == REFUSAL_NONE) {
        what = "descend";
    } else if (percept->offer_count > 0) {
        what = "see the gifts";
    } else if (percept->item_underfoot) {
        snprintf(swap, sizeof swap, "swap for the %s",
                 things_name(ui->session->rules, THING_ITEM, percept->item_underfoot));
        what = swap;
    }
    if (what) {
        key_names_hint(ui, VERB_TAKE, what, width, text);
    }
}

static const char *label_of(const Ui *ui, Verb verb, const char *usual) {
    const char *move = key_names_move(ui, verb);
    if (verb == VERB_SNUFF) {
        return session_percept(ui->session)->light ? "snuff" : "light";
    }
    if (verb == VERB_USE && ui->session->rules->manners.has_pack_keys) {
        return "pack";
    }
    return move ? move : usual;
}

static void append_verbs(const Ui *ui, int32_t width, Text *text) {
    static const struct {
        Verb verb;
        const char *what;
        bool is_map_tool; /* a game has more pressing keys */
    } hints[] = {{VERB_EXPLORE, "explore", false}, {VERB_FIRST_MOVE, "", false},
                 {VERB_SECOND_MOVE, "", false},    {VERB_SNUFF, "", false},
                 {VERB_USE, "items", false},       {VERB_LOOK, "look", false},
                 {VERB_WAIT, "wait", false},       {VERB_GOTO, "travel", true},
                 {VERB_ZOOM, "zoom", true},        {VERB_MINIMAP, "minimap", true},
                 {VERB_OVERVIEW, "map", true},     {VERB_PIN, "camera", true}};
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        Verb verb = hints[i].verb;
        if (hints[i].is_map_tool == ui->session->rules->manners.shows_map &&
            key_names_is_useful(ui, verb)) {
            key_names_hint(ui, verb, label_of(ui, verb, hints[i].what), width, text);
        }
    }
}

static void append_with_menu(const Ui *ui, int32_t width, Text *text) {
    const Percept *percept = session_percept(ui->session);
    width -= MENU_HINT_WIDTH;
    if (percept->status != GAME_PLAYING) {
        text_append(text, KEY_HINT("Enter", "how it ended"));
        key_names_hint(ui, VERB_LOOK, "look", width, text);
        key_names_hint(ui, VERB_HISTORY, "messages", width, text);
        key_names_hint(ui, VERB_QUIT, "quit", width, text);
    } else if (play_hints_offer_tutorial(ui) && percept->danger == 0) {
        text_format(text, IN_TITLE "New here? " IN_KEY "%c" IN_TITLE " plays a short tutorial.  ",
                    TUTORIAL_KEY);
        text_append(text, width >= 70 ? KEY_HINT("Arrows", "move") : "");
        key_names_hint(ui, VERB_HELP, "help", width, text);
    } else {
        append_underfoot(ui, width, text);
        key_names_hint(ui, VERB_HELP, "help", width, text);
        append_verbs(ui, width, text);
    }
    text_append(text, MENU_HINT);
}

void play_hints_write(const Ui *ui, int32_t width, Text *text) {
    const Percept *percept = session_percept(ui->session);
    if (percept->status == GAME_PLAYING && percept->danger > 0) {
        if (percept->danger >= percept->health) {
            text_append(text, IN_BAD "Waiting kills!  ");
        } else {
            text_format(text, IN_BAD "Waiting costs %d!  ", percept->danger);
        }
        width--;
    }
    if (ui->session->rules->manners.has_menu) {
        append_with_menu(ui, width, text);
    } else if (percept->status == GAME_PLAYING) {
        text_append(text, width >= 80 ? KEY_HINT("Arrows", "move") : "");
        key_names_hint(ui, VERB_HELP, "help", width, text);
        append_verbs(ui, width, text);
        key_names_hint(ui, VERB_QUIT, "quit", width, text);
    }
}
