#include "rules2/light.h"

#include "base/memory.h"
#include "rules2/sight.h"

#define SMALLEST_CIRCLE 2
/* Past the circle, the ground can be made out this far, though not who is on it. */
#define PENUMBRA 2
#define DARKLAMP_RADIUS 3
#define NIGHT_EYES_RADIUS 2

/* The circle is a cell wider above each of these. */
static const int32_t wax_steps[] = {40, 100, 200, 350};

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

void light_cast_sight(Game *game) {
    View *view = &game->view;
    if (view->revision == game->floor.revision && point_equal(view->origin, game->hero.at)) {
        return;
    }
    view->origin = game->hero.at;
    view->revision = game->floor.revision;
    view->line = (Plane){0};
    sight_cast(&game->floor.clear, view->origin, SIGHT_RADIUS, &view->line);
}

static void remember(Game *game, int32_t y, uint64_t cells) {
    Floor *floor = &game->floor;
    cells &= floor->stale.rows[y];
    if (!cells) {
        return;
    }
    floor->stale.rows[y] &= ~cells;
    int32_t left = __builtin_ctzll(cells);
    Rect span = {floor->origin.x + left, floor->origin.y + y, 64 - __builtin_clzll(cells) - left,
                 1};
    floor->known = rect_union(floor->known, span);
    while (cells) {
        Point p = {row_take(&cells), y};
        Cell *cell = &floor->cells[y][p.x];
        bool is_new_way = ground_is(cell->ground, IS_GOAL) && cell->known_ground != cell->ground;
        cell->known_ground = cell->ground;
        cell->known_item = cell->item;
        if (is_new_way) {
            floor_note_way(floor, (Way){floor_to_level(floor, p), cell->tag,
                                        cell->ground == GROUND_BELL, .is_seen = true});
            game_say_of(game, SAY_WAY_SEEN, (Thing){THING_GROUND, cell->ground}, cell->tag);
        }
    }
}

void light_learn_ground(Game *game) {
    const Plane *open = &game->floor.open;
    for (int32_t y = 0; y < game->floor.height; y++) {
        remember(game, y,
                 row_widen(plane_row(open, y - 1) | plane_row(open, y) | plane_row(open, y + 1)));
    }
}

static void see_lit_cells(Game *game) {
    const Floor *floor = &game->floor;
    View *view = &game->view;
    Point hero = game->hero.at;
    int32_t radius = int_max(light_radius(game), 1);
    if (game_has_law(game, LAW_NIGHT_EYES)) {
        radius = int_max(radius, NIGHT_EYES_RADIUS);
    }
    int32_t outline = game->is_candle_lit ? int_min(radius + PENUMBRA, SIGHT_RADIUS) : radius;
    int32_t bottom = int_min(hero.y + SIGHT_RADIUS, floor->height - 1);
    for (int32_t y = int_max(hero.y - SIGHT_RADIUS, 0); y <= bottom; y++) {
        if (!view->line.rows[y] && int_abs(y - hero.y) > 1) {
            continue;
        }
        uint64_t lit =
            sight_disc_row(hero, radius, y) | floor->glow.rows[y] | light_firelit_row(floor, y);
        uint64_t beside = sight_disc_row(hero, 1, y);
        uint64_t seen = (view->line.rows[y] & lit) | beside;
        view->visible.rows[y] = seen & (~floor->hiding.rows[y] | beside);
        if (floor->stale.rows[y] & (seen | view->line.rows[y])) {
            remember(game, y, seen | (view->line.rows[y] & sight_disc_row(hero, outline, y)));
        }
    }
}

static void reveal(Game *game, Point p) {
    if (floor_holds(&game->floor, p)) {
        plane_put(&game->view.visible, p, true);
        remember(game, p.y, UINT64_C(1) << p.x);
    }
}

/* A heavy attack that comes into the hero's line of sight shows itself, even in the dark. */
static void reveal_attack(Game *game, const Actor *monster) {
    int32_t top = int_max(monster->at.y - PATCH_RADIUS, 0);
    int32_t bottom = int_min(monster->at.y + PATCH_RADIUS, game->floor.height - 1);
    /* A song or an alarm marks no cell, but gives its maker away. */
    uint64_t in_line = plane_has(&game->view.line, monster->at);
    for (int32_t y = top; y <= bottom; y++) {
        in_line |= patch_row(&monster->marked, monster->at, y) &
                   (game->view.line.rows[y] | sight_disc_row(game->hero.at, 1, y));
    }
    if (!in_line) {
        return;
    }
    for (int32_t y = top; y <= bottom; y++) {
        uint64_t row = patch_row(&monster->marked, monster->at, y);
        game->view.visible.rows[y] |= row;
        remember(game, y, row);
    }
    reveal(game, monster->at);
    reveal(game, point_add(monster->at, monster->aim));
}

static int32_t blow_of(const Game *game, const Actor *monster) {
    bool is_cowed = actor_is(monster, TRAIT_FEARS_LIGHT) && light_reaches(game, monster->at);
    return is_cowed ? 1 : actor_rule(monster)->blow;
}

void light_look(Game *game) {
    Floor *floor = &game->floor;
    light_cast_sight(game);
    game->view.visible = (Plane){0};
    see_lit_cells(game);
    for (int32_t i = 0; i < floor->monster_count; i++) {
        const Actor *monster = &floor->monsters[i];
        if (monster->attack != ATTACK_NONE) {
            reveal_attack(game, monster);
        }
        if (plane_has(&game->view.line, monster->at) && actor_is(monster, TRAIT_BURNS)) {
            reveal(game, monster->at);
        }
    }
    for (int32_t i = 0; i < floor->monster_count; i++) {
        Actor *monster = &floor->monsters[i];
        monster->is_shown = game_sees(game, monster->at);
        if (!monster->is_shown) {
            monster->is_armed = false;
            continue;
        }
        monster->blow = blow_of(game, monster);
        monster->is_armed = monster->blow > 0 && monster->mood == MOOD_HUNTING &&
                            monster->attack == ATTACK_NONE && !actor_is_idle(monster);
    }
}
