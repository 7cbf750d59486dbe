#include "format/tilemap/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/tilemap/look.h"
#include "format/tilemap/marks.h"
#include "format/tilemap/shape.h"
#include "format/tilemap/template.h"
#include "format/tilemap/tileset.h"

/* How many cells from its own a tile's shapes can reach in a tile layer. */
#define FOOTPRINT_REACH 256
/* Of the budget, for keeping one span and for looking at one shape. */
#define KEEPING_COST 64

static json_t *shapes_of(const TileType *type) {
    return json_object_get(json_object_get(type->json, "objectgroup"), "objects");
}

static void apply_templates(Document *document, const TileType *type) {
    json_t *shapes = shapes_of(type);
    for (size_t i = 0; i < json_array_size(shapes) && document->budget >= 0; i++) {
        json_t *shape = json_array_get(shapes, i);
        const char *beside = document->tilesets[type->tileset].path;
        const Template *template = templates_find(document, beside, shape);
        json_array_set_new(shapes, i, template_apply(document, template, shape));
    }
}

static bool has_shapes(const TileType *type) {
    const json_t *shapes = shapes_of(type);
    for (size_t i = 0; i < json_array_size(shapes); i++) {
        if (shape_kind(json_array_get(shapes, i)) != SHAPE_NONE) {
            return true;
        }
    }
    return false;
}

static TileType describe(Document *document, int32_t tileset, uint32_t id) {
    TileType type = {.tileset = tileset, .id = id};
    if (tileset != NONE) {
        char key[16];
        snprintf(key, sizeof key, "%u", id);
        type.json = json_object_get(document->tilesets[tileset].tiles, key);
    }
    type.name_meanings = marks_of_names(type.json, document->reading);
    type.meanings = type.name_meanings | marks_of_properties(type.json, document->reading);
    type.look = look_of_tile(document, &type);
    type.size = look_size(document, &type);
    if (document->reading == READING_2) {
        apply_templates(document, &type);
        type.has_shapes = has_shapes(&type);
    }
    return type;
}

static uint32_t add(Document *document, TileType type) {
    uint32_t number = layers_add_look(document->layers, type.look);
    document->type_count = (size_t)number + 1;
    document->types = memory_reserve(document->types, &document->type_capacity,
                                     document->type_count, sizeof type);
    document->types[number] = type;
    return number;
}

/* The table has a gid of the map at (gid, 0), and a tile of a tileset at (id, that tileset + 2). */
uint32_t tiles_find_in(Document *document, int32_t tileset, uint32_t id) {
    Point key = {(int32_t)id, tileset + 2};
    int32_t number = point_table_get(&document->types_by_gid, key);
    if (number == POINT_ABSENT) {
        number = (int32_t)add(document, describe(document, tileset, id));
        point_table_set(&document->types_by_gid, key, number);
    }
    return (uint32_t)number;
}

static uint32_t find_anew(Document *document, uint32_t gid) {
    uint32_t plain = gid & GID_MASK;
    int32_t owner = tilesets_find_owner(document, plain);
    uint32_t number = tiles_find_in(
        document, owner, owner == NONE ? plain : plain - document->tilesets[owner].first_gid);
    if (plain == gid || !document->types[number].has_shapes) {
        return number;
    }
    /* Footprints and counts come only once every tile layer is read, so there are none to copy. */
    TileType flipped = document->types[number];
    flipped.flips = gid & ~GID_MASK;
    return add(document, flipped);
}

uint32_t tiles_find(Document *document, uint32_t gid) {
    Point key = {(int32_t)gid, 0};
    int32_t number = point_table_get(&document->types_by_gid, key);
    if (number == POINT_ABSENT) {
        number = (int32_t)find_anew(document, gid);
        point_table_set(&document->types_by_gid, key, number);
    }
    return (uint32_t)number;
}

void tiles_free(Document *document) {
    for (size_t i = 1; i < document->type_count; i++) {
        free(document->types[i].footprint);
    }
    free(document->types);
    point_table_free(&document->types_by_gid);
}

