#include "ui/ending.h"

#include <ctype.h>
#include <inttypes.h>

#include "ui/last_screen.h"
#include "ui/page.h"

static void write_ending(const Ui *ui, int32_t width, Text *text) {
    (void)width;
    const Percept *percept = session_percept(ui->session);
    bool is_won = percept->status == GAME_WON;
    text_append(text, is_won ? IN_GOOD : IN_BAD);
    size_t first = text->length;
    session_tell_outcome(ui->session, text);
    text->bytes[first] = (char)toupper((unsigned char)text->bytes[first]);
    text_format(text, IN_TEXT " at depth %d, on turn %" PRId64 ".\n%s\n\n", percept->depth,
                percept->turn,
                is_won ? "Far above, people open their shutters."
                       : "The night goes on, until another ringer comes.");
    text_format(text,
                IN_FAINT "Score     " IN_TITLE "%" PRId64 "\n" IN_FAINT "Kills     " IN_TEXT
                         "%d\n" IN_FAINT "Seed      " IN_TEXT "%" PRIu64 "\n",
                percept->score, percept->kills, ui->session->setup.seed);
    if (ui->recording) {
        text_append(text, IN_FAINT "Recording\n" IN_TEXT);
        text_append_safe(text, ui->recording);
    }
}

/* A key that was meant for the fight does not close it. */
static void take_key(Ui *ui, void *state, Key key) {
    if (page_scroll(ui, state, key)) {
        return;
    }
    if (key == PRESS_ESCAPE) {
        stack_pop(&ui->stack);
    } else if (key == keymap_key(&ui->keymap, VERB_HISTORY, DIR_N, 0)) {
        stack_pop(&ui->stack);
        page_open_history(ui);
    }
}

void ending_open(Ui *ui) {
    static const ScreenType type = {.key = take_key,
                                    .keys = KEY_HINT("Esc", "see the level"),
                                    .draw = page_draw,
                                    .outlasts_commands = true};
    Page page = {ui->session->now.status == GAME_WON ? "Dawn" : "You die", write_ending, 0};
    stack_pop_all(&ui->stack);
    if (ui->session->rules->manners.has_menu) {
        last_screen_open(ui);
    } else {
        stack_push(&ui->stack, &type, &page, sizeof page);
    }
}
