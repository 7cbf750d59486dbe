#include "ui/last_screen.h"

#include "ui/answer.h"
#include "ui/box.h"
#include "ui/epitaph.h"
#include "ui/key_names.h"
#include "ui/main_menu.h"
#include "ui/page.h"
#include "ui/pointer.h"
#include "view/scene.h"

#define KEY_AGAIN 'a'
#define KEY_PRACTISE 'p'
#define KEY_NEXT_HOUR '+'
/* Longer than any keyboard waits before it repeats. */
#define FIRST_PAUSE_MS 1500
#define TURN_MS 700
#define TURNS_PLAYED 6
#define LARGEST ((Size){112, 30})
#define SMALLEST ((Size){66, 16})
#define STORY_WIDTH 31
#define TURN_LINES 6

typedef struct {
    Session *shown;
    int32_t ago;
    bool is_playing;
    /* Until another key or a pause, the key or the button that ended the game may still be down. */
    bool is_wary;
    Key fatal_key;
    int32_t scroll;
} LastScreen;

typedef struct {
    Rect area, inside;
    Rect map, dots, turn; /* empty on a small screen, where the story tells of the turn too */
    Rect story;
} Places;

static Places place(const Ui *ui) {
    Layout layout = ui_layout(ui);
    Rect area = canvas_area(&layout, ui->viewpoint.size);
    Rect inside = box_place(area, LARGEST);
    if (inside.w < SMALLEST.w || inside.h < SMALLEST.h) {
        return (Places){area, inside, .story = inside};
    }
    int32_t story = STORY_WIDTH + (inside.w - SMALLEST.w) / 8;
    Rect left = {inside.x, inside.y + 2, inside.w - story - 3, inside.h - 2};
    int32_t dots =
        ui->session->now.turn < RECAP_LENGTH ? (int32_t)ui->session->now.turn + 1 : RECAP_LENGTH;
    int32_t below = left.y + left.h - TURN_LINES;
    return (Places){area,
                    inside,
                    .map = {left.x, left.y, left.w, left.h - TURN_LINES},
                    .dots = {left.x, below, 2 * dots, 1},
                    .turn = {left.x, below + 1, left.w, TURN_LINES - 1},
                    .story = {inside.x + inside.w - story, left.y, story, left.h}};
}

static void write_story(const Ui *ui, const LastScreen *last, const Places *places, Text *text) {
    if (rect_is_empty(places->map)) {
        epitaph_headline(ui, text);
        text_append(text, "\n\n");
        epitaph_turn(last->shown, recap_action(&ui->recap, last->ago), text);
        text_append(text, "\n\n");
    }
    epitaph_story(ui, places->story.w, text);
}

static int32_t last_scroll(const Ui *ui, const LastScreen *last, const Places *places) {
    Text text = {0};
    write_story(ui, last, places, &text);
    int32_t lines = markup_measure(text.bytes, int_max(places->story.w, 1)).h;
    text_free(&text);
    return int_max(0, lines - places->story.h);
}

static void show(Ui *ui, LastScreen *last, int32_t ago) {
    last->ago = int_clamp(ago, 0, recap_reach(&ui->recap));
    last->shown = recap_rewind(&ui->recap, ui->session, last->ago);
}

static void tick(Ui *ui, void *state) {
    LastScreen *last = state;
    last->is_wary = false;
    show(ui, last, last->ago > 0 ? last->ago - 1 : TURNS_PLAYED);
    last->is_playing = last->ago > 0;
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
    Places places = place(ui);
    if (step.y == 0) {
        last->is_playing = false;
        show(ui, last, last->ago - step.x);
    } else {
        last->scroll = int_clamp(last->scroll + step.y * (step.x ? places.story.h : 1), 0,
                                 last_scroll(ui, last, &places));
    }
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
    Places places = place(ui);
    if (rect_contains(places.dots, cell)) {
        last->is_playing = last->is_wary = false;
        show(ui, last, (places.dots.x + places.dots.w - 1 - cell.x) / 2);
    } else if (rect_contains(places.map, cell) && !last->is_wary) {
        tick(ui, last);
    } else if (cell.x >= places.story.x && cell.y >= places.story.y) {
        steer(ui, last, 2 * (cell.y - places.story.y) < places.story.h ? DIR_NE : DIR_SE);
    }
}

