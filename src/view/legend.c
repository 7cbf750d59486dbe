#include "view/legend.h"

#include <stdlib.h>

#include "session/things.h"
#include "view/look.h"

#define REACH 8
#define SIDE (2 * REACH + 1)
#define ENTRY_LIMIT 16
#define NAME_COLUMN 2
#define WIDE 30

typedef struct {
    Thing thing;
    int32_t distance; /* of the nearest one */
} Entry;

typedef struct {
    Entry entries[ENTRY_LIMIT];
    int32_t count;
} Legend;

static void note(Legend *legend, Thing thing, int32_t distance) {
    for (Entry *entry = legend->entries; entry < legend->entries + legend->count; entry++) {
        if (thing_equal(entry->thing, thing)) {
            entry->distance = int_min(entry->distance, distance);
            return;
        }
    }
    if (legend->count < ENTRY_LIMIT) {
        legend->entries[legend->count++] = (Entry){thing, distance};
    }
}

/* The ways on have rows of their own, and a door explains itself. */
static bool wants_a_name(const Column *column, Point p, int32_t ground) {
    for (int32_t i = 0; i < column->percept->goal_count; i++) {
        if (point_equal(column->percept->goals[i].at, p)) {
            return false;
        }
    }
    const Lore *lore = things_lore(column->rules, THING_GROUND, ground);
    return ground > GROUND_FLOOR && (lore->hue != HUE_WOOD || (lore->flags & LORE_NAMED));
}

static void gather(const Column *column, Legend *legend) {
    Point player = column->percept->at;
    Rect area = rect_intersect(rect_around(player, REACH), column->percept->known);
    KnownCell cells[SIDE * SIDE];
    if (rect_is_empty(area)) {
        return;
    }
    session_survey(column->session, area, cells);
    for (int32_t i = 0; i < area.w * area.h; i++) {
        Point p = {area.x + i % area.w, area.y + i / area.w};
        if (cells[i].light && cells[i].item) {
            note(legend, (Thing){THING_ITEM, cells[i].item}, point_distance(p, player));
        }
        if (cells[i].light && wants_a_name(column, p, cells[i].ground)) {
            note(legend, (Thing){THING_GROUND, cells[i].ground}, point_distance(p, player));
        }
    }
}

/* Items first. A row then stays where it is while the player walks. */
static int by_kind(const void *a, const void *b) {
    Thing first = ((const Entry *)a)->thing;
    Thing second = ((const Entry *)b)->thing;
    return first.kind != second.kind ? (int)second.kind - (int)first.kind : first.id - second.id;
}

static int by_distance(const void *a, const void *b) {
    int32_t difference = ((const Entry *)a)->distance - ((const Entry *)b)->distance;
    return difference ? difference : by_kind(a, b);
}

static int32_t width_of(const Column *column, Entry entry) {
    return NAME_COLUMN + (int32_t)strlen(column->rules->lore(entry.thing)->name);
}

/* Two to a row, where both fit. Returns the rows; with none left, it only counts them. */
static int32_t lay_out(Column *column, Legend legend) {
    int32_t half = (column->area.w + 1) / 2;
    int32_t rows = 0;
    qsort(legend.entries, (size_t)legend.count, sizeof(Entry), by_kind);
    for (int32_t i = 0, x = 0; i < legend.count; i++) {
        Entry entry = legend.entries[i];
        column_put(column, x, look_of_name(column->rules, entry.thing));
        column_print(column, x + NAME_COLUMN, IN_FAINT "%s",
                     column->rules->lore(entry.thing)->name);
        int32_t next = int_max(half, width_of(column, entry) + 1);
        bool is_shared = x == 0 && i + 1 < legend.count &&
                         next + width_of(column, legend.entries[i + 1]) <= column->area.w;
        x = is_shared ? next : 0;
        rows += !is_shared;
        column_skip(column, !is_shared);
    }
    return rows;
}

static int32_t rows_for(const Column *column, const Legend *legend) {
    Column measure = {.area = {.w = column->area.w}, .rules = column->rules};
    int32_t rows = lay_out(&measure, *legend);
    text_free(&measure.line);
    return rows;
}

/* With what each does. False, and nothing is drawn, unless all of that fits a wide pane. */
static bool draw_in_full(Column *column, Legend legend) {
    qsort(legend.entries, (size_t)legend.count, sizeof(Entry), by_kind);
    for (int32_t i = 0; i < legend.count; i++) {
        Thing thing = legend.entries[i].thing;
        markup_cell(&column->line, look_of_name(column->rules, thing));
        text_format(&column->line, " " HANG_HERE IN_TEXT "%s: " IN_FAINT,
                    column->rules->lore(thing)->name);
        things_describe(column->rules, thing, &column->line);
        text_append(&column->line, "\n");
    }
    int32_t rows = column_rows_needed(column);
    bool fits = rows < column->area.h && column->area.w >= WIDE;
    if (fits) {
        column->area.y += column->area.h - rows;
        column->area.h = rows;
    }
    column_end_paragraph(column, fits ? rows : 0);
    return fits;
}

void legend_draw(Column *column) {
    Legend legend = {0};
    if (column->area.h == 0) {
        return;
    }
    column_skip(column, column->area.h > 2);
    gather(column, &legend);
    if (draw_in_full(column, legend)) {
        return;
    }
    qsort(legend.entries, (size_t)legend.count, sizeof(Entry), by_distance);
    while (rows_for(column, &legend) > column->area.h) {
        legend.count--;
    }
    column_skip(column, column->area.h - rows_for(column, &legend));
    lay_out(column, legend);
}
