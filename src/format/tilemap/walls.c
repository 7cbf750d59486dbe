#include "format/tilemap/walls.h"

#include "base/bits.h"
#include "format/tilemap/account.h"
#include "format/tilemap/object.h"
#include "format/tilemap/shape.h"
#include "format/tilemap/start.h"
#include "format/tilemap/tiles.h"

/* A shape that covers centres just beyond the map is not thin. */
#define MARGIN 2

typedef struct {
    Document *document;
    Grid *grid;
    WallRule rule;
    int64_t walls; /* painted so far, some perhaps twice */
} Painter;

static Point in_grid(const Painter *painter, Point cell) {
    return point_sub(cell, (Point){painter->document->bounds.x, painter->document->bounds.y});
}

static void fill_wall(void *self, Span span) {
    Painter *painter = self;
    Point first = in_grid(painter, (Point){span.from, span.y});
    int32_t filled = grid_fill_wall(painter->grid, first, span.to - span.from);
    painter->walls += filled;
    painter->document->budget -= 1 + filled / WORD_BITS;
}

static void paint_footprint(Painter *painter, TileType *type, Point cell) {
    int64_t before = painter->walls;
    tile_trace(painter->document, type);
    for (size_t i = 0; i < type->span_count && painter->document->budget >= 0; i++) {
        Span span = type->footprint[i];
        fill_wall(painter, (Span){cell.y + span.y, cell.x + span.from, cell.x + span.to});
    }
    /* A marked tile has been counted already. */
    if (!(type->meanings & painter->rule.tiles)) {
        type->walls += painter->walls - before;
    }
}

static void paint_tile(Painter *painter, Branch *layer, TileType *type, Point cell) {
    Point at = in_grid(painter, cell);
    bool is_in_marked_layer = layer->meanings & painter->rule.tile_layers;
    bool is_marked = type->meanings & painter->rule.tiles;
    layer->walls += is_in_marked_layer;
    type->walls += is_marked;
    if (is_in_marked_layer || is_marked) {
        grid_set(painter->grid, at, TILE_WALL);
        painter->walls++;
    } else if (grid_get(painter->grid, at) == TILE_VOID) {
        grid_set(painter->grid, at, TILE_FLOOR);
    }
    if (type->has_shapes && painter->rule.takes_tile_shapes) {
        paint_footprint(painter, type, cell);
    }
}

static void paint_tile_layer(Painter *painter, Branch *layer) {
    const Document *document = painter->document;
    const LayerBlock *block;
    for (size_t nth = 0; (block = layers_block(document->layers, layer->tiles, nth)); nth++) {
        for (int32_t i = 0; i < LAYER_BLOCK * LAYER_BLOCK; i++) {
            if (block->tiles[i]) {
                paint_tile(painter, layer, &document->types[block->tiles[i]],
                           point_add(block->corner, (Point){i % LAYER_BLOCK, i / LAYER_BLOCK}));
            }
        }
    }
}

/* One that lies wholly off the map, as a fence round it may, is not. */
static bool is_thin(const Document *document, const Object *object, const Canvas *canvas) {
    if (canvas->figures == 0) {
        return object->tile || shape_kind(object->json) == SHAPE_LINE;
    }
    Rect map = document->bounds;
    return canvas->covered == 0 && canvas->high.x > map.x && canvas->low.x < map.x + map.w &&
           canvas->high.y > map.y && canvas->low.y < map.y + map.h;
}

static void paint_object(Painter *painter, Branch *layer, const Object *object) {
    Document *document = painter->document;
    bool is_in_marked_layer = layer->meanings & painter->rule.object_layers;
    bool is_marked = is_in_marked_layer || (object->meanings & painter->rule.objects);
    bool brings_shapes =
        object->tile && document->types[object->tile].has_shapes && painter->rule.takes_tile_shapes;
    if (!is_marked && !brings_shapes) {
        return;
    }
    Canvas canvas = {.clip = rect_grow(document->bounds, MARGIN),
                     .fill = fill_wall,
                     .self = painter,
                     .budget = &document->budget};
    int64_t before = painter->walls;
    object_draw(document, object, &canvas);
    int64_t walls = painter->walls - before;
    if (is_marked && document->budget >= 0 && is_thin(document, object, &canvas)) {
        account_for_thin_object(document, object);
    }
    if (is_in_marked_layer) {
        layer->walls += walls;
        layer->shapes += walls > 0;
    } else if (document->explains && walls > 0) {
        account_for_object(document, object, walls);
    }
}

