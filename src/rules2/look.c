#include "rules2/look.h"

#include <string.h>

#include "rules2/light.h"

/* Past the circle, the ground can be made out this far, though not who is on it. */
#define PENUMBRA 2
#define NIGHT_EYES_RADIUS 2

void look_cast_sight(Game *game) {
    View *view = &game->view;
    if (view->revision == game->floor.revision && point_equal(view->origin, game->hero.at)) {
        return;
    }
    static const uint64_t nothing[SIGHT_BAND];
    memcpy(&view->line.rows[sight_band_top(view->origin)], nothing, sizeof nothing);
    if (view->revision != game->floor.revision) {
        sight_forget(&view->memo);
    }
    view->origin = game->hero.at;
    view->revision = game->floor.revision;
    sight_recall(&view->memo, &game->floor.clear, view->origin, &view->line);
}

static void remember(Game *game, int32_t y, uint64_t cells) {
    Floor *floor = &game->floor;
    cells &= floor->stale.rows[y];
    if (!cells) {
        return;
    }
    int32_t left = __builtin_ctzll(cells);
    Rect span = {floor->origin.x + left, floor->origin.y + y, 64 - __builtin_clzll(cells) - left,
                 1};
    floor->known = rect_union(floor->known, span);
    while (cells) {
        Point p = {row_take(&cells), y};
        Cell cell = floor_cell(floor, p);
        floor_remember(floor, p);
        if (ground_is(cell.ground, IS_GOAL) && cell.known_ground != cell.ground) {
            floor_note_way(floor, (Way){floor_to_level(floor, p), cell.tag,
                                        cell.ground == GROUND_BELL, .is_seen = true});
            game_say_of(game, SAY_WAY_SEEN, (Thing){THING_GROUND, cell.ground}, cell.tag);
        }
    }
}

void look_learn_ground(Game *game) {
    const Plane *open = &game->floor.open;
    for (int32_t y = 0; y < game->floor.height; y++) {
        remember(game, y,
                 row_widen(plane_row(open, y - 1) | plane_row(open, y) | plane_row(open, y + 1)));
    }
}

