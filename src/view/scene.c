#include "view/scene.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "session/things.h"
#include "view/caption.h"
#include "view/figures.h"
#include "view/markup.h"
#include "view/overlay.h"
#include "view/panel.h"
#include "view/tile.h"

/* One camera's share of the work. */
typedef struct {
    Screen *screen;
    const Layout *layout;
    const Camera *camera;
    const GroundLooks *looks;
} Shot;

static void draw_tile(const Shot *shot, Point tile, TileLook look) {
    Point middle = overlay_glyph_cell(shot->layout, shot->camera, tile);
    screen_fill(shot->screen,
                rect_intersect(camera_place(shot->camera, tile), shot->camera->screen), look.rest);
    if (rect_contains(shot->camera->screen, middle)) {
        screen_put(shot->screen, middle, look.middle);
    }
}

static void draw_zoomed(const Shot *shot, Point tile, KnownCell known) {
    ScreenCell cell = look_of_cell(shot->looks, tile, known);
    ScreenCell rest = known.item ? shot->looks->in_sight[known.ground] : cell;
    if (rest.glyph == MIDDLE_DOT) {
        rest.glyph = ' ';
    }
    draw_tile(shot, tile, (TileLook){cell, rest});
}

static void draw_row(const Shot *shot, Point first, const KnownCell *row, int32_t length) {
    if (shot->layout->is_lit) {
        for (int32_t x = 0; x < length; x++) {
            Point tile = {first.x + x, first.y};
            if (row[x].ground > GROUND_VOID) {
                draw_tile(shot, tile, tile_look(shot->looks, tile, row[x]));
            }
        }
        return;
    }
    if (shot->camera->tile.w * shot->camera->tile.h > 1) {
        for (int32_t x = 0; x < length; x++) {
            draw_zoomed(shot, (Point){first.x + x, first.y}, row[x]);
        }
        return;
    }
    Rect place = camera_place(shot->camera, first);
    ScreenCell *cells = screen_at(shot->screen, (Point){place.x, place.y});
    bool is_plain = look_is_plain(shot->looks);
    for (int32_t x = 0; x < length; x++) {
        cells[x] = is_plain && !row[x].item
                       ? look_of_bare_cell(shot->looks, row[x])
                       : look_of_cell(shot->looks, (Point){first.x + x, first.y}, row[x]);
    }
}

static void draw_ground(const Shot *shot, Session *session) {
    Rect area = rect_intersect(camera_tiles(shot->camera), session_percept(session)->known);
    if (rect_is_empty(area)) {
        return;
    }
    KnownCell *cells = memory_resize(NULL, (size_t)area.w * (size_t)area.h, sizeof *cells);
    session_survey(session, area, cells);
    for (int32_t y = 0; y < area.h; y++) {
        draw_row(shot, (Point){area.x, area.y + y}, &cells[y * area.w], area.w);
    }
    free(cells);
}

void scene_put(Screen *screen, const Layout *layout, Point tile, ScreenCell cell) {
    overlay_glyph(screen, layout, tile, cell);
    if (cell.ink == INK_AIM || cell.ink == INK_CURSOR) {
        overlay_wash(screen, layout, tile, cell.ink == INK_AIM ? WASH_AIM : WASH_CURSOR);
    }
    if (cell.ink == INK_CURSOR) {
        overlay_find(layout, &layout->cameras[0], tile, &screen->cursor);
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

void scene_draw(Screen *screen, const Layout *layout, Session *session) {
    GroundLooks looks;
    look_prepare(&looks, session);
    for (int32_t i = 0; i < layout->camera_count; i++) {
        draw_ground(&(Shot){screen, layout, &layout->cameras[i], &looks}, session);
        if (layout->camera_count > 1) {
            draw_frame(screen, layout, i, session);
        }
    }
    caption_mark_ways(screen, layout, session);
    figures_draw(screen, layout, session);
    caption_name_ways(screen, layout, session);
    overlay_find(layout, &layout->cameras[0], session->now.at, &screen->cursor);
    screen->scroll_area = layout->cameras[0].screen;
    screen->scroll_origin = (Point){(int32_t)(layout->cameras[0].origin.x % (1 << 30)),
                                    (int32_t)(layout->cameras[0].origin.y % (1 << 30))};
}
