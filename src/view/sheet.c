#include "view/sheet.h"

#include "session/things.h"
#include "view/legend.h"
#include "view/look.h"
#include "view/roster.h"

#define LABEL_WIDTH 6
#define NUMBER_WIDTH 4

static void add_gauge(Column *column, const char *label, Gauge gauge) {
    char number[16];
    int32_t digits = snprintf(number, sizeof number, "%d", gauge.value);
    int32_t start = int_max(LABEL_WIDTH - 1, (int32_t)strlen(label) + 1);
    int32_t width =
        column->area.w - start - int_max(digits + 1, gauge.most > 99 ? NUMBER_WIDTH : 3);
    column_print(column, 0, IN_FAINT "%s", label);
    column_gauge(column, start, width, gauge);
    column_print_right(column, gauge.ink, number);
    column_skip(column, 1);
}

static void add_gloom(Column *column) {
    const Percept *percept = column->percept;
    char number[32];
    int32_t digits = snprintf(number, sizeof number, " %d/%d", percept->gloom, percept->full_gloom);
    Ink ink = 2 * percept->gloom > percept->full_gloom ? INK_BAD : INK_GLOOM;
    column_print(column, 0, IN_FAINT "Gloom");
    column_gauge(column, LABEL_WIDTH, column->area.w - LABEL_WIDTH - int_max(digits, 6),
                 (Gauge){percept->gloom, percept->full_gloom, 0, ink});
    column_print_right(column, ink, number);
    column_skip(column, 1);
}

static void add_gauges(Column *column) {
    const Percept *percept = column->percept;
    Ink wax_ink = percept->is_wax_low ? INK_WARNING : INK_WAX;
    add_gauge(column, "Life",
              (Gauge){int_max(percept->health, 0), percept->full_health, percept->danger,
                      column_health_ink(percept->health, percept->full_health)});
    const char *wax_label = percept->light > 0 ? "Wax" : "Wax, unlit";
    add_gauge(column, percept->is_hidden && percept->light == 0 ? "Wax, hidden" : wax_label,
              (Gauge){percept->wax, percept->full_wax, 0, percept->light > 0 ? wax_ink : INK_OLD});
    bool may_grow = percept->light == 0 && percept->full_gloom > 0;
    if (percept->gloom > 0 || (may_grow && percept->monster_count == 0)) {
        add_gloom(column);
    }
}

/* Entries stand two to a row, where both fit. */
typedef struct {
    Column *column;
    int32_t used; /* of the row */
} Flow;

/* Returns the column in which the entry starts. */
static int32_t flow_place(Flow *flow, int32_t width) {
    int32_t room = flow->column->area.w;
    if (flow->used > 0 && flow->used + 1 + width <= room) {
        int32_t x = int_clamp((room + 1) / 2, flow->used + 1, room - width);
        flow->used = room;
        return x;
    }
    column_skip(flow->column, flow->used > 0);
    flow->used = width;
    return 0;
}

static void flow_end(Flow *flow) {
    column_skip(flow->column, flow->used > 0);
}

static const char *key_or_blank(const char *key) {
    return key ? key : " ";
}

static void write_move(const Column *column, int32_t nth, bool is_terse, Text *text) {
    MoveGauge move = column->percept->moves[nth];
    bool lacks_flame = move.wax > 0 && column->percept->light == 0;
    bool is_ready = move.wait == 0 && move.wax <= column->percept->wax && !lacks_flame;
    text_format(text, "%s%s %s%s", is_ready ? IN_KEY : IN_FAINT,
                key_or_blank(column->keys->moves[nth]), is_ready ? IN_TEXT : IN_FAINT,
                things_name(column->rules, THING_MOVE, move.move));
    if (move.wait > 0) {
        text_format(text, is_terse ? " (%d)" : " in %d", move.wait);
    } else if (lacks_flame) {
        text_append(text, is_terse ? " off" : " unlit");
    } else if (move.wax > 0) {
        markup_ink(text, is_ready ? INK_WAX : INK_BAD);
        text_format(text, is_terse ? " -%d" : " %d wax", move.wax);
    }
}

static void add_moves(Column *column) {
    Flow flow = {column, 0};
    Text entry = {0};
    for (int32_t i = 0; i < column->percept->move_count; i++) {
        write_move(column, i, false, &entry);
    }
    bool is_terse = markup_width(text_string(&entry)) >= column->area.w;
    for (int32_t i = 0; i < column->percept->move_count; i++) {
        text_clear(&entry);
        write_move(column, i, is_terse, &entry);
        column_print(column, flow_place(&flow, markup_width(entry.bytes)), "%s", entry.bytes);
    }
    flow_end(&flow);
    text_free(&entry);
}

