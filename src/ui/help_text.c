#include "ui/help_text.h"

#include <string.h>

#include "base/memory.h"
#include "session/things.h"
#include "ui/help_signs.h"
#include "ui/key_names.h"
#include "ui/wording.h"
#include "view/look.h"

#define KEY_WIDTH 10
#define WIDE 60

const char *const help_text_titles[HELP_PAGE_COUNT] = {"First keys", "More keys", "Signs",
                                                       "Map tools", "Mouse"};

/* Those that a game has no use for are left out. */
static const struct {
    Verb verb;
    HelpPage page;
    const char *words;
} lines[] = {
    {VERB_WAIT, HELP_FIRST_KEYS, "Wait a turn."},
    {VERB_EXPLORE, HELP_FIRST_KEYS, "Explore, until something turns up."},
    {VERB_FIRST_MOVE, HELP_FIRST_KEYS, ""},
    {VERB_SECOND_MOVE, HELP_FIRST_KEYS, ""},
    {VERB_SLOT_1, HELP_FIRST_KEYS, "Use what is in your pack. Twice throws at the nearest."},
    {VERB_SNUFF, HELP_FIRST_KEYS, "Snuff your candle to save wax and hide, or light it."},
    {VERB_TAKE, HELP_FIRST_KEYS, "Take the stairs, a gift or an item where you stand."},
    {VERB_USE, HELP_MORE_KEYS, "See what you carry, and use it."},
    {VERB_DESCEND, HELP_MORE_KEYS, "Go to the stairs, and down them."},
    {VERB_LOOK, HELP_MORE_KEYS, "Look at anything. Tab goes from thing to thing."},
    {VERB_STAIRS, HELP_MORE_KEYS, "Go to the stairs."},
    {VERB_GOTO, HELP_MORE_KEYS, "Travel to a place."},
    {VERB_HISTORY, HELP_MORE_KEYS, "Read past messages."},
    {VERB_HELP, HELP_MORE_KEYS, "This help."},
    {VERB_QUIT, HELP_MORE_KEYS, "Save and quit."},
    {VERB_OVERVIEW, HELP_MAP_TOOLS, "See the whole map."},
    {VERB_ZOOM, HELP_MAP_TOOLS, "Zoom: make the tiles larger, then small again."},
    {VERB_MINIMAP, HELP_MAP_TOOLS, "Change the scale of the minimap."},
    {VERB_PIN, HELP_MAP_TOOLS, "Pin a camera on a place. Up to four share the view."},
    {VERB_UNPIN, HELP_MAP_TOOLS, "Close the last camera."},
    {VERB_LAYER, HELP_MAP_TOOLS, "Show or hide the layers of a Tiled map."},
};

#define FIRST_KEY_COUNT 8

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
    for (int32_t row = 0; row < 3; row++) {
        append_compass_row(ui, row, text);
        if (is_wide && row == 0) {
            text_append(text, IN_TEXT "All eight ways.");
        } else if (is_wide && row == 1) {
            text_format(text, IN_KEY "%s" IN_TEXT " and the like run.", run);
        } else if (is_wide) {
            text_append(text, IN_TEXT "Blows cut corners; steps do not.");
        }
        text_append(text, "\n");
    }
    text_append(text, "\n");
}

static void append_keys(const Ui *ui, Verb verb, Text *text) {
    Text keys = {0};
    int32_t count = verb == VERB_SLOT_1 ? KEYED_SLOTS : 2;
    for (int32_t i = 0; i < count; i++) {
        char name[KEY_NAME_SIZE];
        key_spell(verb == VERB_SLOT_1 ? keymap_key(&ui->keymap, verb_of_slot(i), DIR_N, 0)
                                      : keymap_key(&ui->keymap, verb, DIR_N, i),
                  name);
        text_format(&keys, "%s%s", keys.length > 0 && *name ? " " : "", name);
    }
    text_format(text, IN_KEY "%-*s " HANG_HERE IN_TEXT, KEY_WIDTH - 1, keys.bytes);
    text_free(&keys);
}

static void append_line(const Ui *ui, size_t nth, Text *text) {
    const RuleSet *rules = ui->session->rules;
    const char *move = key_names_move(ui, lines[nth].verb);
    append_keys(ui, lines[nth].verb, text);
    if (move) {
        text_append_capital(text, move);
        text_append(text, ". " IN_FAINT);
        things_describe(rules, (Thing){THING_MOVE, things_find(rules, THING_MOVE, move)}, text);
    }
    text_format(text, "%s\n", lines[nth].words);
}

