#include "view/minimap.h"

#include "view/blocks.h"
#include "view/chart.h"
#include "view/markup.h"
#include "view/panel.h"
#include "view/scene.h"
#include "view/tile.h"

#define ENDLESS_SCALE 8

/* The second of a minimap tile's two columns. */
static ScreenCell padding_for(ScreenCell cell) {
    cell.ascii = ' ';
    if (cell.paper == PAPER_WALL) {
        cell.glyph = BRICK_RIGHT;
    } else if (cell.glyph != SHADE || cell.paper) {
        cell.glyph = ' ';
    }
    if (cell.ink == INK_HUNTING) {
        cell.ink = INK_TEXT;
    }
    return cell;
}

void minimap_draw(Screen *screen, const Layout *layout, int32_t scale, Session *session) {
    Rect box = layout->minimap_box;
    Blocks blocks;
    blocks_begin(&blocks, session, (Point){box.x * scale, box.y * scale}, (Size){box.w, box.h},
                 (Size){scale, scale});
    for (int32_t y = 0; y < box.h; y++) {
        for (int32_t x = 0; x < box.w; x++) {
            ScreenCell cell = blocks_cell(&blocks, x, y);
            Point at = {layout->minimap.x + 2 * x, layout->minimap.y + y};
            screen_put(screen, at, cell);
            screen_put(screen, (Point){at.x + 1, at.y}, padding_for(cell));
        }
    }
    blocks_end(&blocks);
    if (layout->is_lit && scale > 1) {
        chart_draw(screen, layout->minimap, session, blocks.corner, scale / 2);
    }
}

static Rect extent_of(Session *session, Size room) {
    const Percept *percept = session_percept(session);
    if (!layout_is_endless(session) || !rect_equal(percept->known, percept->bounds)) {
        return percept->known;
    }
    Point middle = {floor_div(percept->at.x, ENDLESS_SCALE),
                    floor_div(percept->at.y, ENDLESS_SCALE)};
    return (Rect){(middle.x - room.w / 2) * ENDLESS_SCALE, (middle.y - room.h / 2) * ENDLESS_SCALE,
                  room.w * ENDLESS_SCALE, room.h * ENDLESS_SCALE};
}

static void draw_blocks(Screen *screen, Point corner, const Blocks *blocks) {
    for (int32_t y = 0; y < blocks->count.h; y++) {
        for (int32_t x = 0; x < blocks->count.w; x++) {
            ScreenCell cell = blocks_cell(blocks, x, y);
            if (cell.glyph == SHADE) {
                cell.ascii = ':';
            }
            screen_put(screen, (Point){corner.x + x, corner.y + y}, cell);
        }
    }
}

static int32_t divide_up(int32_t a, int32_t b) {
    return (a + b - 1) / b;
}

/* A chart has two square dots to a cell. */
static Size block_to_fit(const Layout *layout, Rect extent, Rect area) {
    int32_t across = divide_up(extent.w, area.w);
    int32_t dot = int_max(across, divide_up(extent.h, 2 * area.h));
    if (layout->is_lit && dot <= CHART_SCALE_LIMIT) {
        return (Size){dot, 2 * dot};
    }
    int32_t scale = int_max(across, divide_up(extent.h, area.h));
    return (Size){scale, scale};
}

static void frame_view(Screen *screen, Rect area, Point corner, const Blocks *blocks, Rect view) {
    view = rect_blocks((Rect){view.x - blocks->corner.x, view.y - blocks->corner.y, view.w, view.h},
                       blocks->block);
    view = (Rect){corner.x + view.x, corner.y + view.y, view.w, view.h};
    if (!rect_is_empty(view)) {
        frame_draw(screen, rect_intersect(rect_grow(view, 1), area), INK_KEY, "");
    }
}

/* All that is known, as the main view would show it. False if there is no room for that. */
static bool draw_in_full(Screen *screen, Rect area, const Layout *layout, Session *session) {
    Rect known = session_percept(session)->known;
    Size tile = {2, 1};
    if (known.w * tile.w > area.w || known.h * tile.h > area.h) {
        return false;
    }
    Layout whole = {.camera_count = 1, .is_lit = layout->is_lit};
    whole.cameras[0] = camera_aim(area, tile, session->now.at, &known);
    scene_draw(screen, &whole, session);
    return true;
}

void overview_draw(Screen *screen, Rect area, const Layout *layout, Session *session) {
    Rect extent = extent_of(session, (Size){area.w, area.h});
    if (rect_is_empty(area) || rect_is_empty(extent)) {
        return;
    }
    bool is_page = layout->is_lit && area.w > layout->pane.w;
    if (is_page && draw_in_full(screen, area, layout, session)) {
        return;
    }
    Size block = block_to_fit(layout, extent, area);
    Size size = {divide_up(extent.w, block.w), divide_up(extent.h, block.h)};
    Point corner = {area.x + (area.w - size.w) / 2, area.y + (area.h - size.h) / 2};
    Blocks blocks;
    blocks_begin(&blocks, session, (Point){extent.x, extent.y}, size, block);
    draw_blocks(screen, corner, &blocks);
    blocks_end(&blocks);
    if (block.h > block.w) {
        chart_draw(screen, (Rect){corner.x, corner.y, size.w, size.h}, session, blocks.corner,
                   block.w);
        if (size.h + 4 <= area.h) {
            chart_draw_legend(screen, (Rect){area.x, corner.y + size.h + 1, area.w, 1});
        }
    }
    /* On a chart of single tiles a frame would hide more than it tells. */
    if (block.w > 1 || block.h == 1) {
        frame_view(screen, area, corner, &blocks,
                   rect_intersect(camera_tiles(&layout->cameras[0]), extent));
    }
    Point player = point_sub(session->now.at, blocks.corner);
    player = (Point){corner.x + player.x / block.w, corner.y + player.y / block.h};
    if (rect_contains(area, player) && screen_at(screen, player)->paper != PAPER_CHART) {
        screen_put(screen, player, look_of_player());
    }
}
