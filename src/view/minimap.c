#include "view/minimap.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/chart.h"
#include "view/markup.h"
#include "view/tile.h"

#define SHADE 0x2591
#define ENDLESS_SCALE 8
#define BORROWED_CELLS (1 << 22)

/* A part of the map, cut into blocks that are each drawn as one cell. */
typedef struct {
    Session *session;
    const Percept *percept;
    GroundLooks looks;
    Point corner;
    Size count;
    Size block;
    KnownCell *cells; /* if a block is one tile */
    Map *map;         /* may be NULL */
    size_t held;      /* its chunks, before any was borrowed for this */
} Blocks;

static void blocks_begin(Blocks *blocks, Session *session, Point corner, Size count, Size block) {
    blocks->session = session;
    blocks->percept = session_percept(session);
    look_prepare(&blocks->looks, session);
    blocks->corner = corner;
    blocks->count = count;
    blocks->block = block;
    blocks->map = session_map(session);
    blocks->held = blocks->map ? blocks->map->chunk_count : 0;
    blocks->cells = NULL;
    if (block.w * block.h == 1) {
        blocks->cells = memory_resize(NULL, (size_t)count.w * (size_t)count.h, sizeof(KnownCell));
        session_survey(session, (Rect){corner.x, corner.y, count.w, count.h}, blocks->cells);
    }
}

static void blocks_end(Blocks *blocks) {
    free(blocks->cells);
    if (blocks->map) {
        map_release(blocks->map, blocks->held);
    }
}

/* In Unicode, a block with much wall is shaded, though it has a way through. */
static ScreenCell summed_up(const Blocks *blocks, Rect block) {
    Map *map = blocks->map;
    if (map &&
        map->chunk_count >
            blocks->held + 1 + (size_t)(BORROWED_CELLS / (map->chunk_size.w * map->chunk_size.h))) {
        map_release(map, blocks->held);
    }
    Summary summary = session_summarise(blocks->session, block);
    ScreenCell cell = blocks->looks.in_sight[GROUND_VOID + summary.tile];
    if (summary.tile == TILE_FLOOR && summary.floor_share < UINT8_MAX * 2 / 3) {
        cell.glyph = SHADE;
    }
    return cell;
}

static ScreenCell one_tile(const Blocks *blocks, Point p, KnownCell known) {
    const Sighting *monster = percept_monster_at(blocks->percept, p);
    if (monster) {
        return look_of_monster(blocks->looks.rules, monster);
    }
    if (blocks->looks.rules->manners.has_light && known.ground > GROUND_VOID) {
        return tile_look(&blocks->looks, p, known).middle;
    }
    ScreenCell cell = look_of_cell(&blocks->looks, p, known);
    if (!known.item) {
        /* A layer lends its colour, but its glyphs would not read at this size. */
        cell.ascii = blocks->looks.in_sight[known.ground].ascii;
        cell.glyph = blocks->looks.in_sight[known.ground].glyph;
    }
    return cell;
}

static ScreenCell block_cell(const Blocks *blocks, int32_t x, int32_t y) {
    const Percept *percept = blocks->percept;
    Size size = blocks->block;
    Rect block = {blocks->corner.x + x * size.w, blocks->corner.y + y * size.h, size.w, size.h};
    if (rect_contains(block, percept->at)) {
        return look_of_player();
    }
    for (int32_t i = 0; i < percept->goal_count; i++) {
        Goal goal = percept->goals[i];
        if (goal.is_seen && rect_contains(block, goal.at)) {
            return look_of_cell(&blocks->looks, goal.at, session_cell(blocks->session, goal.at));
        }
    }
    return blocks->cells
               ? one_tile(blocks, (Point){block.x, block.y}, blocks->cells[y * blocks->count.w + x])
               : summed_up(blocks, block);
}

/* The second of a minimap tile's two columns. */
static ScreenCell padding_for(ScreenCell cell) {
    cell.ascii = ' ';
    if (cell.glyph != SHADE || cell.paper) {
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
            ScreenCell cell = block_cell(&blocks, x, y);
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
            ScreenCell cell = block_cell(blocks, x, y);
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

void overview_draw(Screen *screen, Rect area, const Layout *layout, Session *session) {
    Rect extent = extent_of(session, (Size){area.w, area.h});
    if (rect_is_empty(area) || rect_is_empty(extent)) {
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
    }
    /* On a chart of single tiles a frame would hide more than it tells. */
    if (block.w > 1 || block.h == 1) {
        frame_view(screen, area, corner, &blocks,
                   rect_intersect(camera_tiles(&layout->cameras[0]), extent));
    }
    Point player = point_sub(session->now.at, blocks.corner);
    screen_put(screen, (Point){corner.x + player.x / block.w, corner.y + player.y / block.h},
               look_of_player());
}