static void write_footer(const Ui *ui, const void *state, int32_t width, Text *text) {
    (void)state;
    if (epitaph_has_next_hour(ui)) {
        text_append(text, KEY_HINT("+", "next Hour"));
    }
    text_append(text, width >= 80 ? KEY_HINT("a", "start again")
                                        KEY_HINT("p", "practise this floor")
                                  : KEY_HINT("a", "again") KEY_HINT("p", "practise"));
    text_append(text, KEY_HINT("Esc", "menu"));
    key_names_hint(ui, VERB_LOOK, "see the level", width, text);
    key_names_hint(ui, VERB_QUIT, "quit", width, text);
}

static void draw_turn(const Ui *ui, const LastScreen *last, const Places *places, Screen *screen) {
    Point at = last->shown->now.at;
    Layout layout = {.main = places->map,
                     .camera_count = 1,
                     .targets = {at},
                     .is_lit = last->shown->rules->manners.has_light};
    layout.cameras[0] = camera_aim(places->map, ui->viewpoint.zoom, at, NULL);
    scene_draw(screen, &layout, last->shown);
    for (int32_t x = 0; x < places->dots.w; x += 2) {
        bool is_shown = (places->dots.w - 1 - x) / 2 == last->ago;
        screen_put(screen, (Point){places->dots.x + x, places->dots.y},
                   is_shown ? screen_cell('O', 0x25cf, INK_TITLE)
                            : screen_cell('.', 0xb7, INK_FAINT));
    }
    markup_line(screen, (Point){places->dots.x + places->dots.w, places->dots.y},
                places->turn.w - places->dots.w, IN_KEY " Left Right" IN_FAINT " turns");
    Text text = {0};
    epitaph_turn(last->shown, recap_action(&ui->recap, last->ago), &text);
    /* Of a crowded turn, the first line stays and the last messages follow it. */
    Rect first = {places->turn.x, places->turn.y, places->turn.w, 1};
    Rect rest = {first.x, first.y + 1, first.w, places->turn.h - 1};
    markup_draw(screen, first, text.bytes, 0);
    markup_draw(screen, rest, text.bytes,
                int_max(1, markup_measure(text.bytes, rest.w).h - rest.h));
    text_clear(&text);
    epitaph_headline(ui, &text);
    markup_line(screen, (Point){places->inside.x, places->inside.y}, places->inside.w, text.bytes);
    box_rule(screen, places->inside, places->inside.y + 1);
    text_free(&text);
}

static void draw(const Ui *ui, const void *state, const Canvas *canvas) {
    const LastScreen *last = state;
    Screen *screen = canvas->screen;
    Places places = place(ui);
    Text text = {0};
    screen_fill(screen, places.area, screen_cell(' ', ' ', INK_TEXT));
    box_draw(screen, places.area, places.inside,
             ui->session->now.status == GAME_WON ? "Dawn" : "You die");
    if (!rect_is_empty(places.map)) {
        draw_turn(ui, last, &places, screen);
    }
    write_story(ui, last, &places, &text);
    markup_draw(screen, places.story, text.bytes, last->scroll);
    if (last->scroll < last_scroll(ui, last, &places)) {
        box_caption(screen, places.area, places.inside, IN_KEY " Down" IN_FAINT " more ");
    }
    screen->cursor = (Point){places.inside.x, places.inside.y};
    text_free(&text);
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
    LastScreen last = {.shown = ui->session,
                       .is_playing = true,
                       .is_wary = true,
                       .fatal_key = point_equal(ui->clicked, NOWHERE) ? ui->pressed : PRESS_NONE};
    stack_push(&ui->stack, &type, &last, sizeof last);
}
