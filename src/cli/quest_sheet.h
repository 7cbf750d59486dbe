/* A quest's level as `render` shows it: its tiles, and the things on each cell. */
#pragma once

#include "rules/rule_set.h"

typedef struct {
    const Placement *placement; /* NULL if there is none of this kind */
    const Lore *lore;
} SheetThing;

typedef struct {
    Tile tile;
    bool is_start;
    SheetThing ground, item, monster;
} SheetCell;

typedef struct {
    const RuleSet *rules;
    Map *map;
    PointTable placements[THING_ITEM + 1]; /* by kind, the index of each cell's */
} Sheet;

Sheet sheet_new(const RuleSet *rules, Map *map);
void sheet_free(Sheet *sheet);
/* Fills as many cells as the map is wide. `y` counts from its top. */
void sheet_read_row(const Sheet *sheet, int32_t y, SheetCell *cells);
const Lore *sheet_lore(const Sheet *sheet, const Placement *placement);
