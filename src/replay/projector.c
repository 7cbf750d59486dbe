#include "replay/projector.h"

#include <inttypes.h>

#include "view/markup.h"

#define USUAL_DELAY_MS 128
#define SLOWEST (-3)
#define FASTEST 7
#define FASTEST_FRAMES 3 /* past this speed, frames hold several actions */
#define LEAP 50
#define LABEL_WIDTH 30
#define HINT_WIDTH 23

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

void projector_key(Projector *projector, Key key) {
    Ui *ui = projector->timeline->ui;
    const Binding *binding = keymap_find(&ui->keymap, key);
    bool was_helping = projector->shows_help;
    projector->shows_help = key == '?' && !was_helping;
    if (key == 'q') {
        projector->wants_to_quit = true;
    } else if (projector->asking) {
        take_answer(projector, key);
    } else if (was_helping) {
        return;
    } else if (take_motion(projector, key)) {
        projector->is_paused = true;
    } else if (key == ' ') {
        projector->is_paused = !projector->is_paused;
    } else if (key == '+' || key == '=' || key == PRESS_UP || key == '-' || key == PRESS_DOWN) {
        projector->speed = int_clamp(projector->speed + (key == '-' || key == PRESS_DOWN ? -1 : 1),
                                     SLOWEST, FASTEST);
    } else if (key == 't' && ui->session->now.status != GAME_PLAYING) {
        ui_say(ui, INK_WARNING, "The game is over here. Step back, then take over.");
    } else if (key == 't') {
        projector->wants_to_take_over = true;
    } else if (binding && (binding->verb == VERB_ZOOM || binding->verb == VERB_MINIMAP) &&
               ui->session->now.status == GAME_PLAYING) {
        ui_key(ui, key);
    }
}

static Rect bar_of(Rect footer) {
    return (Rect){footer.x + LABEL_WIDTH, footer.y, footer.w - LABEL_WIDTH - HINT_WIDTH, footer.h};
}

void projector_click(Projector *projector, Point cell) {
    Rect bar = bar_of(ui_layout(projector->timeline->ui).footer);
    if (rect_contains(bar, cell)) {
        timeline_seek(projector->timeline, projector->timeline->count * (size_t)(cell.x - bar.x) /
                                               (size_t)int_max(bar.w - 1, 1));
    }
}

int32_t projector_delay(const Projector *projector) {
    if (projector->is_paused || projector->shows_help ||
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
    bool is_over = timeline->position == timeline->count;
    markup_print(screen, at, footer.w,
                 IN_TITLE "%-7s" IN_TEXT " %s%d" IN_FAINT " turn " IN_TEXT "%" PRId64 "/%" PRId64,
                 is_over                ? "End"
                 : projector->is_paused ? "Paused"
                                        : "Playing",
                 projector->speed < 0 ? "1/" : "x", 1 << int_abs(projector->speed),
                 timeline->ui->session->now.turn,
                 timeline->count ? timeline->moments[timeline->count - 1].turn : 0);
    Rect bar = bar_of(footer);
    if (bar.w > 0) {
        markup_print(screen, (Point){bar.x + bar.w + 1, bar.y}, HINT_WIDTH - 1,
                     IN_KEY "t" IN_FAINT " take over  " IN_KEY "?" IN_FAINT " keys");
        screen_fill(screen, bar, screen_cell('-', 0x2500, INK_FRAME));
        bar.w = timeline->count == 0
                    ? bar.w
                    : (int32_t)((size_t)bar.w * timeline->position / timeline->count);
        screen_fill(screen, bar, screen_cell('=', 0x2501, INK_KEY));
    }
}

#define KEY_LINE(keys, what) IN_KEY keys IN_TEXT what "\n"

Screen *projector_draw(Projector *projector) {
    Ui *ui = projector->timeline->ui;
    Screen *screen = ui_draw(ui);
    Rect footer = ui_layout(ui).footer;
    if (!rect_is_empty(footer)) {
        draw_footer(projector, screen, footer);
    }
    if (projector->shows_help) {
        panel_draw(
            screen, (Rect){0, 0, screen->size.w, screen->size.h}, "Watching",
            KEY_LINE("Space       ", "play or pause") KEY_LINE("+ -         ", "faster, slower")
                KEY_LINE("Left Right  ", "a step back, a step on")
                    KEY_LINE("PgUp PgDn   ", "fifty steps")
                        KEY_LINE("< >         ", "a level back, a level on")
                            KEY_LINE("Home End    ", "the start, the end")
                                KEY_LINE("g G         ", "go to a turn, to a level")
                                    KEY_LINE("t           ", "take over from here, as a new run")
                                        KEY_LINE("q           ", "quit"),
            0);
    }
    return screen;
}
