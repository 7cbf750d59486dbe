#include "format/tilemap/ground.h"

#include "base/bits.h"
#include "format/obx/areas.h"
#include "format/obx/row.h"
#include "map/flood.h"

#include <string.h>

static void warn(Document *document, const char *code, const char *message, const char *help) {
    report_add(document->report, &(Diagnostic){.severity = SEVERITY_WARNING,
                                               .code = code,
                                               .file = document->path,
                                               .message = message,
                                               .help = help});
}

static Point corner_of(const Document *document) {
    return (Point){document->bounds.x, document->bounds.y};
}

/* Sets the cells whose tile or layer has one of the meanings (0: any cell with a tile). Returns
 * whether there were any. */
static bool paint(const Document *document, uint32_t meanings, Tile kind, Grid *grid) {
    bool any = false;
    for (int32_t layer = 0; layer < layers_count(document->layers); layer++) {
        bool is_whole =
            !meanings || (document->layer_meanings[layer] & meanings & ~(uint32_t)MEANS_SOLID);
        const LayerBlock *block;
        for (size_t nth = 0; (block = layers_block(document->layers, layer, nth)); nth++) {
            Point corner = point_sub(block->corner, corner_of(document));
            for (int32_t i = 0; i < LAYER_BLOCK * LAYER_BLOCK; i++) {
                uint32_t tile = block->tiles[i];
                if (tile && (is_whole || (document->look_meanings[tile] & meanings))) {
                    grid_set(grid, point_add(corner, (Point){i % LAYER_BLOCK, i / LAYER_BLOCK}),
                             kind);
                    any = true;
                }
            }
        }
    }
    return any;
}

static bool paint_chosen_walls(Document *document, Grid *grid) {
    uint32_t all = 0;
    Text names = {0};
    for (int32_t layer = 0; layer < layers_count(document->layers); layer++) {
        all |= document->layer_meanings[layer];
        text_format(&names, "%s'%s'", layer ? ", " : "", layers_name(document->layers, layer));
    }
    paint(document, all & MEANS_CHOSEN ? MEANS_CHOSEN : MEANS_CHOSEN_WORD, TILE_WALL, grid);
    bool ok = (all & (MEANS_CHOSEN | MEANS_CHOSEN_WORD)) ||
              document_fail(document, "layers", "solid-layer",
                            "no tile layer is named '%s'; there are %s", document->solid_layer,
                            text_string(&names));
    text_free(&names);
    return ok;
}

static bool find_marked_start(const Document *document, const Grid *grid, Point *start) {
    int32_t best = INT32_MAX;
    for (size_t i = 0; i < document->mark_count; i++) {
        Point cell = point_sub(document->marks[i].cell, corner_of(document));
        if (document->marks[i].rank < best && grid_get(grid, cell) == TILE_FLOOR) {
            best = document->marks[i].rank;
            *start = cell;
        }
    }
    return best != INT32_MAX;
}

static bool find_largest_area(const Grid *grid, Point *first) {
    Areas *areas = areas_new(false, sizeof(Area), 0);
    Row padded = {0};
    row_reserve(&padded, (size_t)grid->size.w);
    for (int32_t y = 0; y < grid->size.h; y++) {
        memcpy(padded.floor, grid->rows[y].floor, grid_words(grid->size.w) * sizeof(uint64_t));
        areas_add_row(areas, y, padded.floor, grid->size.w);
    }
    areas_finish(areas);
    int64_t largest = 0;
    const Area *area;
    for (size_t i = 0; (area = areas_get(areas, i)); i++) {
        if (area->size > largest) {
            largest = area->size;
            *first = area->first;
        }
    }
    row_free(&padded);
    areas_free(areas);
    return largest > 0;
}

/* Goes through the floor in reading order. Start with x = -1. */
static bool next_floor(const Grid *grid, Point *p) {
    for (p->x++; p->y < grid->size.h; p->y++, p->x = 0) {
        for (; p->x < grid->size.w; p->x += WORD_BITS - p->x % WORD_BITS) {
            uint64_t rest = grid->rows[p->y].floor[p->x / WORD_BITS] >> p->x % WORD_BITS;
            if (rest) {
                p->x += __builtin_ctzll(rest);
                return true;
            }
        }
    }
    return false;
}

static Point middle_of_area(const Grid *grid, Point first) {
    Grid area = grid_copy(grid, (Rect){0, 0, grid->size.w, grid->size.h});
    flood_keep_reachable(&area, first);
    Rect box = {0};
    for (Point p = {-1, 0}; next_floor(&area, &p);) {
        box = rect_union(box, rect_around(p, 0));
    }
    Point middle = {box.x + box.w / 2, box.y + box.h / 2};
    int64_t least = INT64_MAX;
    for (Point p = {-1, 0}; next_floor(&area, &p);) {
        Point apart = point_sub(p, middle);
        int64_t distance = (int64_t)apart.x * apart.x + (int64_t)apart.y * apart.y;
        if (distance < least) {
            first = p;
            least = distance;
        }
    }
    grid_free(&area);
    return first;
}

bool ground_resolve(Document *document, Grid *grid, Point *start) {
    for (int32_t y = 0; y < document->bounds.h; y++) {
        grid_add_row(grid, document->bounds.w);
    }
    paint(document, 0, TILE_FLOOR, grid);
    if (document->solid_layer) {
        if (!paint_chosen_walls(document, grid)) {
            return false;
        }
    } else if (!paint(document, MEANS_COLLISION | MEANS_SOLID, TILE_WALL, grid) &&
               !paint(document, MEANS_WALL, TILE_WALL, grid)) {
        warn(document, "no-collision", "nothing marks the walls, so every tile is floor",
             "name a layer 'collision', give tiles a true 'collides', or pass --solid-layer");
    }
    if (find_marked_start(document, grid, start)) {
        return true;
    }
    if (!find_largest_area(grid, start)) {
        return document_fail(document, "layers", "no-floor", "there is no floor to stand on");
    }
    *start = middle_of_area(grid, *start);
    warn(document, "no-start", "no start lies on a floor, so play begins in the largest area",
         "add an object named 'start'");
    return true;
}
