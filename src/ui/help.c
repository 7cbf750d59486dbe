#include "ui/help.h"

#include <string.h>

#include "session/things.h"
#include "ui/key_names.h"
#include "ui/page.h"
#include "view/look.h"

#define TWO_COLUMNS 72

static void append_compass_row(const Ui *ui, int32_t row, Text *text) {
    static const Direction rose[3][3] = {
        {DIR_NW, DIR_N, DIR_NE}, {DIR_W, DIR_COUNT, DIR_E}, {DIR_SW, DIR_S, DIR_SE}};
    for (int32_t nth = 0; nth < 3; nth++) {
        char names[3][KEY_NAME_SIZE];
        int width = 1;
        for (int32_t i = 0; i < 9; i++) {
            char name[KEY_NAME_SIZE];
            key_spell(keymap_key(&ui->keymap, VERB_MOVE, rose[i / 3][i % 3], nth), name);
            width = int_max(width, (int32_t)strlen(name));
            if (i / 3 == row) {
                memcpy(names[i % 3], name, sizeof name);
            }
        }
        text_format(text, IN_KEY "%-*s %-*s %-*s   ", width, names[0], width, names[1], width,
                    names[2]);
    }
}

static void append_compass(const Ui *ui, bool is_wide, Text *text) {
    char run[KEY_NAME_SIZE];
    key_spell(keymap_key(&ui->keymap, VERB_RUN, DIR_E, 0), run);
    bool has_monsters = ui->session->rules->thing_counts[THING_MONSTER] > 0;
    for (int32_t row = 0; row < 3; row++) {
        append_compass_row(ui, row, text);
        if (is_wide && row == 0) {
            text_format(text, IN_TEXT "move%s", has_monsters ? ", or strike a monster" : "");
        } else if (is_wide && row == 1) {
            text_format(text, IN_KEY "%s" IN_TEXT " and the like run", run);
        }
        text_append(text, "\n");
    }
}

/* A hero's move that is not the one the verb is named after goes by its own name. */
static const char *help_of(const Ui *ui, Verb verb) {
    const char *move = key_names_move(ui, verb);
    return move && strcmp(move, verb_info(verb)->name) != 0 ? move : verb_info(verb)->help;
}

static void append_verbs(const Ui *ui, bool is_wide, Text *text) {
    int32_t count = 0;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        char names[2][KEY_NAME_SIZE];
        if (verb_has_directions(verb) || !key_names_is_useful(ui, verb)) {
            continue;
        }
        for (int32_t nth = 0; nth < 2; nth++) {
            key_spell(keymap_key(&ui->keymap, verb, DIR_N, nth), names[nth]);
        }
        bool ends_line = !is_wide || count++ % 2 == 1;
        text_format(text, IN_KEY "%s %-*s" IN_TEXT " %-*s%s", names[0],
                    int_max(0, 8 - (int32_t)strlen(names[0])), names[1], ends_line ? 0 : 26,
                    help_of(ui, verb), ends_line ? "\n" : "");
    }
    text_append(text, count % 2 ? "\n" : "");
}

static Ink ink_of_glyph(const RuleSet *rules, char glyph) {
    if (glyph == look_of_mark(true).ascii || glyph == look_of_mark(false).ascii) {
        return INK_BAD;
    }
    for (int32_t ground = 1; ground <= rules->thing_counts[THING_GROUND]; ground++) {
        const Lore *lore = things_lore(rules, THING_GROUND, ground);
        if (lore->glyph == glyph && (lore->flags & LORE_HARMFUL)) {
            return INK_WARNING;
        }
    }
    return INK_TITLE;
}

static void append_primer(const RuleSet *rules, Text *text) {
    bool is_quoted = false;
    text_append(text, "\n" IN_TEXT);
    for (const char *at = rules->primer; *at; at++) {
        if (*at == '`') {
            is_quoted = !is_quoted;
            markup_ink(text, is_quoted ? ink_of_glyph(rules, at[1]) : INK_TEXT);
        } else {
            text_append_bytes(text, at, 1);
        }
    }
    text_append(text, " Every turn is saved.");
}

static void write_help(const Ui *ui, int32_t width, Text *text) {
    append_compass(ui, width >= TWO_COLUMNS, text);
    text_append(text, "\n");
    append_verbs(ui, width >= TWO_COLUMNS, text);
    if (ui->session->rules->primer) {
        append_primer(ui->session->rules, text);
    }
}

void help_open(Ui *ui) {
    page_open(ui, (Page){"Keys", write_help, 0});
}
