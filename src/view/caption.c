#include "view/caption.h"

#include <ctype.h>

#include "view/look.h"
#include "view/overlay.h"

#define CAPTION_SIZE 48
#define FARTHEST 3 /* rows */
#define ROW_COST 8
#define WALL_COST 6
#define FLOOR_COST 4
#define PLAYER_BERTH 2 /* cells */

void caption_mark_ways(Screen *screen, const Layout *layout, Session *session) {
    const Percept *percept = session_percept(session);
    for (int32_t i = 0; i < percept->goal_count; i++) {
        Goal goal = percept->goals[i];
        if (goal.is_seen && goal.biome) {
            overlay_note(screen, layout, goal.at, look_of_biome(session->rules, goal.biome));
        }
    }
    if (percept->knows_vault) {
        /* In ASCII a letter there would pass for a monster. */
        ScreenCell sign = look_of_vault();
        sign.ascii = ' ';
        overlay_note(screen, layout, percept->vault, sign);
    }
}

static bool is_bare(ScreenCell cell) {
    bool is_masonry = cell.paper == PAPER_FLOOR || cell.paper == PAPER_WALL;
    bool is_unadorned = cell.ascii == ' ' || cell.ascii == '.' || cell.ascii == '#';
    return (is_masonry || !cell.paper) && is_unadorned && !cell.wash && !cell.hue;
}

/* What it would hide there: a wall says more than a floor. Negative if it may not stand there. */
static int32_t cost_of(const Screen *screen, const Camera *camera, Rect kept, Rect place) {
    int32_t cost = 0;
    for (Point p = {place.x, place.y}; p.x < place.x + place.w; p.x++) {
        if (!rect_contains(camera->screen, p) || rect_contains(kept, p) ||
            !is_bare(*screen_at(screen, p))) {
            return -1;
        }
        uint8_t paper = screen_at(screen, p)->paper;
        cost += paper == PAPER_WALL ? WALL_COST : paper == PAPER_FLOOR ? FLOOR_COST : 0;
    }
    return cost;
}

/* Near the tile, where it hides least, and nothing of `kept`. */
static bool find_place(const Screen *screen, const Camera *camera, Rect kept, Rect tile,
                       int32_t width, Point *best) {
    int32_t least = INT32_MAX;
    for (int32_t y = tile.y - FARTHEST; y < tile.y + tile.h + FARTHEST; y++) {
        for (int32_t x = tile.x - width; x <= tile.x + tile.w; x++) {
            int32_t hidden = cost_of(screen, camera, kept, (Rect){x, y, width, 1});
            int32_t cost = hidden + ROW_COST * int_abs(y - tile.y) +
                           int_abs(2 * (x - tile.x) + width - tile.w) / 2;
            if (hidden >= 0 && cost < least) {
                least = cost;
                *best = (Point){x, y};
            }
        }
    }
    return least < INT32_MAX;
}

/* It begins as the stairs look, so that two captions cannot be mistaken for each other. */
static void name_way(Screen *screen, const Camera *camera, Rect kept, const RuleSet *rules,
                     Goal goal) {
    const Lore *biome = rules->lore((Thing){THING_BIOME, goal.biome});
    char words[CAPTION_SIZE];
    if (goal.family) {
        snprintf(words, sizeof words, "  %s, %c%s gifts ", biome->name, toupper(*goal.family),
                 goal.family + 1);
    } else {
        snprintf(words, sizeof words, "  %s ", biome->name);
    }
    Point at;
    if (!find_place(screen, camera, kept, camera_place(camera, goal.at), (int32_t)strlen(words),
                    &at)) {
        return;
    }
    for (int32_t i = 0; words[i]; i++) {
        ScreenCell cell =
            i == 0 ? look_of_biome(rules, goal.biome) : screen_letter((uint8_t)words[i], INK_GOAL);
        cell.paper = PAPER_GOAL;
        cell.hue = (uint8_t)biome->hue;
        screen_put(screen, (Point){at.x + i, at.y}, cell);
    }
}

void caption_name_ways(Screen *screen, const Layout *layout, Session *session) {
    const Percept *percept = session_percept(session);
    const Camera *camera = &layout->cameras[0];
    Point berth = {PLAYER_BERTH, PLAYER_BERTH};
    Rect kept = rect_union(camera_place(camera, point_sub(percept->at, berth)),
                           camera_place(camera, point_add(percept->at, berth)));
    for (int32_t i = 0; layout->is_lit && percept->monster_count == 0 && i < percept->goal_count;
         i++) {
        Goal goal = percept->goals[i];
        if (goal.is_seen && goal.biome && rect_contains(camera_tiles(camera), goal.at)) {
            name_way(screen, camera, kept, session->rules, goal);
        }
    }
}