/* An empty slot shows too, so that the keys never move; but not a whole row of them in a fight. */
static void add_pack(Column *column) {
    const Percept *percept = column->percept;
    int32_t count = percept->slot_count;
    while (percept->monster_count > 0 && count >= 2 && count % 2 == 0 &&
           !percept->pack[count - 1].item && !percept->pack[count - 2].item) {
        count -= 2;
    }
    Flow flow = {column, 0};
    for (int32_t i = 0; i < count; i++) {
        int32_t item = percept->pack[i].item;
        const char *key = key_or_blank(column->keys->slots[i]);
        const char *name = item ? things_name(column->rules, THING_ITEM, item) : "-";
        int32_t x = flow_place(&flow, (int32_t)(strlen(key) + 2 + strlen(name)));
        column_print(column, x, item ? IN_KEY "%s  " IN_TEXT "%s" : IN_FAINT "%s %s", key, name);
        if (item) {
            column_put(column, x + (int32_t)strlen(key) + 1, look_of_item(column->rules, item));
        }
    }
    flow_end(&flow);
}

static void add_danger(Column *column) {
    const Percept *percept = column->percept;
    bool is_deadly = percept->danger >= percept->health;
    markup_ink(&column->line, INK_DANGER);
    text_format(&column->line, " Danger %d%s%*s", percept->danger + percept->overkill,
                is_deadly ? ": deadly!" : " here", column->area.w, "");
    column_end_line(column);
}

/* Whole, or not at all. */
static bool end_if_room(Column *column) {
    int32_t rows = column_rows_needed(column);
    bool fits = rows <= column->area.h;
    column_end_paragraph(column, fits ? rows : 0);
    return fits;
}

static void add_keys(Column *column) {
    for (int32_t i = 0; i < column->percept->key_count; i++) {
        text_append(&column->line, i == 0 ? IN_FAINT "Keys " HANG_HERE IN_TEXT : ", ");
        text_append_safe(&column->line, column->percept->keys[i]);
    }
    column_end_paragraph(column, int_min(column_rows_needed(column), 2));
}

static void add_sign(Column *column) {
    if (column->percept->sign) {
        text_append(&column->line, IN_TITLE "\"");
        text_append_safe(&column->line, column->percept->sign);
        text_append(&column->line, "\"");
        column_end_paragraph(column, column_rows_needed(column));
    }
}

static void add_way(Column *column, Goal goal) {
    const RuleSet *rules = column->rules;
    Text bearing = {0};
    column_append_bearing(&bearing, column->percept->at, goal.at);
    text_append(&column->line, IN_TITLE);
    if (goal.biome) {
        text_format(&column->line, ">  " IN_TEXT "%s " IN_FAINT,
                    things_name(rules, THING_BIOME, goal.biome));
        text_append_capital(&column->line, goal.family ? goal.family : "");
    } else {
        int32_t ground = session_cell(column->session, goal.at).ground;
        const char *name = goal.is_seen ? things_name(rules, THING_GROUND, ground) : "way on";
        text_append_capital(&column->line, name);
    }
    if (markup_width(column->line.bytes) + (int32_t)bearing.length < column->area.w) {
        column_print_right(column, INK_FAINT, bearing.bytes);
    }
    column_print(column, 0, "%s", column->line.bytes);
    if (goal.biome) {
        column_put(column, 1, look_of_biome(rules, goal.biome));
    }
    column_skip(column, 1);
    text_free(&bearing);
}

static void add_gifts(Column *column) {
    const Percept *percept = column->percept;
    for (int32_t i = 0; i < percept->gift_count; i++) {
        const Lore *lore = things_lore(column->rules, THING_GIFT, percept->gifts[i]);
        text_append(&column->line, i > 0 ? " " : IN_FAINT "Gifts ");
        markup_ink(&column->line, look_of_gift(lore));
        text_append(&column->line, lore->name);
    }
    if (!end_if_room(column)) {
        text_format(&column->line, IN_FAINT "Gifts " IN_TEXT "%d", percept->gift_count);
        column_end_line(column);
    }
}

static void add_run(Column *column, bool names_level) {
    const Percept *percept = column->percept;
    if (names_level && percept->place) {
        text_append(&column->line, IN_TITLE);
        text_append_safe(&column->line, percept->place);
        end_if_room(column);
    }
    if (percept->hour > 0) {
        text_format(&column->line, IN_FAINT "Hour " IN_TEXT "%d", percept->hour);
        end_if_room(column);
    }
}

/* A row of air between parts, while the pane is far from full. */
static void add_gap(Column *column, int32_t rows_wanted) {
    column_skip(column, column->area.h > rows_wanted);
}

void sheet_draw(Column *column, bool names_level) {
    const Percept *percept = column->percept;
    int32_t later = percept->goal_count + (percept->gift_count + 2) / 3 + 2 * !!percept->sign;
    add_gauges(column);
    add_moves(column);
    add_pack(column);
    add_keys(column);
    if (percept->danger > 0) {
        add_danger(column);
    } else if (percept->monster_count > 0) {
        add_gap(column, percept->monster_count);
    }
    roster_draw(column, int_min(column->area.h, 2 * percept->monster_count));
    add_gap(column, later);
    add_sign(column);
    for (int32_t i = 0; i < percept->goal_count; i++) {
        add_way(column, percept->goals[i]);
    }
    if (percept->sign || percept->goal_count > 0) {
        add_gap(column, later);
    }
    add_gifts(column);
    add_run(column, names_level);
    legend_draw(column);
}