static const json_t *tileset_of(const Document *document, const TileType *type) {
    return type->tileset == NONE ? NULL : document->tilesets[type->tileset].json;
}

/* Within the square from (0, 0) to (1, 1). The diagonal comes first. */
static Transform flip(Transform unit, uint32_t flips) {
    if (flips & FLIP_DIAGONAL) {
        unit = transform_swap_axes(unit);
    }
    if (flips & FLIP_ACROSS) {
        unit = transform_move(transform_scale(unit, -1, 1), 1, 0);
    }
    if (flips & FLIP_DOWN) {
        unit = transform_move(transform_scale(unit, 1, -1), 0, 1);
    }
    return unit;
}

Transform tile_placement(const Document *document, const TileType *type, uint32_t flips,
                         Vector box) {
    const json_t *tileset = tileset_of(document, type);
    const json_t *offset = json_object_get(tileset, "tileoffset");
    Vector scale = {box.x / type->size.x, box.y / type->size.y};
    if (strcmp(member_string(tileset, "fillmode"), "preserve-aspect-fit") == 0) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    Vector drawn = {type->size.x * scale.x, type->size.y * scale.y};
    Vector centre = {box.x / 2, box.y / 2};
    if (flips & FLIP_DIAGONAL) {
        /* Turned on its side, it keeps the bottom left corner of the box. */
        drawn = (Vector){drawn.y, drawn.x};
        centre = (Vector){box.y / 2, box.y - box.x / 2};
    }
    Transform unit =
        flip(transform_scale(TRANSFORM_NONE, 1 / type->size.x, 1 / type->size.y), flips);
    return transform_move(transform_scale(unit, drawn.x, drawn.y),
                          centre.x - drawn.x / 2 + member_number(offset, "x") * scale.x,
                          centre.y - drawn.y / 2 + member_number(offset, "y") * scale.y);
}

void tile_draw_shapes(Canvas *canvas, const TileType *type, Transform to_cells) {
    const json_t *shapes = shapes_of(type);
    for (size_t i = 0; i < json_array_size(shapes) && *canvas->budget >= 0; i++) {
        *canvas->budget -= KEEPING_COST;
        shape_draw(canvas, json_array_get(shapes, i), to_cells);
    }
}

typedef struct {
    TileType *type;
    int64_t *budget;
} Tracing;

static void keep_span(void *self, Span span) {
    const Tracing *tracing = self;
    TileType *type = tracing->type;
    *tracing->budget -= KEEPING_COST;
    type->footprint =
        memory_reserve(type->footprint, &type->span_capacity, type->span_count + 1, sizeof span);
    type->footprint[type->span_count++] = span;
}

void tile_trace(Document *document, TileType *type) {
    if (type->is_traced) {
        return;
    }
    type->is_traced = true;
    Vector cell = {document->tile.w, document->tile.h};
    const char *render_size = member_string(tileset_of(document, type), "tilerendersize");
    Vector box = strcmp(render_size, "grid") == 0 ? cell : type->size;
    /* A tile that is larger than a cell stands on the cell's bottom left corner. */
    Transform placed =
        transform_move(tile_placement(document, type, type->flips, box), 0, cell.y - box.y);
    Canvas canvas = {.clip = rect_around((Point){0, 0}, FOOTPRINT_REACH),
                     .fill = keep_span,
                     .self = &(Tracing){type, &document->budget},
                     .budget = &document->budget};
    tile_draw_shapes(&canvas, type, transform_scale(placed, 1 / cell.x, 1 / cell.y));
}

void tile_label(const Document *document, const TileType *type, Text *text) {
    const char *name = member_string(tileset_of(document, type), "name");
    text_format(text, "tile %u", type->id);
    if (*name) {
        text_format(text, " of tileset '%.80s'", name);
    }
}

Site tile_site(const Document *document, const TileType *type) {
    return (Site){.file = type->tileset == NONE ? NULL : document->tilesets[type->tileset].path,
                  .position = element_position(type->json)};
}
