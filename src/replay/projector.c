#include "replay/projector.h"

#include <inttypes.h>

#include "base/memory.h"
#include "ui/button.h"
#include "ui/page.h"

#define USUAL_DELAY_MS 128
#define SLOWEST (-3)
#define FASTEST 7
#define FASTEST_FRAMES 3 /* past this speed, frames hold several actions */
#define LEAP 50
#define LABEL_WIDTH 30
#define HINT_WIDTH 29
#define BACK_WIDTH 9

static void seek_by(Projector *projector, int64_t steps) {
    int64_t position = (int64_t)projector->timeline->position + steps;
    projector->is_paused |=
        !timeline_seek(projector->timeline, (size_t)(position < 0 ? 0 : position));
}

static void take_answer(Projector *projector, Key key) {
    Timeline *timeline = projector->timeline;
    if (key >= '0' && key <= '9') {
        projector->typed = projector->typed < INT32_MAX / 10 - 1
                               ? projector->typed * 10 + (key - '0')
                               : projector->typed;
    } else if (key == PRESS_BACKSPACE) {
        projector->typed /= 10;
    } else {
        if (key == PRESS_ENTER) {
            timeline_seek(timeline, projector->asking == 't'
                                        ? timeline_find_turn(timeline, projector->typed)
                                        : timeline_find_depth(timeline, (int32_t)projector->typed));
        }
        projector->asking = 0;
    }
}

/* False if the key is not one that moves through the game. */
static bool take_motion(Projector *projector, Key key) {
    Timeline *timeline = projector->timeline;
    int32_t depth = timeline->ui->session->now.depth;
    if (key == PRESS_RIGHT || key == 'l' || key == '.' || key == PRESS_LEFT || key == 'h' ||
        key == ',') {
        seek_by(projector, key == PRESS_RIGHT || key == 'l' || key == '.' ? 1 : -1);
    } else if (key == PRESS_PAGE_DOWN || key == PRESS_PAGE_UP) {
        seek_by(projector, key == PRESS_PAGE_DOWN ? LEAP : -LEAP);
    } else if (key == PRESS_HOME || key == PRESS_END) {
        timeline_seek(timeline, key == PRESS_HOME ? 0 : timeline->count);
    } else if (key == '>' || key == '<') {
        size_t arrival = timeline_find_depth(timeline, depth);
        timeline_seek(timeline, key == '<' && arrival < timeline->position
                                    ? arrival
                                    : timeline_find_depth(timeline, depth + (key == '>' ? 1 : -1)));
    } else if (key == 'g' || key == 'G') {
        projector->asking = key == 'g' ? 't' : 'l';
        projector->typed = 0;
    } else {
        return false;
    }
    return true;
}

#define KEY_LINE(keys, what) IN_KEY keys IN_TEXT what "\n"

static void write_help(const Ui *ui, int32_t width, Text *text) {
    static const char *const lines[] = {
        KEY_LINE("Space       ", "play or pause"),
        KEY_LINE("+ -         ", "faster, slower"),
        KEY_LINE("Left Right  ", "a step back, a step on"),
        KEY_LINE("PgUp PgDn   ", "fifty steps"),
        KEY_LINE("< >         ", "a level back, a level on"),
        KEY_LINE("Home End    ", "the start, the end"),
        KEY_LINE("g G         ", "go to a turn, to a level"),
        KEY_LINE("x           ", "look at anything"),
        KEY_LINE("P M         ", "past messages, the whole map"),
        KEY_LINE("t           ", "take over from here, as a new run"),
        KEY_LINE("q           ", "quit")};
    (void)ui, (void)width;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        text_append(text, lines[i]);
    }
}

/* The cursor or a page, which then has the keys. */
static bool has_screen_open(const Projector *projector) {
    return projector->timeline->ui->stack.count > 1;
}

static void take_game_key(Projector *projector, Key key) {
    Ui *ui = projector->timeline->ui;
    Verb verb = keymap_verb(&ui->keymap, key);
    if (verb == VERB_LOOK || verb == VERB_HISTORY || verb == VERB_OVERVIEW) {
        projector->is_paused = true;
        ui_key(ui, key);
    } else if ((verb == VERB_ZOOM || verb == VERB_MINIMAP) &&
               ui->session->now.status == GAME_PLAYING) {
        ui_key(ui, key);
    }
}

void projector_key(Projector *projector, Key key) {
    Ui *ui = projector->timeline->ui;
    ui->pointer = NOWHERE;
    bool backs_out = key == PRESS_ESCAPE && projector->is_from_menu && !projector->asking &&
                     !has_screen_open(projector);
    if (key == 'q' || backs_out) {
        projector->wants_to_quit = true;
    } else if (projector->asking) {
        take_answer(projector, key);
    } else if (has_screen_open(projector)) {
        ui_key(ui, key);
    } else if (take_motion(projector, key)) {
        projector->is_paused = true;
    } else if (key == '?') {
        page_open(ui, (Page){"Watching", write_help, 0});
    } else if (key == ' ') {
        projector->is_paused = !projector->is_paused;
    } else if (key == '+' || key == '=' || key == PRESS_UP || key == '-' || key == PRESS_DOWN) {
        projector->speed = int_clamp(projector->speed + (key == '-' || key == PRESS_DOWN ? -1 : 1),
                                     SLOWEST, FASTEST);
    } else if (key == 't' && ui->session->now.status != GAME_PLAYING) {
        ui_say(ui, INK_WARNING, "The game is over here. Step back, then take over.");
    } else if (key == 't') {
        projector->wants_to_take_over = true;
    } else {
        take_game_key(projector, key);
    }
}

