#include "view/caption.h"

#include "base/memory.h"
#include "view/look.h"
#include "view/overlay.h"

#define CAPTION_SIZE 48

static ScreenCell sign_of(const RuleSet *rules, Goal goal) {
    Thing biome = {THING_BIOME, goal.biome};
    ScreenCell cell = look_of_thing(rules, biome, INK_GOAL);
    cell.hue = (uint8_t)rules->lore(biome)->hue;
    return cell;
}

void caption_mark_ways(Screen *screen, const Layout *layout, Session *session) {
    const Percept *percept = session_percept(session);
    for (int32_t i = 0; i < percept->goal_count; i++) {
        Goal goal = percept->goals[i];
        if (goal.is_seen && goal.biome) {
            overlay_note(screen, layout, goal.at, sign_of(session->rules, goal));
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
static int32_t cost_of(const Screen *screen, const Camera *camera, Rect place) {
    int32_t cost = 0;
    for (Point p = {place.x, place.y}; p.x < place.x + place.w; p.x++) {
        if (!rect_contains(camera->screen, p) || !is_bare(*screen_at(screen, p))) {
            return -1;
        }
        cost += screen_at(screen, p)->paper == PAPER_WALL;
    }
    return cost;
}

/* Touching the tile: above, below or to a side. */
static bool find_place(const Screen *screen, const Camera *camera, Rect tile, int32_t width,
                       Point *best) {
    int32_t centred = tile.x + (tile.w - width) / 2;
    int32_t above = tile.y - 1;
    int32_t below = tile.y + tile.h;
    int32_t ending = tile.x + tile.w - width;
    const Point corners[] = {{centred, above},         {centred, below}, {tile.x + tile.w, tile.y},
                             {tile.x - width, tile.y}, {tile.x, above},  {ending, above},
                             {tile.x, below},          {ending, below}};
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        int32_t cost = cost_of(screen, camera, (Rect){corners[i].x, corners[i].y, width, 1});
        if (cost >= 0 && cost < least) {
            least = cost;
            *best = corners[i];
        }
    }
    return least < INT32_MAX;
}

static void name_way(Screen *screen, const Camera *camera, const RuleSet *rules, Goal goal) {
    const Lore *biome = rules->lore((Thing){THING_BIOME, goal.biome});
    char words[CAPTION_SIZE];
    snprintf(words, sizeof words, " %s%s%s ", biome->name, goal.family ? ": " : "",
             goal.family ? goal.family : "");
    Point at;
    if (!find_place(screen, camera, camera_place(camera, goal.at), (int32_t)strlen(words), &at)) {
        return;
    }
    for (const char *letter = words; *letter; letter++, at.x++) {
        ScreenCell cell = screen_letter((uint8_t)*letter, INK_TEXT);
        cell.paper = PAPER_GOAL;
        cell.hue = (uint8_t)biome->hue;
        screen_put(screen, at, cell);
    }
}

void caption_name_ways(Screen *screen, const Layout *layout, Session *session) {
    const Percept *percept = session_percept(session);
    const Camera *camera = &layout->cameras[0];
    for (int32_t i = 0; percept->monster_count == 0 && i < percept->goal_count; i++) {
        Goal goal = percept->goals[i];
        if (goal.is_seen && goal.biome && rect_contains(camera_tiles(camera), goal.at)) {
            name_way(screen, camera, session->rules, goal);
        }
    }
}
