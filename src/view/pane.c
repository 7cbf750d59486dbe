#include "view/pane.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "session/things.h"
#include "view/look.h"
#include "view/markup.h"
#include "view/minimap.h"

#define LEAST_OVERVIEW 10
#define LIST_ROOM 9

/* What is left of the pane, and the line that is being written. */
typedef struct {
    Screen *screen;
    Rect area;
    const RuleSet *rules;
    const Percept *percept;
    const char *const *slot_keys;
    Text line;
} Column;

static void use_rows(Column *column, int32_t rows) {
    column->area.y += rows;
    column->area.h -= rows;
    text_clear(&column->line);
}

static void end_line(Column *column) {
    if (column->area.h > 0) {
        markup_line(column->screen, (Point){column->area.x, column->area.y}, column->area.w,
                    text_string(&column->line));
    }
    use_rows(column, column->area.h > 0);
}

static int32_t rows_needed(const Column *column) {
    return markup_measure(text_string(&column->line), column->area.w).h;
}

static void end_paragraph(Column *column, int32_t rows) {
    Rect area = column->area;
    area.h = int_min(rows, area.h);
    markup_draw(column->screen, area, text_string(&column->line), 0);
    use_rows(column, area.h);
}

static Ink health_ink(const Percept *percept) {
    if (3 * percept->health <= percept->full_health) {
        return INK_BAD;
    }
    return 3 * percept->health <= 2 * percept->full_health ? INK_WARNING : INK_GOOD;
}

static void add_health(Column *column) {
    const Percept *percept = column->percept;
    Rect bar = {column->area.x + 9, column->area.y,
                int_min(column->area.w - 9, percept->full_health), 1};
    if (column->area.h > 0) {
        screen_fill(column->screen, bar, screen_cell('-', 0x2500, INK_FRAME));
        bar.w = (bar.w * percept->health + percept->full_health - 1) / percept->full_health;
        screen_fill(column->screen, bar, screen_cell('=', 0x25a0, health_ink(percept)));
    }
    text_append(&column->line, IN_FAINT "HP ");
    markup_ink(&column->line, health_ink(percept));
    text_format(&column->line, "%d/%d", percept->health, percept->full_health);
    end_line(column);
}

static void append_compass(Text *line, const Percept *percept) {
    if (percept->goal_count == 0 || point_equal(percept->goals[0].at, percept->at)) {
        return;
    }
    Goal goal = percept->goals[0];
    text_format(line, IN_TITLE "%s " IN_TEXT "%d ", goal.is_last ? "Bell" : "Stairs",
                point_distance(goal.at, percept->at));
    for (const char *name = direction_name(direction_towards(percept->at, goal.at)); *name;
         name++) {
        text_append_character(line, (uint32_t)toupper(*name));
    }
}

static void add_candle(Column *column) {
    const Percept *percept = column->percept;
    Text *line = &column->line;
    if (percept->wax > 0) {
        text_format(line, IN_FAINT "%s %s%-4d", column->rules->manners.has_light ? "Wax" : "Candle",
                    percept->is_wax_low ? IN_WARNING : IN_TEXT, percept->wax);
    } else {
        text_append(line, IN_BAD "Candle out ");
    }
    append_compass(line, percept);
    end_line(column);
    if (percept->full_gloom == 0) {
        return;
    }
    if (percept->light > 0) {
        text_format(line, IN_FAINT "Light " IN_TEXT "%-3d", percept->light);
    } else {
        text_append(line, IN_WARNING "Dark     ");
    }
    text_format(line, IN_FAINT "Gloom %s%d" IN_FAINT "/%d",
                2 * percept->gloom > percept->full_gloom ? IN_BAD : IN_TEXT, percept->gloom,
                percept->full_gloom);
    end_line(column);
}

static void add_moves(Column *column) {
    for (int32_t i = 0; i < column->percept->move_count; i++) {
        MoveGauge move = column->percept->moves[i];
        const char *name = things_name(column->rules, THING_MOVE, move.move);
        text_format(&column->line, "%s%s%c%s ", i > 0 ? " " : "",
                    move.wait > 0 ? IN_FAINT : IN_TEXT, toupper(*name), name + 1);
        if (move.wait > 0) {
            text_format(&column->line, "in %-2d", move.wait);
        } else if (move.wax > 0) {
            text_format(&column->line, IN_GOOD "%d wax", move.wax);
        } else {
            text_append(&column->line, IN_GOOD "ready");
        }
    }
    end_paragraph(column, rows_needed(column));
}

static void append_pack(Column *column, bool by_name) {
    Text *line = &column->line;
    for (int32_t i = 0; i < column->percept->slot_count; i++) {
        PackSlot slot = column->percept->pack[i];
        if (!slot.item) {
            continue;
        }
        const Lore *lore = things_lore(column->rules, THING_ITEM, slot.item);
        text_append(line, line->length ? " " : "");
        if (column->slot_keys && column->slot_keys[i]) {
            text_format(line, IN_KEY "%s" IN_FAINT ":", column->slot_keys[i]);
        }
        if (!column->slot_keys || !by_name) {
            markup_ink(line, INK_ITEM);
            text_append_bytes(line, &lore->glyph, 1);
        }
        text_format(line, IN_TEXT "%s", by_name ? lore->name : "");
        if (slot.count > 1) {
            text_format(line, IN_FAINT "%s%d", by_name ? "*" : "", slot.count);
        }
    }
}

