#include "view/tally.h"

#include <ctype.h>
#include <inttypes.h>

#include "session/things.h"
#include "view/look.h"

static void add_health(Column *column) {
    const Percept *percept = column->percept;
    Ink ink = column_health_ink(percept->health, percept->full_health);
    Rect bar = {column->area.x + 9, column->area.y,
                int_min(column->area.w - 9, percept->full_health), 1};
    if (column->area.h > 0) {
        screen_fill(column->screen, bar, screen_cell('-', 0x2500, INK_FRAME));
        bar.w = (bar.w * percept->health + percept->full_health - 1) / percept->full_health;
        screen_fill(column->screen, bar, screen_cell('=', 0x25a0, ink));
    }
    text_append(&column->line, IN_FAINT "HP ");
    markup_ink(&column->line, ink);
    text_format(&column->line, "%d/%d", percept->health, percept->full_health);
    column_end_line(column);
}

static void add_candle(Column *column) {
    const Percept *percept = column->percept;
    Text *line = &column->line;
    if (percept->wax > 0) {
        text_format(line, IN_FAINT "Candle %s%-4d", percept->is_wax_low ? IN_WARNING : IN_TEXT,
                    percept->wax);
    } else {
        text_append(line, IN_BAD "Candle out ");
    }
    if (percept->goal_count > 0 && !point_equal(percept->goals[0].at, percept->at)) {
        text_format(line, IN_TITLE "%s " IN_TEXT, percept->goals[0].is_last ? "Bell" : "Stairs");
        column_append_bearing(line, percept->at, percept->goals[0].at);
    }
    column_end_line(column);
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
    column_end_paragraph(column, column_rows_needed(column));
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
        markup_ink(line, INK_ITEM);
        text_append_bytes(line, &lore->glyph, 1);
        text_format(line, IN_TEXT "%s", by_name ? lore->name : "");
        if (slot.count > 1) {
            text_format(line, IN_FAINT "%s%d", by_name ? "*" : "", slot.count);
        }
    }
}

/* By name if that leaves room for the monsters. */
static void add_pack(Column *column) {
    append_pack(column, true);
    int32_t rows = column_rows_needed(column);
    if (rows > int_max(column->area.h - column->percept->monster_count, 1)) {
        text_clear(&column->line);
        append_pack(column, false);
        rows = 1;
    }
    column_end_paragraph(column, rows);
}

static void append_monster(Column *column, const Sighting *monster) {
    ScreenCell cell = look_of_monster(column->rules, monster);
    const char *name = things_name(column->rules, THING_MONSTER, monster->species);
    int32_t room = column->area.w - 6 - (int32_t)strlen(monster->intent);
    markup_ink(&column->line, cell.ink);
    text_format(&column->line, "%c " IN_TEXT "%-*s %2d ", cell.ascii,
                int_min(column->area.w - 15, 11), name, monster->health);
    markup_ink(&column->line, monster->is_winding_up ? INK_DANGER : cell.ink);
    if ((int32_t)strlen(name) <= room) {
        text_append(&column->line, monster->intent);
    } else {
        text_append(&column->line, monster->is_winding_up ? "!" : "");
    }
}

static void add_monsters(Column *column) {
    int32_t count = column->percept->monster_count;
    for (int32_t i = 0; i < count; i++) {
        if (column->area.h == 1 && i + 1 < count) {
            text_format(&column->line, IN_FAINT "and %d more", count - i);
        } else {
            append_monster(column, &column->percept->monsters[i]);
        }
        column_end_line(column);
    }
}

void tally_draw(Column *column) {
    const Percept *percept = column->percept;
    bool has_fights = percept->full_health > 0;
    if (has_fights) {
        add_health(column);
    }
    text_format(&column->line,
                IN_FAINT "Depth " IN_TEXT "%d" IN_FAINT "/%d  Turn " IN_TEXT "%" PRId64,
                percept->depth, percept->depth_count, percept->turn);
    column_end_line(column);
    if (has_fights) {
        add_candle(column);
        add_moves(column);
        add_pack(column);
        add_monsters(column);
    }
}
