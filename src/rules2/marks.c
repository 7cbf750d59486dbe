#include "rules2/marks.h"

#include "rules2/strike.h"

static void add_reach(const Actor *monster, int32_t top, int32_t bottom, Plane *marked) {
    Point at = monster->at;
    int32_t reach = monster->is_armed ? 1 : PATCH_RADIUS;
    uint64_t beside = row_widen(UINT64_C(1) << at.x);
    for (int32_t y = int_max(at.y - reach, top); y <= int_min(at.y + reach, bottom); y++) {
        marked->rows[y] |= monster->is_armed ? beside : patch_row(&monster->marked, at, y);
    }
}

static void add_mark(const Game *game, const Threats *threats, Point p, Percept *percept) {
    if (plane_at(&game->floor.stale, p)) {
        int32_t known = floor_cell(&game->floor, p).known_ground;
        if (known != GROUND_UNSEEN && ground_is_solid(known)) {
            return;
        }
    }
    Mark mark = strike_mark_of(game, threats, p);
    if (point_equal(p, game->hero.at)) {
        mark.damage = percept->danger;
    }
    if (mark.damage > 0 && percept->mark_count < PERCEPT_CELL_LIMIT) {
        mark.at = floor_to_level(&game->floor, p);
        percept->marks[percept->mark_count++] = mark;
    }
}

static void add_marked_cells(const Game *game, const Threats *threats, Percept *percept) {
    const Floor *floor = &game->floor;
    int32_t top = game->view.top;
    int32_t bottom = game->view.bottom;
    for (int32_t i = 0; i < threats->count; i++) {
        const Actor *monster = threats->monsters[i];
        int32_t reach = monster->is_armed ? 1 : PATCH_RADIUS;
        top = int_clamp(monster->at.y - reach, 0, top);
        bottom = int_clamp(monster->at.y + reach, bottom, floor->height - 1);
    }
    Plane marked;
    for (int32_t y = top; y <= bottom; y++) {
        marked.rows[y] = floor->harmful.rows[y] & game->view.visible.rows[y];
    }
    for (int32_t i = 0; i < threats->count; i++) {
        add_reach(threats->monsters[i], top, bottom, &marked);
    }
    for (int32_t y = top; y <= bottom; y++) {
        for (uint64_t row = marked.rows[y] & (floor->open.rows[y] | floor->stale.rows[y]); row;) {
            add_mark(game, threats, (Point){row_take(&row), y}, percept);
        }
    }
}

void marks_perceive(const Game *game, Percept *percept) {
    Threats threats;
    strike_list_threats(game, &threats);
    if (threats.count == 0 && game->floor.harmful_count == 0) {
        return;
    }
    if (game->status == GAME_PLAYING) {
        int32_t harm = strike_mark_of(game, &threats, game->hero.at).damage;
        percept->danger = int_min(harm, game->hero.health);
        percept->overkill = harm - percept->danger;
    }
    add_marked_cells(game, &threats, percept);
}