/* By name if that leaves room for the monsters. */
static void add_pack(Column *column) {
    append_pack(column, true);
    int32_t rows = rows_needed(column);
    if (rows > int_max(column->area.h - column->percept->monster_count, 1)) {
        text_clear(&column->line);
        append_pack(column, false);
        rows = 1;
    }
    end_paragraph(column, rows);
}

static void add_keys(Column *column) {
    for (int32_t i = 0; i < column->percept->key_count; i++) {
        text_append(&column->line, i == 0 ? IN_FAINT "Keys " IN_TEXT : ", ");
        text_append_safe(&column->line, column->percept->keys[i]);
    }
    end_paragraph(column, column->percept->key_count > 0);
}

/* A plan that does not fit beside its monster goes below it, while there are rows to spare. */
static void append_monster(Column *column, const Sighting *monster, bool has_spare_row) {
    const char *name = things_name(column->rules, THING_MONSTER, monster->species);
    const char *plan = monster->plan ? monster->plan : monster->intent;
    ScreenCell cell = look_of_monster(column->rules, monster);
    int32_t width = int_min(column->area.w - 15, 11);
    bool fits = width + 6 + (int32_t)strlen(plan) <= column->area.w;
    bool wraps = !fits && has_spare_row;
    markup_ink(&column->line, cell.ink);
    text_format(&column->line, "%c " IN_TEXT "%-*.*s %2d ", cell.ascii, width,
                wraps ? column->area.w - 5 : width, name, monster->health);
    if (wraps) {
        end_line(column);
        text_append(&column->line, "  ");
    }
    markup_ink(&column->line, monster->is_winding_up ? INK_DANGER : cell.ink);
    text_append(&column->line, fits || wraps ? plan : monster->intent);
}

static void add_monsters(Column *column) {
    int32_t count = column->percept->monster_count;
    for (int32_t i = 0; i < count; i++) {
        if (column->area.h == 1 && i + 1 < count) {
            text_format(&column->line, IN_FAINT "and %d more", count - i);
        } else {
            append_monster(column, &column->percept->monsters[i], column->area.h > count - i);
        }
        end_line(column);
    }
}

static void draw_minimap(Screen *screen, const Layout *layout, int32_t scale, Session *session) {
    char title[16] = "";
    if (scale > 1) {
        snprintf(title, sizeof title, "1:%d", scale);
    }
    Rect frame = {layout->pane.x, 0, layout->pane.w, MINIMAP_SIDE + 2};
    frame_draw(screen, frame, INK_FRAME, title);
    minimap_draw(screen, layout, scale, session);
    markup_print(screen, (Point){frame.x + 1, frame.h - 1}, frame.w - 2, IN_FAINT " %d,%d ",
                 session->now.at.x, session->now.at.y);
}

void pane_draw(Screen *screen, const Layout *layout, const Viewpoint *viewpoint, Session *session,
               const char *const *slot_keys) {
    Rect pane = layout->pane;
    if (rect_is_empty(pane)) {
        return;
    }
    const Percept *percept = session_percept(session);
    bool has_fights = percept->full_health > 0;
    draw_minimap(screen, layout, viewpoint->minimap_scale, session);
    Column column = {.screen = screen,
                     .area = {pane.x + 1, MINIMAP_SIDE + 2, pane.w - 1, pane.h - MINIMAP_SIDE - 2},
                     .rules = session->rules,
                     .percept = percept,
                     .slot_keys = slot_keys};
    int32_t spare = column.area.h - (has_fights ? 4 + LIST_ROOM : 1);
    if (spare >= LEAST_OVERVIEW) {
        int32_t rows = int_min(spare, pane.w / 2);
        overview_draw(screen, (Rect){pane.x + 1, column.area.y, pane.w - 2, rows - 1}, layout,
                      session);
        use_rows(&column, rows);
    }
    if (has_fights) {
        add_health(&column);
    }
    text_format(&column.line,
                IN_FAINT "Depth " IN_TEXT "%d" IN_FAINT "/%d  Turn " IN_TEXT "%" PRId64,
                percept->depth, percept->depth_count, percept->turn);
    end_line(&column);
    if (has_fights) {
        add_candle(&column);
        add_moves(&column);
        add_pack(&column);
        add_keys(&column);
        add_monsters(&column);
    }
    text_free(&column.line);
}

void pane_summary(const Percept *percept, Text *text) {
    if (percept->full_health == 0) {
        text_format(text, "%d,%d " IN_FAINT "Turn " IN_TEXT "%" PRId64, percept->at.x,
                    percept->at.y, percept->turn);
    } else {
        markup_ink(text, health_ink(percept));
        text_format(text, "HP %d/%d " IN_TEXT "Depth %d", percept->health, percept->full_health,
                    percept->depth);
    }
}
