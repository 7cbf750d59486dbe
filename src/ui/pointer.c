#include "ui/pointer.h"

#include "ui/pane_words.h"
#include "ui/wording.h"
#include "view/describe.h"
#include "view/panel.h"
#include "view/scene.h"

#define NOTE_WIDTH 40
#define NOTE_DISTANCE 2

void pointer_follow(Ui *ui, void *state, Point cell) {
    (void)state;
    ui->pointer = cell;
}

Button pointer_button(const Ui *ui, const Screen *frame, Point cell) {
    Layout layout = ui_layout(ui);
    bool shows_pane = ui->stack.count == 1 || stack_top(&ui->stack)->type->prompt;
    if (rect_contains(layout.footer, cell)) {
        return button_at(frame, layout.footer, cell);
    }
    bool is_on_minimap = rect_contains(layout.minimap_frame, cell);
    return shows_pane && !is_on_minimap ? button_at(frame, layout.pane, cell) : (Button){0};
}

bool pointer_tile(const Ui *ui, const Screen *frame, Point cell, Point *tile) {
    Layout layout = ui_layout(ui);
    if (layout_tile_at(&layout, cell, tile)) {
        return true;
    }
    const Sighting *monster = pane_words_monster(ui, frame, cell);
    if (monster) {
        *tile = monster->at;
    }
    return monster != NULL;
}

/* Above or below that row, whichever has more room. */
static void draw_note(const Canvas *canvas, Point near, const char *text) {
    Rect main = canvas->layout->main;
    int32_t width = int_min(markup_measure(text, NOTE_WIDTH).w, int_min(NOTE_WIDTH, main.w - 6));
    Size size = {width + 4, markup_measure(text, int_max(width, 1)).h + 2};
    bool is_below = 2 * (near.y - main.y) < main.h;
    Rect box = {int_clamp(near.x - size.w / 2, main.x, main.x + main.w - size.w),
                is_below ? near.y + NOTE_DISTANCE + 1 : near.y - NOTE_DISTANCE - size.h, size.w,
                size.h};
    if (width >= NOTE_WIDTH / 4 && size.h <= main.h / 2) {
        box.y = int_clamp(box.y, main.y, main.y + main.h - size.h);
        screen_fill(canvas->screen, box, screen_cell(' ', ' ', INK_TEXT));
        frame_draw(canvas->screen, box, INK_FAINT, "");
        markup_draw(canvas->screen, (Rect){box.x + 2, box.y + 1, width, size.h - 2}, text, 0);
    }
}

/* The way that a click would take. */
static void draw_way(const Ui *ui, const Canvas *canvas, Point to) {
    Session *session = ui->session;
    const Percept *percept = session_percept(session);
    Path path = {0};
    if (!ui->spectating && percept->status == GAME_PLAYING &&
        session_cell(session, to).ground > GROUND_WALL &&
        session_find_path(session, to, &path) == PATH_FOUND) {
        for (size_t i = 1; i + 1 < path.count; i++) {
            Point p = path.cells[i];
            KnownCell known = session_cell(session, p);
            if (known.ground == GROUND_FLOOR && !known.item && !percept_monster_at(percept, p) &&
                percept_marked_damage(percept, p) == 0) {
                scene_put(canvas->screen, canvas->layout, p, screen_cell('*', 0x2022, INK_KEY));
            }
        }
    }
    path_free(&path);
}

static bool is_known(Session *session, Point p) {
    return session_cell(session, p).ground > GROUND_VOID ||
           percept_monster_at(session_percept(session), p);
}

static bool is_worth_a_note(Session *session, Point p) {
    const Percept *percept = session_percept(session);
    KnownCell known = session_cell(session, p);
    return known.ground > GROUND_FLOOR || known.item || percept_monster_at(percept, p) ||
           percept_marked_damage(percept, p) > 0;
}

/* The item or the move that the key would use; its id is 0 if there is none. */
static Thing thing_of_key(const Ui *ui, Key key) {
    const Percept *percept = session_percept(ui->session);
    const Binding *binding = keymap_find(&ui->keymap, key);
    const VerbInfo *info = binding ? verb_info(binding->verb) : NULL;
    if (info && verb_acts_as(binding->verb, ACTION_HERO_MOVE) && info->nth < percept->move_count) {
        return (Thing){THING_MOVE, percept->moves[info->nth].move};
    }
    if (info && info->needs_pack_keys && verb_acts_as(binding->verb, ACTION_USE) &&
        info->nth < percept->slot_count) {
        return (Thing){THING_ITEM, percept->pack[info->nth].item};
    }
    return (Thing){0};
}

void pointer_draw(const Ui *ui, const Canvas *canvas) {
    if (point_equal(ui->pointer, NOWHERE)) {
        return;
    }
    Button button = pointer_button(ui, canvas->screen, ui->pointer);
    Thing thing = button.key ? thing_of_key(ui, button.key)
                             : pane_words_thing(ui, canvas->screen, ui->pointer);
    Point near = ui->pointer;
    Text note = {0};
    Point tile;
    button_light(canvas->screen, button);
    if (thing.id) {
        wording_entry(ui->session->rules, thing, 0, &note);
    } else if (!button.key && pointer_tile(ui, canvas->screen, ui->pointer, &tile) &&
               is_known(ui->session, tile)) {
        Point cursor = canvas->screen->cursor;
        draw_way(ui, canvas, tile);
        scene_put(canvas->screen, canvas->layout, tile, (ScreenCell){.ink = INK_CURSOR});
        near = canvas->screen->cursor;
        canvas->screen->cursor = cursor;
        if (is_worth_a_note(ui->session, tile)) {
            describe_cell(ui->session, tile, &note);
        }
    }
    if (note.length > 0) {
        draw_note(canvas, near, note.bytes);
    }
    text_free(&note);
}
