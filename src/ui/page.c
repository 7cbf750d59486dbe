/* The pages to read: help, past messages, the whole map and the last screen. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "ui/inner.h"
#include "view/markup.h"
#include "view/minimap.h"
#include "view/narrate.h"
#include "view/pane.h"

#define PAGE_STEP 10
#define TWO_COLUMNS 72

void page_key(Ui *ui, Key key) {
    Direction direction;
    bool far;
    bool is_direction = ui_key_direction(ui, key, &direction, &far);
    if (is_direction && ui->prompt != PROMPT_OVERVIEW) {
        int32_t lines = direction_is_diagonal(direction) || far ? PAGE_STEP : 1;
        ui->choice = int_max(0, ui->choice + lines * point_step((Point){0, 0}, direction).y);
    } else if (ui->prompt != PROMPT_ENDING || key == PRESS_ESCAPE) {
        ui_open(ui, PROMPT_NONE);
    } else if (key == keymap_key(&ui->settings.keymap, VERB_HISTORY, DIR_N, 0)) {
        ui_open(ui, PROMPT_HISTORY);
    }
}

static void append_compass_row(const Ui *ui, int32_t row, Text *text) {
    static const Direction rose[3][3] = {
        {DIR_NW, DIR_N, DIR_NE}, {DIR_W, DIR_COUNT, DIR_E}, {DIR_SW, DIR_S, DIR_SE}};
    for (int32_t nth = 0; nth < 3; nth++) {
        char names[3][KEY_NAME_SIZE];
        int width = 1;
        for (int32_t i = 0; i < 9; i++) {
            Direction direction = rose[i / 3][i % 3];
            char name[KEY_NAME_SIZE];
            key_spell(keymap_key(&ui->settings.keymap, VERB_MOVE, direction, nth), name);
            width = int_max(width, (int32_t)strlen(name));
            if (i / 3 == row) {
                memcpy(names[i % 3], name, sizeof name);
            }
        }
        text_format(text, IN_KEY "%-*s %-*s %-*s   ", width, names[0], width, names[1], width,
                    names[2]);
    }
}

static void append_verbs(const Ui *ui, bool in_columns, Text *text) {
    int32_t count = 0;
    for (Verb verb = VERB_WAIT; verb < VERB_COUNT; verb++) {
        const VerbInfo *info = verb_info(verb);
        char names[2][KEY_NAME_SIZE];
        if (!info->help || (info->rogue_only && ui->game.mode == MODE_WALK &&
                            (verb != VERB_DESCEND || ui->game.atlas->count == 1))) {
            continue;
        }
        for (int32_t nth = 0; nth < 2; nth++) {
            key_spell(keymap_key(&ui->settings.keymap, verb, DIR_N, nth), names[nth]);
        }
        bool ends_line = !in_columns || count++ % 2 == 1;
        text_format(text, IN_KEY "%s %-*s" IN_TEXT " %-*s%s", names[0],
                    int_max(0, 8 - (int32_t)strlen(names[0])), names[1], ends_line ? 0 : 26,
                    info->help, ends_line ? "\n" : "");
    }
    text_append(text, count % 2 ? "\n" : "");
}

static void write_help(const Ui *ui, int32_t width, Text *text) {
    char run[KEY_NAME_SIZE];
    key_spell(keymap_key(&ui->settings.keymap, VERB_RUN, DIR_E, 0), run);
    for (int32_t row = 0; row < 3; row++) {
        append_compass_row(ui, row, text);
        if (width >= TWO_COLUMNS && row < 2) {
            text_format(text, row == 0 ? IN_TEXT "move%s" : IN_KEY "%s" IN_TEXT " and the like run",
                        row == 1                     ? run
                        : ui->game.mode == MODE_WALK ? ""
                                                     : ", or strike a monster");
        }
        text_append(text, "\n");
    }
    text_append(text, "\n");
    append_verbs(ui, width >= TWO_COLUMNS, text);
    if (ui->game.mode != MODE_WALK) {
        text_format(text,
                    "\n" IN_TEXT "Find the stairs " IN_TITLE ">" IN_TEXT
                    " and, at the bottom, the Dawn Bell " IN_TITLE "$" IN_TEXT
                    ". Nothing in a fight is left to chance: a heavy attack marks its cells " IN_BAD
                    "x" IN_TEXT " a turn ahead, and a blow on a sleeper does %d times as much. "
                    "Shove monsters into walls, each "
                    "other, fire " IN_WARNING "&" IN_TEXT ", spikes " IN_WARNING "^" IN_TEXT
                    " and chasms " IN_WARNING ":" IN_TEXT
                    ". Wounds heal only with salves and stairs. Every turn is saved.",
                    ui->game.rules->sleeper_factor);
    }
}

static void write_ending(const Ui *ui, Text *text) {
    const Game *game = &ui->game;
    Text cause = {0};
    narrate_outcome(game, &cause);
    text_format(text, "%s%c%s" IN_TEXT " at depth %d, on turn %" PRId64 ".\n",
                game->status == GAME_WON ? IN_GOOD : IN_BAD, toupper((unsigned char)cause.bytes[0]),
                cause.bytes + 1, game->depth, game->turn);
    text_format(text, "%s\n\n",
                game->status == GAME_WON ? "Far above, people open their shutters."
                                         : "The night goes on, until another ringer comes.");
    text_format(text,
                IN_FAINT "Score     " IN_TITLE "%" PRId64 "\n" IN_FAINT "Kills     " IN_TEXT
                         "%d\n" IN_FAINT "Seed      " IN_TEXT "%" PRIu64 "\n",
                game_score(game), game->kills, game->atlas->seed);
    if (ui->recording) {
        text_append(text, IN_FAINT "Recording\n" IN_TEXT);
        text_append_safe(text, ui->recording);
    }
    text_free(&cause);
}

void page_draw(Ui *ui, const Layout *layout, Rect area) {
    Screen *screen = &ui->screen;
    if (ui->prompt == PROMPT_OVERVIEW) {
        screen_fill(screen, area, screen_cell(' ', ' ', INK_TEXT));
        overview_draw(screen, area, layout, &ui->game);
        return;
    }
    Text text = {0};
    const char *title = "Messages";
    if (ui->prompt == PROMPT_HELP) {
        title = "Keys";
        write_help(ui, area.w - 4, &text);
    } else if (ui->prompt == PROMPT_ENDING) {
        title = ui->game.status == GAME_WON ? "Dawn" : "You die";
        write_ending(ui, &text);
    } else {
        pane_messages(&ui->log, LOG_LENGTH, &text);
    }
    ui->choice = panel_draw(screen, area, title,
                            text.length ? text.bytes : "Nothing has happened yet.", ui->choice);
    text_free(&text);
}
