#include "view/blocks.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/tile.h"

#define BORROWED_CELLS (1 << 22)

void blocks_begin(Blocks *blocks, Session *session, Point corner, Size count, Size block) {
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

void blocks_end(Blocks *blocks) {
    free(blocks->cells);
    if (blocks->map) {
        map_release(blocks->map, blocks->held);
    }
}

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

ScreenCell blocks_cell(const Blocks *blocks, int32_t x, int32_t y) {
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
    if (percept->knows_vault && !blocks->cells && rect_contains(block, percept->vault)) {
        return look_of_vault();
    }
    return blocks->cells
               ? one_tile(blocks, (Point){block.x, block.y}, blocks->cells[y * blocks->count.w + x])
               : summed_up(blocks, block);
}
