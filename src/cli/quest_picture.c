#include "cli/quest_picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/quest_sheet.h"
#include "cli/render_style.h"
#include "format/picture.h"
#include "format/quest/locate.h"
#include "session/registry.h"

#define LEVEL_GAP 1

typedef struct {
    Sheet sheet; /* with no map if the level has none */
    int32_t top;
    PointTable faults;
} Panel;

typedef struct {
    Panel panels[QUEST_LEVEL_LIMIT];
    int32_t count;
    Size size; /* in cells */
    int32_t scale;
    SheetCell *cells; /* of the row being painted */
} Easel;

/* By the order in which the names first appear on the level. */
static uint32_t colour_of_key(const Sheet *sheet, const char *name) {
    static const uint32_t colours[] = {0xe69f00, 0x0072b2, 0xcc79a7, 0x7a3fd1,
                                       0x00b7c3, 0x8c510a, 0x9acd32, 0xff6f91};
    const Placements *placements = &sheet->map->placements;
    const char *names[COUNT_OF(colours)];
    size_t count = 0;
    for (size_t i = 0; i < placements->count && count < COUNT_OF(colours); i++) {
        const Placement *key = &placements->items[i];
        bool is_new = name_is_key(key->name) && key->argument;
        for (size_t known = 0; is_new && known < count; known++) {
            is_new = strcmp(names[known], key->argument) != 0;
        }
        if (is_new && strcmp(key->argument, name) == 0) {
            return colours[count];
        }
        if (is_new) {
            names[count++] = key->argument;
        }
    }
    return colours[COUNT_OF(colours) - 1];
}

static uint32_t colour_of(const Sheet *sheet, SheetThing thing) {
    static const uint32_t hues[HUE_COUNT] = {
        [HUE_PLAIN] = 0x9a9a9a, [HUE_STONE] = 0x8d8678,  [HUE_WOOD] = 0xa9743c,
        [HUE_PLANT] = 0x5d9c48, [HUE_WATER] = 0x5b9bd5,  [HUE_OIL] = 0x54482a,
        [HUE_FIRE] = 0xf5821f,  [HUE_WAX] = 0xd9c27a,    [HUE_BONE] = 0xb8b09a,
        [HUE_IRON] = 0x5f6b7a,  [HUE_BRONZE] = 0xb5792e, [HUE_GOLD] = 0xf0c000,
        [HUE_FLESH] = 0xb5484d, [HUE_SHADOW] = 0x6a5a8c, [HUE_ABYSS] = 0x1c1830};
    const Placement *placement = thing.placement;
    bool is_keyed = name_is_key(placement->name) || name_is_lock(placement->name);
    return is_keyed && placement->argument ? colour_of_key(sheet, placement->argument)
                                           : hues[thing.lore->hue];
}

/* `offset` is from the cell's centre in half pixels, so that `scale` reaches its edge. */
static uint32_t colour_in_cell(const Sheet *sheet, const SheetCell *cell, Point offset,
                               int32_t scale) {
    static const uint32_t plain[] = {COLOUR_VOID, COLOUR_WALL, COLOUR_FLOOR};
    int32_t squared = offset.x * offset.x + offset.y * offset.y;
    int32_t diamond = int_abs(offset.x) + int_abs(offset.y);
    if (cell->is_start) {
        return COLOUR_START;
    }
    if (cell->monster.lore && squared * 4 <= scale * scale * 3) {
        return squared * 5 > scale * scale * 2 ? COLOUR_VOID : colour_of(sheet, cell->monster);
    }
    if (cell->item.lore && diamond < scale) {
        return diamond * 4 > scale * 3 ? COLOUR_VOID : colour_of(sheet, cell->item);
    }
    if (!cell->ground.lore || strcmp(cell->ground.placement->name, "floor") == 0) {
        return plain[cell->tile];
    }
    bool is_rim = int_max(int_abs(offset.x), int_abs(offset.y)) * 4 > scale * 3;
    return is_rim && (cell->ground.lore->flags & LORE_SOLID) ? COLOUR_VOID
                                                             : colour_of(sheet, cell->ground);
}

static const Panel *panel_at(const Easel *easel, int32_t y) {
    for (const Panel *panel = easel->panels; panel < easel->panels + easel->count; panel++) {
        if (panel->sheet.map && y >= panel->top && y < panel->top + panel->sheet.map->bounds.h) {
            return panel;
        }
    }
    return NULL;
}

static void paint_row(void *self, int32_t y, Pixel *row) {
    const Easel *easel = self;
    int32_t scale = easel->scale;
    const Panel *panel = panel_at(easel, y / scale);
    Rect bounds = panel ? panel->sheet.map->bounds : (Rect){0};
    if (panel && y % scale == 0) {
        sheet_read_row(&panel->sheet, y / scale - panel->top, easel->cells);
    }
    for (int32_t x = 0; x < easel->size.w * scale; x++) {
        uint32_t colour = COLOUR_VOID;
        if (panel && x / scale < bounds.w) {
            Point cell = {bounds.x + x / scale, bounds.y + y / scale - panel->top};
            Point offset = {2 * (x % scale) + 1 - scale, 2 * (y % scale) + 1 - scale};
            colour = point_table_get(&panel->faults, cell) != POINT_ABSENT
                         ? COLOUR_FAULT
                         : colour_in_cell(&panel->sheet, &easel->cells[x / scale], offset, scale);
        }
        row[x] = pixel_from_rgb(colour);
    }
}

static void lay_out(Easel *easel, const Quest *quest, Report *report) {
    easel->count = quest->level_count;
    for (int32_t i = 0; i < easel->count; i++) {
        Map *map = quest->levels[i].map;
        if (map) {
            int32_t top = easel->size.h > 0 ? easel->size.h + LEVEL_GAP : 0;
            easel->panels[i] =
                (Panel){.sheet = sheet_new(registry_find(quest->rules), map), .top = top};
            easel->size = (Size){int_max(easel->size.w, map->bounds.w), top + map->bounds.h};
        }
    }
    const Diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = report_get(report, i)); i++) {
        Spot spot = quest_locate(quest, diagnostic);
        if (spot.has_cell && diagnostic->severity == SEVERITY_ERROR) {
            point_table_set(&easel->panels[spot.level - 1].faults, spot.cell, 1);
        }
    }
}

static bool paint(Easel *easel, const char *path, Error *error) {
    Size size = easel->size;
    if (size.w == 0 || size.h == 0) {
        return error_set(error, STATUS_INVALID, "the quest has no level that can be drawn");
    }
    easel->scale = int_clamp(PICTURE_SIDE / int_max(size.w, size.h), 1, LARGEST_CELL);
    easel->cells = memory_new((size_t)size.w, sizeof(SheetCell));
    bool ok = picture_write(path, (Size){size.w * easel->scale, size.h * easel->scale}, paint_row,
                            easel, error);
    free(easel->cells);
    return ok;
}

bool quest_picture_write(const Quest *quest, Report *report, const char *path, Error *error) {
    Easel easel = {0};
    lay_out(&easel, quest, report);
    bool ok = paint(&easel, path, error);
    for (int32_t i = 0; i < easel.count; i++) {
        sheet_free(&easel.panels[i].sheet);
        point_table_free(&easel.panels[i].faults);
    }
    return ok;
}
