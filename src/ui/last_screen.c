#include "ui/last_screen.h"

#include "ui/answer.h"
#include "ui/epitaph.h"
#include "ui/key_names.h"
#include "ui/last_sheet.h"
#include "ui/main_menu.h"
#include "ui/new_run_menu.h"
#include "ui/page.h"
#include "ui/pointer.h"
#include "ui/quest_menu.h"

#define KEY_AGAIN 'a'
#define KEY_PRACTISE 'p'
#define KEY_NEXT_HOUR '+'
#define KEY_QUESTS 'u'
#define KEY_NEW_RUN 'n'
/* Longer than any keyboard waits before it repeats. */
#define FIRST_PAUSE_MS 1500
#define TURN_MS 700
#define TURNS_PLAYED 6

typedef struct {
    LastView view;
    bool is_playing;
    /* Until another key or a pause, the key or the button that ended the game may still be down. */
    bool is_wary;
    Key fatal_key;
} LastScreen;

static void show(Ui *ui, LastScreen *last, int32_t ago) {
    last->view.ago = int_clamp(ago, 0, recap_reach(&ui->recap));
    last->view.shown = recap_rewind(&ui->recap, ui->session, last->view.ago);
}

static void tick(Ui *ui, void *state) {
    LastScreen *last = state;
    last->is_wary = false;
    show(ui, last, last->view.ago > 0 ? last->view.ago - 1 : TURNS_PLAYED);
    last->is_playing = last->view.ago > 0;
}

static int32_t delay(const Ui *ui, const void *state) {
    (void)ui;
    const LastScreen *last = state;
    if (last->is_wary) {
        return FIRST_PAUSE_MS;
    }
    return last->is_playing ? TURN_MS : UI_STILL;
}

static void steer(Ui *ui, LastScreen *last, Direction direction) {
    Point step = point_step((Point){0, 0}, direction);
    LastSheet sheet = last_sheet_make(ui);
    if (step.y == 0) {
        last->is_playing = false;
        show(ui, last, last->view.ago - step.x);
    } else {
        last->view.scroll = int_clamp(last->view.scroll + step.y * (step.x ? sheet.story.h : 1), 0,
                                      last_sheet_last_scroll(ui, &last->view, &sheet));
    }
}

static bool is_quest_won(const Ui *ui) {
    return ui->session->atlas.quest && ui->session->now.status == GAME_WON;
}

static void take_key(Ui *ui, void *state, Key key) {
    LastScreen *last = state;
    const Binding *binding = keymap_find(&ui->keymap, key);
    int32_t hour = ui->session->setup.hour;
    if (last->is_wary &&
        (point_equal(ui->clicked, NOWHERE) ? key : PRESS_NONE) == last->fatal_key) {
        return;
    }
    last->is_wary = false;
    if (key == KEY_AGAIN) {
        answer_request(ui, (Request){REQUEST_AGAIN, .hour = hour});
    } else if (key == KEY_NEXT_HOUR && epitaph_has_next_hour(ui)) {
        answer_request(ui, (Request){REQUEST_AGAIN, .hour = hour + 1});
    } else if (key == KEY_PRACTISE) {
        answer_request(ui, (Request){.kind = REQUEST_PRACTICE});
    } else if (key == KEY_QUESTS && is_quest_won(ui)) {
        quest_menu_open(ui);
    } else if (key == KEY_NEW_RUN && is_quest_won(ui)) {
        new_run_menu_open(ui);
    } else if (key == PRESS_ESCAPE) {
        main_menu_open(ui);
    } else if (key == ' ') {
        tick(ui, last);
    } else if (binding && verb_has_directions(binding->verb)) {
        steer(ui, last, binding->direction);
    } else if (binding && binding->verb == VERB_HISTORY) {
        page_open_history(ui);
    } else if (binding && binding->verb == VERB_LOOK) {
        stack_pop(&ui->stack);
    }
}

static void take_click(Ui *ui, void *state, Point cell) {
    LastScreen *last = state;
    LastSheet sheet = last_sheet_make(ui);
    Key key = button_at(&ui->screen, (Rect){sheet.dots.x, sheet.dots.y, sheet.turn.w, 1}, cell).key;
    if (key) {
        take_key(ui, last, key);
    } else if (rect_contains(sheet.dots, cell)) {
        last->is_playing = last->is_wary = false;
        show(ui, last, (sheet.dots.x + sheet.dots.w - 1 - cell.x) / 2);
    } else if (rect_contains(sheet.map, cell) && !last->is_wary) {
        tick(ui, last);
    } else if (cell.x >= sheet.story.x && cell.y >= sheet.story.y) {
        steer(ui, last, 2 * (cell.y - sheet.story.y) < sheet.story.h ? DIR_NE : DIR_SE);
    }
}

static void write_footer(const Ui *ui, const void *state, int32_t width, Text *text) {
    (void)state;
    if (epitaph_has_next_hour(ui)) {
        text_append(text, KEY_HINT("+", "next Hour"));
    }
    if (is_quest_won(ui)) {
        text_append(text,
                    KEY_HINT("u", "next quest") KEY_HINT("n", "new run") KEY_HINT("a", "again"));
    } else if (width >= 80) {
        text_append(text, KEY_HINT("a", "start again") KEY_HINT("p", "practise this floor"));
    } else {
        text_append(text, KEY_HINT("a", "again") KEY_HINT("p", "practise"));
    }
    text_append(text, KEY_HINT("Esc", "menu"));
    key_names_hint(ui, VERB_LOOK, "see the level", width, text);
    key_names_hint(ui, VERB_QUIT, "quit", width, text);
}

static void draw(const Ui *ui, const void *state, const Canvas *canvas) {
    last_sheet_draw(ui, &((const LastScreen *)state)->view, canvas->screen);
}

void last_screen_open(Ui *ui) {
    static const ScreenType type = {.key = take_key,
                                    .click = take_click,
                                    .delay = delay,
                                    .tick = tick,
                                    .footer = write_footer,
                                    .hover = pointer_follow,
                                    .draw = draw,
                                    .scrolls = true,
                                    .outlasts_commands = true};
    LastScreen last = {.view = {.shown = ui->session},
                       .is_playing = true,
                       .is_wary = true,
                       .fatal_key = point_equal(ui->clicked, NOWHERE) ? ui->pressed : PRESS_NONE};
    stack_push(&ui->stack, &type, &last, sizeof last);
}