/* Where a game has fewer than eight first keys, the next most useful join them. */
static void append_lines(const Ui *ui, HelpPage page, Text *text) {
    int32_t count = 1;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (!key_names_is_useful(ui, lines[i].verb)) {
            continue;
        }
        bool is_promoted = count++ < FIRST_KEY_COUNT && lines[i].page == HELP_MORE_KEYS;
        if (page == (is_promoted ? HELP_FIRST_KEYS : lines[i].page)) {
            append_line(ui, i, text);
        }
    }
}

/* As the map draws it. */
static ScreenCell look_of_glyph(const RuleSet *rules, char glyph) {
    if (glyph == look_of_mark(true).ascii) {
        return screen_cell(glyph, look_of_mark(true).glyph, INK_BAD);
    }
    for (int32_t ground = 1; ground <= rules->thing_counts[THING_GROUND]; ground++) {
        if (things_lore(rules, THING_GROUND, ground)->glyph == glyph) {
            return look_of_name(rules, (Thing){THING_GROUND, ground});
        }
    }
    return screen_letter((uint8_t)glyph, INK_TITLE);
}

static void append_primer(const RuleSet *rules, Text *text) {
    bool is_quoted = false;
    text_append(text, "\n" IN_TEXT);
    for (const char *at = rules->primer; *at; at++) {
        if (*at == '`') {
            is_quoted = !is_quoted;
            text_append(text, IN_TEXT);
        } else if (is_quoted) {
            markup_cell(text, look_of_glyph(rules, *at));
        } else {
            text_append_bytes(text, at, 1);
        }
    }
    text_append(text, " Every turn is saved.");
}

/* With no light there are no notes beside the glyphs, so the ground is all there is to tell of. */
static void append_signs(const RuleSet *rules, Text *text) {
    if (rules->manners.has_light) {
        help_signs_write(rules, text);
        return;
    }
    for (Thing ground = {THING_GROUND, GROUND_WALL}; ground.id <= rules->thing_counts[THING_GROUND];
         ground.id++) {
        wording_glyph(rules, ground, text);
        text_format(text, IN_TEXT "%s\n", rules->lore(ground)->name);
    }
}

static void append_steps(const Ui *ui, Text *text) {
    bool has_arrows = keymap_find_direction(&ui->keymap, PRESS_UP);
    bool has_monsters = ui->session->rules->thing_counts[THING_MONSTER] > 0;
    text_format(text, IN_KEY "%-*s" HANG_HERE IN_TEXT "Move%s. " IN_FAINT "%s\n", KEY_WIDTH,
                has_arrows ? "Arrows" : "", has_monsters ? ", or strike a monster" : "",
                "Diagonals are on the next page.");
}

static void append_mouse(const Ui *ui, Text *text) {
    text_append(text, IN_TITLE
                "Point     " HANG_HERE IN_TEXT
                "at anything to read about it, and to see the way there. While you aim, it "
                "shows what would happen.\n\n" IN_TITLE "Click     " HANG_HERE IN_TEXT
                "a place to go there, or the next cell to step or strike.\n");
    if (ui->session->rules->manners.has_menu) {
        text_append(text,
                    "          " HANG_HERE "yourself to wait, or to take what is underfoot.\n");
    }
    text_append(text, "          " HANG_HERE "a key's name, wherever it is shown, to press it.\n"
                      "          " HANG_HERE "the minimap for the whole map.\n"
                      "          " HANG_HERE "the messages for earlier ones.\n");
}

void help_text_write(const Ui *ui, HelpPage page, int32_t width, Text *text) {
    const RuleSet *rules = ui->session->rules;
    if (page == HELP_FIRST_KEYS) {
        append_steps(ui, text);
    } else if (page == HELP_MORE_KEYS) {
        append_compass(ui, width >= WIDE, text);
    } else if (page == HELP_MOUSE) {
        append_mouse(ui, text);
    } else if (page == HELP_SIGNS) {
        append_signs(rules, text);
    }
    append_lines(ui, page, text);
    if (page == HELP_MORE_KEYS && rules->manners.has_menu) {
        text_format(text, IN_KEY "%-*s" HANG_HERE IN_TEXT "%s\n", KEY_WIDTH, "Esc",
                    "The menu: a new run, quests, the book, settings.");
    }
    if (page == HELP_FIRST_KEYS && rules->primer) {
        append_primer(rules, text);
    }
}