static void replace_visible(View *view, int32_t top, const uint64_t band[SIGHT_BAND],
                            int32_t height) {
    uint64_t *rows = view->visible.rows;
    memset(&rows[view->top], 0, (size_t)(view->bottom - view->top + 1) * sizeof *rows);
    memcpy(&rows[top], band, SIGHT_BAND * sizeof *rows);
    view->top = top;
    view->bottom = int_min(top + SIGHT_BAND, height) - 1;
    if (height < PLANE_SIDE) {
        rows[height] = 0;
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
    int32_t top = sight_band_top(hero);
    uint64_t lit[SIGHT_BAND];
    uint64_t outlined[SIGHT_BAND];
    sight_lay_disc(hero, radius, lit);
    sight_lay_disc(hero, outline, outlined);
    for (int32_t i = 0; floor->flame_count > 0 && i < SIGHT_BAND; i++) {
        lit[i] |= light_firelit_row(floor, top + i);
    }
    const uint64_t *line = &view->line.rows[top];
    const uint64_t *glow = &floor->glow.rows[top];
    const uint64_t *hiding = &floor->hiding.rows[top];
    const uint64_t *stale = &floor->stale.rows[top];
    uint64_t news = 0;
    for (int32_t i = 0; i < SIGHT_BAND; i++) {
        uint64_t seen = line[i] & (lit[i] | glow[i]);
        lit[i] = seen & ~hiding[i];
        outlined[i] = seen | (line[i] & outlined[i]);
        news |= outlined[i] & stale[i];
    }
    uint64_t beside = row_widen(UINT64_C(1) << hero.x);
    for (int32_t y = int_max(hero.y - 1, 0); y <= int_min(hero.y + 1, PLANE_SIDE - 1); y++) {
        lit[y - top] |= beside;
        outlined[y - top] |= beside;
        news |= beside & floor->stale.rows[y];
    }
    replace_visible(view, top, lit, floor->height);
    for (int32_t i = 0; news && i < SIGHT_BAND; i++) {
        remember(game, top + i, outlined[i]);
    }
}

static void reveal_row(Game *game, int32_t y, uint64_t cells) {
    View *view = &game->view;
    if (cells) {
        view->visible.rows[y] |= cells;
        view->top = int_min(view->top, y);
        view->bottom = int_max(view->bottom, y);
        remember(game, y, cells);
    }
}

static void reveal(Game *game, Point p) {
    if (floor_holds(&game->floor, p)) {
        reveal_row(game, p.y, UINT64_C(1) << p.x);
    }
}

/* A heavy attack that comes into the hero's line of sight shows itself, even in the dark. */
static void reveal_attack(Game *game, const Actor *monster) {
    int32_t top = int_max(monster->at.y - PATCH_RADIUS, 0);
    int32_t bottom = int_min(monster->at.y + PATCH_RADIUS, game->floor.height - 1);
    /* A song or an alarm marks no cell, but gives its maker away. */
    uint64_t in_line = plane_has(&game->view.line, monster->at);
    for (int32_t y = top; y <= bottom && !in_line; y++) {
        in_line |= patch_row(&monster->marked, monster->at, y) &
                   (game->view.line.rows[y] | sight_disc_row(game->hero.at, 1, y));
    }
    if (!in_line) {
        return;
    }
    for (int32_t y = top; y <= bottom; y++) {
        reveal_row(game, y, patch_row(&monster->marked, monster->at, y));
    }
    reveal(game, monster->at);
    reveal(game, point_add(monster->at, monster->aim));
}

static int32_t blow_of(const Game *game, const Actor *monster) {
    bool is_cowed = actor_is(monster, TRAIT_FEARS_LIGHT) && light_reaches(game, monster->at);
    return is_cowed ? 1 : actor_rule(monster)->blow;
}

/* Those in the hero's line of sight or beside the hero, and those with an attack to land. */
static MonsterSet monsters_of_note(const Game *game) {
    const Floor *floor = &game->floor;
    MonsterSet noted = 0;
    for (MonsterSet set = floor->busy | crowd_near(floor, game->hero.at, SIGHT_RADIUS); set;) {
        int32_t i = row_take(&set);
        const Actor *monster = &floor->monsters[i];
        uint64_t row = game->view.line.rows[monster->at.y] | game->view.visible.rows[monster->at.y];
        noted |= ((row >> monster->at.x & 1) | (monster->attack != ATTACK_NONE)) << i;
    }
    return noted;
}

static void show_or_hide(Game *game, Actor *monster) {
    monster->is_shown = plane_at(&game->view.visible, monster->at);
    if (monster->is_shown) {
        monster->blow = blow_of(game, monster);
    }
    monster->is_armed = monster->is_shown && monster->blow > 0 && monster->mood == MOOD_HUNTING &&
                        monster->attack == ATTACK_NONE && !actor_is_idle(monster);
}

void look_around(Game *game) {
    Floor *floor = &game->floor;
    look_cast_sight(game);
    see_lit_cells(game);
    MonsterSet noted = monsters_of_note(game);
    MonsterSet unsettled = noted | floor->in_view;
    while (noted) {
        const Actor *monster = crowd_take(floor, &noted);
        if (monster->attack != ATTACK_NONE) {
            reveal_attack(game, monster);
            unsettled |= crowd_near(floor, monster->at, PATCH_RADIUS);
        }
        if (actor_is(monster, TRAIT_BURNS) && plane_at(&game->view.line, monster->at)) {
            reveal(game, monster->at);
        }
    }
    floor->in_view = 0;
    while (unsettled) {
        int32_t i = row_take(&unsettled);
        Actor *monster = &floor->monsters[i];
        show_or_hide(game, monster);
        floor->in_view |= (MonsterSet)(monster->is_shown | (monster->attack != ATTACK_NONE)) << i;
    }
}
