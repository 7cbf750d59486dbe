#include "view/scene.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "session/things.h"
#include "view/look.h"
#include "view/markup.h"

static Point middle_of(Rect place) {
    return (Point){place.x + place.w / 2, place.y + place.h / 2};
}

static void draw_zoomed(Screen *screen, const Camera *camera, const GroundLooks *looks, Point tile,
                        KnownCell known) {
    Rect place = camera_place(camera, tile);
    ScreenCell cell = look_of_cell(looks, tile, known);
    ScreenCell filler = known.item ? looks->in_sight[known.ground] : cell;
    if (filler.glyph == MIDDLE_DOT) {
        filler.glyph = ' ';
    }
    screen_fill(screen, rect_intersect(place, camera->screen), filler);
    if (rect_contains(camera->screen, middle_of(place))) {
        screen_put(screen, middle_of(place), cell);
    }
}

static void draw_row(Screen *screen, const Camera *camera, const GroundLooks *looks, Point first,
                     const KnownCell *row, int32_t length) {
    if (camera->tile.w * camera->tile.h > 1) {
        for (int32_t x = 0; x < length; x++) {
            draw_zoomed(screen, camera, looks, (Point){first.x + x, first.y}, row[x]);
        }
        return;
    }
    Rect place = camera_place(camera, first);
    ScreenCell *cells = screen_at(screen, (Point){place.x, place.y});
    bool is_plain = look_is_plain(looks);
    for (int32_t x = 0; x < length; x++) {
        cells[x] = is_plain && !row[x].item
                       ? look_of_bare_cell(looks, row[x])
                       : look_of_cell(looks, (Point){first.x + x, first.y}, row[x]);
    }
}

static void draw_ground(Screen *screen, const Camera *camera, const GroundLooks *looks,
                        Session *session) {
    Rect area = rect_intersect(camera_tiles(camera), session_percept(session)->known);
    if (rect_is_empty(area)) {
        return;
    }
    KnownCell *cells = memory_resize(NULL, (size_t)area.w * (size_t)area.h, sizeof *cells);
    session_survey(session, area, cells);
    for (int32_t y = 0; y < area.h; y++) {
        draw_row(screen, camera, looks, (Point){area.x, area.y + y}, &cells[y * area.w], area.w);
    }
    free(cells);
}

/* Where the middle of a tile is on the screen; of one that is cut, the part that shows. */
static bool find_middle(const Camera *camera, Point tile, Point *middle) {
    if (!rect_contains(camera_tiles(camera), tile)) {
        return false;
    }
    Rect place = camera_place(camera, tile);
    Rect shown = rect_intersect(place, camera->screen);
    *middle = rect_contains(shown, middle_of(place)) ? middle_of(place) : middle_of(shown);
    return true;
}

void scene_put(Screen *screen, const Layout *layout, Point tile, ScreenCell cell) {
    for (int32_t i = 0; i < layout->camera_count; i++) {
        Point middle;
        if (find_middle(&layout->cameras[i], tile, &middle)) {
            ScreenCell *at = screen_at(screen, middle);
            *at = cell.glyph ? cell : screen_cell(at->ascii, at->glyph, cell.ink);
        }
    }
    if (cell.ink == INK_CURSOR) {
        find_middle(&layout->cameras[0], tile, &screen->cursor);
    }
}

static void draw_frame(Screen *screen, const Layout *layout, int32_t index, Session *session) {
    char title[64] = "You";
    if (layout->subjects[index] == SUBJECT_LOOKOUT) {
        Lookout lookout = session_percept(session)->lookout;
        const char *name = things_name(session->rules, THING_ITEM, lookout.item);
        snprintf(title, sizeof title, "%c%s: %d turns", toupper(*name), name + 1, lookout.turns);
    } else if (layout->subjects[index] == SUBJECT_PIN) {
        snprintf(title, sizeof title, "Pin %d,%d", layout->targets[index].x,
                 layout->targets[index].y);
    }
    frame_draw(screen, rect_grow(layout->cameras[index].screen, 1), INK_FRAME, title);
}

/* A heavy mark hides all but a creature; a faint one, only bare floor. */
static bool hides_cell(Session *session, Mark mark) {
    const Percept *percept = session_percept(session);
    if (point_equal(mark.at, percept->at) || percept_monster_at(percept, mark.at)) {
        return false;
    }
    KnownCell known = session_cell(session, mark.at);
    return mark.is_heavy || (!known.item && known.ground == GROUND_FLOOR);
}

static void draw_things(Screen *screen, const Layout *layout, Session *session) {
    const Percept *percept = session_percept(session);
    Lookout lookout = percept->lookout;
    if (lookout.turns > 0) {
        scene_put(screen, layout, lookout.at,
                  look_of_thing(session->rules, (Thing){THING_ITEM, lookout.item}, INK_GOOD));
    }
    for (int32_t i = 0; i < percept->monster_count; i++) {
        const Sighting *monster = &percept->monsters[i];
        scene_put(screen, layout, monster->at, look_of_monster(session->rules, monster));
    }
    scene_put(screen, layout, percept->at, look_of_player());
    for (int32_t i = 0; i < percept->mark_count; i++) {
        Mark mark = percept->marks[i];
        ScreenCell cell = look_of_mark(mark.is_heavy);
        if (!hides_cell(session, mark)) {
            cell.glyph = 0;
        }
        /* A monster's own ink tells its mood, which matters more than a faint mark. */
        if (mark.is_heavy || !percept_monster_at(percept, mark.at)) {
            scene_put(screen, layout, mark.at, cell);
        }
    }
}

void scene_draw(Screen *screen, const Layout *layout, Session *session) {
    GroundLooks looks;
    look_prepare(&looks, session);
    for (int32_t i = 0; i < layout->camera_count; i++) {
        draw_ground(screen, &layout->cameras[i], &looks, session);
        if (layout->camera_count > 1) {
            draw_frame(screen, layout, i, session);
        }
    }
    draw_things(screen, layout, session);
    find_middle(&layout->cameras[0], session->now.at, &screen->cursor);
    screen->scroll_area = layout->cameras[0].screen;
    screen->scroll_origin = (Point){(int32_t)(layout->cameras[0].origin.x % (1 << 30)),
                                    (int32_t)(layout->cameras[0].origin.y % (1 << 30))};
}
