#include "cli/quest_sheet.h"

#include <stdlib.h>

#include "base/memory.h"
#include "session/things.h"

/* The reader has checked the name. */
static Thing thing_of(const RuleSet *rules, const Placement *placement) {
    Thing thing = {THING_GROUND, things_find(rules, THING_GROUND, placement->name)};
    while (thing.id == 0 && thing.kind < THING_ITEM) {
        thing.kind++;
        thing.id = things_find(rules, thing.kind, placement->name);
    }
    return thing;
}

const Lore *sheet_lore(const Sheet *sheet, const Placement *placement) {
    return sheet->rules->lore(thing_of(sheet->rules, placement));
}

Sheet sheet_new(const RuleSet *rules, Map *map) {
    Sheet sheet = {.rules = rules, .map = map};
    for (size_t i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        point_table_set(&sheet.placements[thing_of(rules, placement).kind], placement->cell,
                        (int32_t)i);
    }
    return sheet;
}

void sheet_free(Sheet *sheet) {
    for (size_t i = 0; i < COUNT_OF(sheet->placements); i++) {
        point_table_free(&sheet->placements[i]);
    }
}

static SheetThing thing_at(const Sheet *sheet, ThingKind kind, Point p) {
    int32_t index = point_table_get(&sheet->placements[kind], p);
    if (index == POINT_ABSENT) {
        return (SheetThing){0};
    }
    const Placement *placement = &sheet->map->placements.items[index];
    return (SheetThing){placement, sheet_lore(sheet, placement)};
}

void sheet_read_row(const Sheet *sheet, int32_t y, SheetCell *cells) {
    Map *map = sheet->map;
    Rect row = {map->bounds.x, map->bounds.y + y, map->bounds.w, 1};
    Tile *tiles = memory_new((size_t)row.w, sizeof(Tile));
    map_focus(map, &row, 1);
    map_read(map, row, tiles);
    for (int32_t x = 0; x < row.w; x++) {
        Point p = {row.x + x, row.y};
        cells[x] = (SheetCell){tiles[x], tiles[x] == TILE_FLOOR && point_equal(p, map->start),
                               thing_at(sheet, THING_GROUND, p), thing_at(sheet, THING_ITEM, p),
                               thing_at(sheet, THING_MONSTER, p)};
    }
    free(tiles);
}