/* Templates are read as they are met, and leave their faults behind them. */
static bool can_go_on(Document *document) {
    return document->error->status == STATUS_OK &&
           report_count(document->report, SEVERITY_ERROR) == 0 && document_has_budget(document);
}

static bool take_object(Painter *painter, int32_t branch, size_t index) {
    Document *document = painter->document;
    Branch *layer = &document->branches[branch];
    Object object = object_read(document, layer, index);
    StartMark mark = {.branch = branch, .object = (int32_t)index};
    if (object_cell(document, &object, &mark.cell)) {
        start_offer(document, mark, object.meanings);
    }
    paint_object(painter, layer, &object);
    object_free(&object);
    return can_go_on(document);
}

static bool take_objects(Painter *painter, int32_t branch) {
    Document *document = painter->document;
    const json_t *objects = document->branches[branch].objects;
    for (size_t i = 0; i < json_array_size(objects); i++) {
        Step step = document_enter(document, "objects", i, json_array_get(objects, i));
        bool ok = take_object(painter, branch, i);
        document_leave(document, step);
        if (!ok) {
            return false;
        }
    }
    return true;
}

static bool paint_branch(Painter *painter, int32_t branch) {
    Document *document = painter->document;
    Branch *layer = &document->branches[branch];
    Step outside = document_enter_branch(document, branch);
    if (layer->tiles != NONE) {
        paint_tile_layer(painter, layer);
    }
    bool ok = can_go_on(document) && take_objects(painter, branch);
    document_leave(document, outside);
    return ok;
}

/* The layers of that name or, if there is none, with that word. */
static bool follow_solid_layer(Document *document, WallRule *rule) {
    uint32_t all = 0;
    Text names = {0};
    for (size_t i = 0; i < document->branch_count; i++) {
        const Branch *layer = &document->branches[i];
        if (layer->tiles != NONE || (layer->objects && document->reading == READING_2)) {
            all |= layer->meanings;
            text_format(&names, "%s'%s'", names.length ? ", " : "",
                        member_string(layer->json, "name"));
        }
    }
    uint32_t chosen = all & MEANS_CHOSEN ? MEANS_CHOSEN : MEANS_CHOSEN_WORD;
    *rule = (WallRule){.tile_layers = chosen,
                       .object_layers = document->reading == READING_2 ? chosen : 0};
    bool ok = (all & chosen) ||
              document_fail(document, NULL, "solid-layer", "no layer is named '%s'; there are %s",
                            document->solid_layer, names.length ? names.bytes : "none");
    text_free(&names);
    return ok;
}

static WallRule follow_marks(const Document *document) {
    bool needs_wall_layers = !(document->meanings_met & (MEANS_COLLISION | MEANS_SOLID));
    return (WallRule){.tile_layers =
                          MEANS_COLLISION | MEANS_MARK | (needs_wall_layers ? MEANS_WALL : 0),
                      .tiles = MEANS_SOLID | MEANS_MARK,
                      .object_layers = MEANS_OBJECT_MARK,
                      .objects = MEANS_OBJECT_MARK,
                      .takes_tile_shapes = true};
}

bool walls_paint(Document *document, Grid *grid) {
    Painter painter = {.document = document, .grid = grid, .rule = follow_marks(document)};
    if (document->solid_layer && !follow_solid_layer(document, &painter.rule)) {
        return false;
    }
    for (int32_t y = 0; y < document->bounds.h; y++) {
        grid_add_row(grid, document->bounds.w);
    }
    for (size_t i = 0; i < document->branch_count; i++) {
        if (!paint_branch(&painter, (int32_t)i)) {
            return false;
        }
    }
    if (document->explains) {
        account_for_walls(document, &painter.rule);
    }
    if (painter.walls == 0 && !document->solid_layer) {
        account_for_no_walls(document);
    }
    return true;
}
