#include "rules2/light.h"

#include "base/memory.h"
#include "rules2/sight.h"

#define SMALLEST_CIRCLE 2
#define DARKLAMP_RADIUS 3

/* The circle is a cell wider above each of these. */
static const int32_t wax_steps[] = {30, 80, 140, 220};

int32_t light_radius(const Game *game) {
    if (!game->is_candle_lit) {
        return 0;
    }
    int32_t radius = SMALLEST_CIRCLE - biome_rules[game->floor.biome].dimness;
    for (size_t i = 0; i < COUNT_OF(wax_steps); i++) {
        radius += game->wax > wax_steps[i];
    }
    return int_max(radius, SMALLEST_CIRCLE);
}

uint64_t light_beside_flame(const Floor *floor, int32_t y) {
    return row_widen(plane_row(&floor->flame, y - 1) | plane_row(&floor->flame, y) |
                     plane_row(&floor->flame, y + 1));
}

uint64_t light_firelit_row(const Floor *floor, int32_t y) {
    if (floor->flame_count == 0) {
        return 0;
    }
    uint64_t above = light_beside_flame(floor, y - 1) & plane_row(&floor->clear, y - 1);
    uint64_t below = light_beside_flame(floor, y + 1) & plane_row(&floor->clear, y + 1);
    uint64_t level = light_beside_flame(floor, y);
    return above | below | level | row_widen(level & plane_row(&floor->clear, y));
}

static bool is_lit_by_others(const Floor *floor, Point p) {
    return plane_has(&floor->glow, p) || (light_firelit_row(floor, p.y) >> p.x & 1);
}

static bool is_candlelit(const Game *game, Point p) {
    return game->is_candle_lit && plane_has(&game->view.line, p) &&
           (sight_disc_row(game->hero.at, light_radius(game), p.y) >> p.x & 1);
}

bool light_reaches(const Game *game, Point p) {
    return is_candlelit(game, p) || is_lit_by_others(&game->floor, p);
}

int32_t light_shows_hero_within(const Game *game) {
    if (plane_has(&game->floor.hiding, game->hero.at)) {
        return 1;
    }
    if (!game_is_dark(game) || is_lit_by_others(&game->floor, game->hero.at)) {
        return SIGHT_RADIUS;
    }
    return game->is_candle_lit ? DARKLAMP_RADIUS : 1;
}

void light_add_lamp(Floor *floor, Point p) {
    int32_t glow = ground_rules[floor_ground(floor, p)].glow;
    if (glow > 0) {
        sight_cast(&floor->clear, p, glow, &floor->glow);
    }
}

void light_relight(Floor *floor) {
    floor->glow = (Plane){0};
    for (int32_t y = 0; y < floor->height; y++) {
        for (uint64_t row = floor->lamps.rows[y]; row;) {
            light_add_lamp(floor, (Point){row_take(&row), y});
        }
    }
}