void projector_wheel(Projector *projector, Key notch) {
    if (has_screen_open(projector)) {
        projector_key(projector, notch);
    } else {
        projector_key(projector, notch == PRESS_UP ? PRESS_LEFT : PRESS_RIGHT);
    }
}

static Rect bar_of(const Projector *projector, Rect footer) {
    int32_t hints = HINT_WIDTH + (projector->is_from_menu ? BACK_WIDTH : 0);
    return (Rect){footer.x + LABEL_WIDTH, footer.y, footer.w - LABEL_WIDTH - hints, footer.h};
}

void projector_click(Projector *projector, Point cell) {
    Timeline *timeline = projector->timeline;
    Ui *ui = timeline->ui;
    Layout layout = ui_layout(ui);
    Rect bar = bar_of(projector, layout.footer);
    Key key = button_at(projector_draw(projector), layout.footer, cell).key;
    if (!has_screen_open(projector) && rect_contains(bar, cell)) {
        timeline_seek(timeline,
                      timeline->count * (size_t)(cell.x - bar.x) / (size_t)int_max(bar.w - 1, 1));
    } else if (key) {
        projector_key(projector, key);
    } else if (has_screen_open(projector)) {
        ui_click(ui, cell);
    } else if (rect_contains(layout.footer, cell)) {
        projector_key(projector, ' ');
    } else if (rect_contains(layout.main, cell)) {
        projector->is_paused = true;
        ui_hover(ui, cell);
    }
}

int32_t projector_delay(const Projector *projector) {
    if (projector->is_paused || has_screen_open(projector) ||
        projector->timeline->position == projector->timeline->count) {
        return PROJECTOR_STILL;
    }
    return (USUAL_DELAY_MS << -SLOWEST) >> (int_min(projector->speed, FASTEST_FRAMES) - SLOWEST);
}

void projector_advance(Projector *projector) {
    seek_by(projector, 1 << int_max(projector->speed - FASTEST_FRAMES, 0));
}

static void draw_footer(const Projector *projector, Screen *screen, Rect footer) {
    const Timeline *timeline = projector->timeline;
    Point at = {footer.x, footer.y};
    if (projector->asking) {
        markup_print(screen, at, footer.w, IN_TITLE "Go to %s: " IN_TEXT "%.0" PRId64 "_",
                     projector->asking == 't' ? "turn" : "level", projector->typed);
        return;
    }
    if (has_screen_open(projector)) {
        bool is_looking = stack_top(&timeline->ui->stack)->type->prompt;
        markup_line(screen, at, footer.w,
                    is_looking ? KEY_HINT("Esc", "done") KEY_HINT("Arrows", "look")
                                     KEY_HINT("Tab", "next thing")
                               : KEY_HINT("Esc", "close"));
        return;
    }
    bool is_over = timeline->position == timeline->count;
    markup_print(screen, at, footer.w,
                 IN_TITLE "%-7s" IN_TEXT " %s%d" IN_FAINT " turn " IN_TEXT "%" PRId64 "/%" PRId64,
                 is_over                ? "End"
                 : projector->is_paused ? "Paused"
                                        : "Playing",
                 projector->speed < 0 ? "1/" : "x", 1 << int_abs(projector->speed),
                 timeline->ui->session->now.turn,
                 timeline->count ? timeline->moments[timeline->count - 1].turn : 0);
    Rect bar = bar_of(projector, footer);
    if (bar.w > 0) {
        markup_print(screen, (Point){bar.x + bar.w + 1, bar.y},
                     footer.x + footer.w - bar.x - bar.w - 1,
                     KEY_HINT("x", "look") KEY_HINT("t", "take over") KEY_HINT("?", "keys") "%s",
                     projector->is_from_menu ? KEY_HINT("Esc", "back") : "");
        screen_fill(screen, bar, screen_cell('-', 0x2500, INK_FRAME));
        bar.w = timeline->count == 0
                    ? bar.w
                    : (int32_t)((size_t)bar.w * timeline->position / timeline->count);
        screen_fill(screen, bar, screen_cell('=', 0x2501, INK_TITLE));
    }
}

Screen *projector_draw(Projector *projector) {
    Ui *ui = projector->timeline->ui;
    Screen *screen = ui_draw(ui);
    Rect footer = ui_layout(ui).footer;
    if (!rect_is_empty(footer)) {
        draw_footer(projector, screen, footer);
    }
    return screen;
}
