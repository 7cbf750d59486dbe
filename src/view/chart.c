#include "view/chart.h"

#include <stdlib.h>

#include "base/memory.h"
#include "session/things.h"
#include "view/look.h"
#include "view/markup.h"

#define LEGEND_SPACING 5

/* What is known of the tiles of one dot. */
typedef struct {
    int32_t open, lit, wet, walls;
    uint8_t special; /* a Speck that shows however few tiles have it */
} Dot;

typedef struct {
    Screen *screen;
    Rect area;
    const RuleSet *rules;
    Rect tiles;
    int32_t scale;
    Dot *dots;
} Chart;

static Dot *dot_of(const Chart *chart, Point tile) {
    return &chart->dots[(tile.y - chart->tiles.y) / chart->scale * chart->area.w +
                        (tile.x - chart->tiles.x) / chart->scale];
}

static void put_glyph(const Chart *chart, Point tile, uint32_t glyph, Hue hue) {
    if (rect_contains(chart->tiles, tile)) {
        ScreenCell *cell = screen_at(
            chart->screen, (Point){chart->area.x + (tile.x - chart->tiles.x) / chart->scale,
                                   chart->area.y + (tile.y - chart->tiles.y) / (2 * chart->scale)});
        cell->glyph = glyph;
        cell->hue = (uint8_t)hue;
    }
}

static void add_tile(const Chart *chart, Point tile, KnownCell known) {
    const Lore *lore = things_lore(chart->rules, THING_GROUND, known.ground);
    Dot *dot = dot_of(chart, tile);
    if (known.ground == GROUND_WALL) {
        dot->walls++;
        return;
    }
    dot->open++;
    dot->lit += known.light > 0;
    dot->wet += lore->hue == HUE_WATER;
    if (known.item) {
        dot->special = SPECK_ITEM;
    } else if ((lore->flags & LORE_HARMFUL) && dot->special < SPECK_HAZARD) {
        dot->special = SPECK_HAZARD;
    }
    if (lore->flags & LORE_LANDMARK) {
        put_glyph(chart, tile, look_of_ground(chart->rules, known.ground).glyph, lore->hue);
    }
}

static void add_tiles(const Chart *chart, Session *session) {
    Rect area = rect_intersect(chart->tiles, session_percept(session)->known);
    if (rect_is_empty(area)) {
        return;
    }
    KnownCell *cells = memory_resize(NULL, (size_t)area.w * (size_t)area.h, sizeof *cells);
    session_survey(session, area, cells);
    for (int32_t i = 0; i < area.w * area.h; i++) {
        if (cells[i].ground > GROUND_VOID) {
            add_tile(chart, (Point){area.x + i % area.w, area.y + i / area.w}, cells[i]);
        }
    }
    free(cells);
}

static uint8_t speck_of(Dot dot) {
    bool is_narrow = dot.walls >= dot.open;
    if (dot.special) {
        return dot.special;
    }
    if (dot.open == 0) {
        return dot.walls ? SPECK_ROCK : SPECK_NONE;
    }
    if (2 * dot.wet >= dot.open) {
        return SPECK_WATER;
    }
    if (dot.lit) {
        return is_narrow ? SPECK_LIT_NARROW : SPECK_LIT;
    }
    return is_narrow ? SPECK_NARROW : SPECK_FLOOR;
}

static void draw_dots(const Chart *chart) {
    for (int32_t y = 0; y < chart->area.h; y++) {
        for (int32_t x = 0; x < chart->area.w; x++) {
            ScreenCell *cell =
                screen_at(chart->screen, (Point){chart->area.x + x, chart->area.y + y});
            cell->upper = speck_of(chart->dots[2 * y * chart->area.w + x]);
            cell->lower = speck_of(chart->dots[(2 * y + 1) * chart->area.w + x]);
            cell->coarse = (uint8_t)int_max(cell->upper, cell->lower);
        }
    }
}

void chart_draw(Screen *screen, Rect area, Session *session, Point corner, int32_t scale) {
    const Percept *percept = session_percept(session);
    area = rect_intersect(area, (Rect){0, 0, screen->size.w, screen->size.h});
    if (rect_is_empty(area)) {
        return;
    }
    Chart chart = {screen,         area,
                   session->rules, (Rect){corner.x, corner.y, area.w * scale, 2 * area.h * scale},
                   scale,          memory_new(2 * (size_t)area.w * (size_t)area.h, sizeof(Dot))};
    for (int32_t i = 0; i < area.w * area.h; i++) {
        ScreenCell *cell = screen_at(screen, (Point){area.x + i % area.w, area.y + i / area.w});
        *cell = screen_cell(cell->ascii, UPPER_HALF, cell->ink);
        cell->paper = PAPER_CHART;
    }
    if (percept->knows_vault) {
        put_glyph(&chart, percept->vault, look_of_vault().glyph, look_of_vault().hue);
    }
    add_tiles(&chart, session);
    for (int32_t i = 0; i < percept->monster_count; i++) {
        if (rect_contains(chart.tiles, percept->monsters[i].at)) {
            dot_of(&chart, percept->monsters[i].at)->special = SPECK_MONSTER;
        }
    }
    draw_dots(&chart);
    put_glyph(&chart, percept->at, '@', HUE_PLAIN);
    free(chart.dots);
}

void chart_draw_legend(Screen *screen, Rect row) {
    static const struct {
        Speck speck;
        const char *name;
    } entries[] = {{SPECK_LIT, "in sight"}, {SPECK_FLOOR, "remembered"},
                   {SPECK_WATER, "water"},  {SPECK_HAZARD, "hazard"},
                   {SPECK_ITEM, "item"},    {SPECK_MONSTER, "monster"}};
    int32_t width = 0;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        width += LEGEND_SPACING + (int32_t)strlen(entries[i].name);
    }
    Point at = {row.x + (row.w - width) / 2 + 1, row.y};
    for (size_t i = 0; width <= row.w && i < COUNT_OF(entries); i++) {
        ScreenCell sample = screen_cell(' ', UPPER_HALF, INK_TEXT);
        sample.paper = PAPER_CHART;
        sample.upper = sample.lower = sample.coarse = (uint8_t)entries[i].speck;
        screen_fill(screen, (Rect){at.x, at.y, 2, 1}, sample);
        markup_print(screen, (Point){at.x + 3, at.y}, row.w, IN_FAINT "%s", entries[i].name);
        at.x += LEGEND_SPACING + (int32_t)strlen(entries[i].name);
    }
}
