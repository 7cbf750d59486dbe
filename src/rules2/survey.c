#include "rules2/survey.h"

#include <string.h>

#include "rules2/level/window.h"
#include "rules2/light.h"
#include "rules2/sight.h"
#include "rules2/terrain.h"

#define BLOCK_SAMPLES 16
#define LAMP_LIMIT 32

typedef struct {
    Point at;
    int32_t radius;
} Lamp;

/* Only lamps that the hero knows of make a cell brighter than the least. */
typedef struct {
    Lamp candle;
    int32_t count;
    Lamp lamps[LAMP_LIMIT];
} Lights;

static void find_lights(const Game *game, Lights *lights) {
    const Floor *floor = &game->floor;
    Point hero = game->hero.at;
    int32_t reach = SIGHT_RADIUS + BRIGHTEST_GLOW;
    uint64_t near = bits_between(hero.x - reach, hero.x + reach + 1);
    lights->candle = (Lamp){hero, light_radius(game)};
    lights->count = 0;
    for (int32_t y = int_max(hero.y - reach, 0); y <= int_min(hero.y + reach, PLANE_SIDE - 1);
         y++) {
        uint64_t row = floor->lamps.rows[y] & ~floor->stale.rows[y] & near;
        while (row && lights->count < LAMP_LIMIT) {
            Point p = {row_take(&row), y};
            lights->lamps[lights->count++] = (Lamp){p, ground_rules[floor_ground(floor, p)].glow};
        }
    }
}

/* From LIGHT_BRIGHTEST beside the source down to 1 at the rim. */
static int32_t brightness(Lamp lamp, Point p) {
    Point apart = point_sub(p, lamp.at);
    int32_t squared = 10 * (apart.x * apart.x + apart.y * apart.y);
    int32_t rim = lamp.radius * lamp.radius + lamp.radius;
    return 1 + (squared <= rim * 6) + (squared <= rim * 3) + (squared <= rim);
}

static void shine_on(KnownCell *cell, int32_t light, Shine shine) {
    if (light > cell->light || cell->shine == SHINE_NONE) {
        cell->light = (uint8_t)light;
        cell->shine = (uint8_t)shine;
    }
}

/* `cells[0]` is the floor's column `left`. */
static void shade_row(const Game *game, const Lights *lights, int32_t y, uint64_t seen,
                      int32_t left, KnownCell *cells) {
    const Floor *floor = &game->floor;
    for (uint64_t row = seen; row;) {
        cells[row_take(&row) - left].light = 1;
    }
    for (uint64_t row = seen & light_firelit_row(floor, y); row;) {
        int32_t x = row_take(&row);
        uint64_t heat = (light_beside_flame(floor, y) >> x & 1) + (floor->flame.rows[y] >> x & 1);
        shine_on(&cells[x - left], 2 + (int32_t)heat, SHINE_FIRE);
    }
    uint64_t circle = sight_disc_row(lights->candle.at, lights->candle.radius, y);
    for (uint64_t row = game->is_candle_lit ? seen & circle & game->view.line.rows[y] : 0; row;) {
        Point p = {row_take(&row), y};
        shine_on(&cells[p.x - left], brightness(lights->candle, p), SHINE_CANDLE);
    }
    for (uint64_t row = seen & floor->glow.rows[y]; row;) {
        Point p = {row_take(&row), y};
        int32_t light = 1;
        for (int32_t i = 0; i < lights->count; i++) {
            light = int_max(light, brightness(lights->lamps[i], p));
        }
        shine_on(&cells[p.x - left], light, SHINE_LAMP);
    }
    for (uint64_t row = seen & floor->harmful.rows[y]; row;) {
        Point p = {row_take(&row), y};
        cells[p.x - left].ground = terrain_shown(game, p);
    }
}

static KnownCell as_remembered(Cell cell) {
    return (KnownCell){cell.known_ground, cell.known_item, 0, SHINE_NONE};
}

static void survey_floor(const Game *game, Rect part, int32_t stride, KnownCell *cells) {
    const Floor *floor = &game->floor;
    Point corner = floor_from_level(floor, (Point){part.x, part.y});
    uint64_t columns = bits_between(corner.x, corner.x + part.w);
    Lights lights;
    find_lights(game, &lights);
    for (int32_t y = corner.y; y < corner.y + part.h; y++, cells += stride) {
        for (int32_t x = 0; x < part.w; x++) {
            cells[x] = (KnownCell){floor->known_grounds[y][corner.x + x],
                                   floor->rows[y].known_items[corner.x + x], 0, SHINE_NONE};
        }
        uint64_t seen = game->view.visible.rows[y] & columns;
        if (seen) {
            shade_row(game, &lights, y, seen, corner.x, cells);
        }
    }
}

static KnownCell *cell_of(KnownCell *cells, Rect area, Point p) {
    return &cells[(size_t)(p.y - area.y) * (size_t)area.w + (size_t)(p.x - area.x)];
}

void survey_area(const Game *game, Rect area, KnownCell *cells) {
    const Floor *floor = &game->floor;
    Rect known = rect_intersect(area, floor->known);
    Rect part = rect_intersect(known, floor_area(floor));
    memset(cells, 0, (size_t)area.w * (size_t)area.h * sizeof *cells);
    for (Point p = {0, known.y}; game->archive.count > 0 && p.y < known.y + known.h; p.y++) {
        for (p.x = known.x; p.x < known.x + known.w; p.x++) {
            *cell_of(cells, area, p) = as_remembered(window_cell(game, p));
        }
    }
    if (!rect_is_empty(part)) {
        survey_floor(game, part, area.w, cell_of(cells, area, (Point){part.x, part.y}));
    }
}

Summary survey_block(const Game *game, Rect block) {
    block = rect_intersect(block, game->floor.known);
    int32_t seen = 0;
    int32_t open = 0;
    for (int32_t y = 0; y < block.h; y += 1 + block.h / (BLOCK_SAMPLES + 1)) {
        for (int32_t x = 0; x < block.w; x += 1 + block.w / (BLOCK_SAMPLES + 1)) {
            int32_t ground = window_cell(game, (Point){block.x + x, block.y + y}).known_ground;
            seen += ground >= GROUND_WALL;
            open += ground > GROUND_WALL;
        }
    }
    if (seen == 0) {
        return (Summary){TILE_VOID, 0};
    }
    return (Summary){open > 0 ? TILE_FLOOR : TILE_WALL, (uint8_t)(open * UINT8_MAX / seen)};
}
