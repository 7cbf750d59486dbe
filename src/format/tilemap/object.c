#include "format/tilemap/object.h"

#include <string.h>

#include "base/memory.h"
#include "format/tilemap/marks.h"
#include "format/tilemap/shape.h"
#include "format/tilemap/template.h"
#include "format/tilemap/tiles.h"
#include "format/tilemap/tileset.h"

static uint32_t find_tile(Document *document, uint32_t gid, const Template *template) {
    if (!gid) {
        return 0;
    }
    if (!template) {
        return tiles_find(document, gid);
    }
    return gid >= template->first_gid
               ? tiles_find_in(document, template->tileset, gid - template->first_gid)
               : 0;
}

Object object_read(Document *document, const Branch *layer, size_t index) {
    json_t *instance = json_array_get(layer->objects, index);
    const Template *template =
        document->reading == READING_2 ? templates_find(document, document->path, instance) : NULL;
    Object object = {.layer = layer, .json = template_apply(document, template, instance)};
    /* A template's gid counts from the template's own tileset. */
    uint32_t gid = (uint32_t)json_whole_number(json_object_get(object.json, "gid"), 0);
    object.tile =
        find_tile(document, gid & GID_MASK, json_object_get(instance, "gid") ? NULL : template);
    object.flips = gid & ~GID_MASK;
    object.meanings = marks_of_names(object.json, document->reading) |
                      marks_of_properties(object.json, document->reading);
    if (object.tile) {
        const TileType *type = &document->types[object.tile];
        object.meanings |= marks_are_denied(object.json) ? type->name_meanings : type->meanings;
    }
    return object;
}

void object_free(Object *object) {
    json_decref(object->json);
}

/* The point of its box that a tile object's position gives, as fractions of the box. */
static Vector anchor_of(const Document *document, const TileType *type) {
    static const char *const alignments[] = {"topleft",    "top",    "topright",
                                             "left",       "center", "right",
                                             "bottomleft", "bottom", "bottomright"};
    const json_t *tileset = type->tileset == NONE ? NULL : document->tilesets[type->tileset].json;
    for (size_t i = 0; i < COUNT_OF(alignments); i++) {
        if (strcmp(member_string(tileset, "objectalignment"), alignments[i]) == 0) {
            size_t row = i / 3;
            return (Vector){(double)(i % 3) / 2, (double)row / 2};
        }
    }
    return (Vector){0, 1};
}

/* From its tile's pixels to its layer's. Without a size it has its tile's. */
static Transform place_tile(const Document *document, const Object *object) {
    const TileType *type = &document->types[object->tile];
    Vector box = {member_number(object->json, "width"), member_number(object->json, "height")};
    box = (Vector){box.x != 0 ? box.x : type->size.x, box.y != 0 ? box.y : type->size.y};
    Vector anchor = anchor_of(document, type);
    Transform in_box = tile_placement(document, type, object->flips, box);
    return transform_then(transform_move(in_box, -anchor.x * box.x, -anchor.y * box.y),
                          shape_placement(object->json));
}

static Transform layer_to_cells(const Document *document, const Branch *layer) {
    return transform_scale(transform_move(TRANSFORM_NONE, layer->offset.x, layer->offset.y),
                           1.0 / document->tile.w, 1.0 / document->tile.h);
}

/* Saved games depend on the very order of these sums. */
static Vector centre_by_reading_1(const Document *document, const Object *object) {
    Vector middle = shape_middle(object->json);
    double down = object->tile ? -middle.y : middle.y;
    double angle = member_number(object->json, "rotation") * M_PI / 180;
    Vector offset = object->layer->offset;
    double x =
        offset.x + member_number(object->json, "x") + middle.x * cos(angle) - down * sin(angle);
    double y =
        offset.y + member_number(object->json, "y") + middle.x * sin(angle) + down * cos(angle);
    return (Vector){x / document->tile.w, y / document->tile.h};
}

static Vector centre_by_reading_2(const Document *document, const Object *object) {
    Vector centre;
    if (object->tile) {
        Vector size = document->types[object->tile].size;
        centre = transform_point(place_tile(document, object), (Vector){size.x / 2, size.y / 2});
    } else {
        centre = transform_point(shape_placement(object->json), shape_middle(object->json));
    }
    return vector_settle(transform_point(layer_to_cells(document, object->layer), centre));
}

bool object_cell(const Document *document, const Object *object, Point *cell) {
    Vector centre = document->reading == READING_1 ? centre_by_reading_1(document, object)
                                                   : centre_by_reading_2(document, object);
    centre = (Vector){floor(centre.x), floor(centre.y)};
    if (!(fabs(centre.x) < COORDINATE_LIMIT && fabs(centre.y) < COORDINATE_LIMIT)) {
        return false;
    }
    *cell = (Point){(int32_t)centre.x, (int32_t)centre.y};
    return true;
}

void object_draw(const Document *document, const Object *object, Canvas *canvas) {
    Transform to_cells = layer_to_cells(document, object->layer);
    if (!object->tile) {
        shape_draw(canvas, object->json, to_cells);
        return;
    }
    const TileType *type = &document->types[object->tile];
    to_cells = transform_then(place_tile(document, object), to_cells);
    if (type->has_shapes) {
        tile_draw_shapes(canvas, type, to_cells);
    } else {
        shape_draw_box(canvas, type->size, to_cells);
    }
}

void object_label(const Object *object, Text *text) {
    int64_t id = json_whole_number(json_object_get(object->json, "id"), 0);
    const char *name = member_string(object->json, "name");
    text_append(text, id > 0 || *name ? "object" : "an object");
    if (id > 0) {
        text_format(text, " %lld", (long long)id);
    }
    if (*name) {
        text_format(text, " '%.80s'", name);
    }
    text_format(text, " of layer '%.80s'", member_string(object->layer->json, "name"));
}
