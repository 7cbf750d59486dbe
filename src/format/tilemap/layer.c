#include "format/tilemap/layer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/obx/row.h"
#include "format/tilemap/decode.h"
#include "format/tilemap/tilemap.h"
#include "format/tilemap/tileset.h"

#define GROUP_DEPTH_LIMIT 64
#define LAYER_LIMIT 1024
#define ALL_CELLS_LIMIT (1 << 25)
#define BLOCK_LIMIT (ALL_CELLS_LIMIT / (LAYER_BLOCK * LAYER_BLOCK) * 5 / 4)
#define SPAN_LIMIT (1 << 27)
#define DISTINCT_TILE_LIMIT (1 << 20)

/* What a group passes on. */
typedef struct {
    int32_t depth;
    bool shown;
    uint32_t meanings;
    double x, y; /* in pixels */
} Inheritance;

static void mark_start(Document *document, Point cell, uint32_t meanings, bool is_tile) {
    if (meanings & MEANS_START) {
        document->marks = memory_reserve(document->marks, &document->mark_capacity,
                                         document->mark_count + 1, sizeof(StartMark));
        document->marks[document->mark_count++] =
            (StartMark){cell, 2 * is_tile + !(meanings & MEANS_PLAYER)};
    }
}

static bool claim(Document *document, Rect area) {
    int64_t cells = (int64_t)area.w * area.h;
    document->cells_read += cells;
    document->bounds = rect_union(document->bounds, area);
    if (cells > TILEMAP_CELL_LIMIT || document->cells_read > ALL_CELLS_LIMIT) {
        return document_fail(document, NULL, "too-large",
                             "a layer has at most %d cells, and all of them together %d",
                             TILEMAP_CELL_LIMIT, ALL_CELLS_LIMIT);
    }
    Rect span = document->bounds;
    return (int_max(span.w, span.h) <= OBX_MAX_SIDE && span.w * span.h <= SPAN_LIMIT) ||
           document_fail(document, NULL, "too-large",
                         "the chunks span %dx%d cells; the limit is %d each way and %d in all",
                         span.w, span.h, OBX_MAX_SIDE, SPAN_LIMIT);
}

static bool put_tiles(Document *document, const uint32_t *gids, Rect area) {
    int32_t number = layers_count(document->layers) - 1;
    for (int32_t i = 0; i < area.w * area.h; i++) {
        if (!(gids[i] & GID_MASK)) {
            continue;
        }
        Point cell = {area.x + i % area.w, area.y + i / area.w};
        uint32_t tile = tilesets_tile(document, gids[i] & GID_MASK);
        layers_put(document->layers, number, cell, tile);
        mark_start(document, cell, document->look_meanings[tile] | document->layer_meanings[number],
                   true);
        if (layers_block_total(document->layers) > BLOCK_LIMIT || tile > DISTINCT_TILE_LIMIT) {
            return document_fail(document, NULL, "too-large",
                                 "the tiles are too many or too scattered");
        }
    }
    return true;
}

static bool read_tiles(Document *document, const json_t *layer, const json_t *holder, Rect area) {
    if (!claim(document, area)) {
        return false;
    }
    uint32_t *gids = layer_decode(document, layer, holder, (size_t)area.w * (size_t)area.h);
    bool ok = gids && put_tiles(document, gids, area);
    free(gids);
    return ok;
}

static bool read_chunk(Document *document, const json_t *layer, const json_t *chunk) {
    const int32_t far = COORDINATE_LIMIT - OBX_MAX_SIDE - 1;
    Rect area;
    return document_int(document, chunk, "x", -far, far, &area.x) &&
           document_int(document, chunk, "y", -far, far, &area.y) &&
           document_int(document, chunk, "width", 1, OBX_MAX_SIDE, &area.w) &&
           document_int(document, chunk, "height", 1, OBX_MAX_SIDE, &area.h) &&
           read_tiles(document, layer, chunk, area);
}

static bool read_chunks(Document *document, const json_t *layer) {
    json_t *chunks = document_array(document, layer, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        size_t mark = document_enter(document, "chunks", i);
        if (!read_chunk(document, layer, json_array_get(chunks, i))) {
            return false;
        }
        document_leave(document, mark);
    }
    return chunks != NULL;
}

static bool read_tile_layer(Document *document, const json_t *layer, Inheritance own) {
    if (layers_count(document->layers) == LAYER_LIMIT) {
        return document_fail(document, NULL, "too-large", "at most %d tile layers", LAYER_LIMIT);
    }
    int32_t number = layers_add(document->layers, member_string(layer, "name"), own.shown);
    document->layer_meanings = memory_reserve(document->layer_meanings, &document->layer_capacity,
                                              (size_t)number + 1, sizeof own.meanings);
    document->layer_meanings[number] = own.meanings;
    if (json_object_get(layer, "chunks")) {
        return read_chunks(document, layer);
    }
    Rect area = {0, 0, document->size.w, document->size.h};
    if (json_object_get(layer, "width") &&
        !(document_int(document, layer, "width", 0, OBX_MAX_SIDE, &area.w) &&
          document_int(document, layer, "height", 0, OBX_MAX_SIDE, &area.h))) {
        return false;
    }
    return read_tiles(document, layer, layer, area);
}

static double number_in(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

/* From the object's anchor to its middle, before it is turned. */
static double middle_along(const json_t *object, const char *axis, const char *extent) {
    const json_t *points = json_object_get(object, "polygon");
    if (!points) {
        points = json_object_get(object, "polyline");
    }
    double low = 0;
    double high = number_in(object, extent);
    for (size_t i = 0; i < json_array_size(points); i++) {
        double at = number_in(json_array_get(points, i), axis);
        low = i == 0 ? at : fmin(low, at);
        high = i == 0 ? at : fmax(high, at);
    }
    return (low + high) / 2;
}

static void read_object(Document *document, const json_t *object, Inheritance layer) {
    uint32_t gid = (uint32_t)json_whole_number(json_object_get(object, "gid"), 0) & GID_MASK;
    uint32_t tile = gid ? tilesets_tile(document, gid) : 0;
    double across = middle_along(object, "x", "width");
    double down = middle_along(object, "y", "height") * (gid ? -1 : 1);
    double angle = number_in(object, "rotation") * M_PI / 180;
    double x = layer.x + number_in(object, "x") + across * cos(angle) - down * sin(angle);
    double y = layer.y + number_in(object, "y") + across * sin(angle) + down * cos(angle);
    x = floor(x / document->tile.w);
    y = floor(y / document->tile.h);
    if (fabs(x) < COORDINATE_LIMIT && fabs(y) < COORDINATE_LIMIT) {
        mark_start(document, (Point){(int32_t)x, (int32_t)y},
                   layer.meanings | member_meanings(object) |
                       (tile ? document->look_meanings[tile] : 0),
                   false);
    }
}

static bool read_group(Document *document, const json_t *group, Inheritance parent);

static bool read_layer(Document *document, const json_t *layer, Inheritance parent) {
    const json_t *visible = json_object_get(layer, "visible");
    bool is_hidden =
        json_is_false(visible) || (json_is_number(visible) && json_number_value(visible) == 0);
    Inheritance own = {
        parent.depth + 1, parent.shown && !is_hidden,
        parent.meanings | name_meanings(member_string(layer, "name"), document->solid_layer),
        parent.x + number_in(layer, "offsetx"), parent.y + number_in(layer, "offsety")};
    const char *type = member_string(layer, "type");
    if (!json_is_object(layer)) {
        return document_fail(document, NULL, "bad-field", "a layer must be an object");
    }
    if (strcmp(type, "group") == 0) {
        return own.depth <= GROUP_DEPTH_LIMIT
                   ? read_group(document, layer, own)
                   : document_fail(document, NULL, "too-large", "groups nest at most %d deep",
                                   GROUP_DEPTH_LIMIT);
    }
    const json_t *objects = json_object_get(layer, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        read_object(document, json_array_get(objects, i), own);
    }
    bool has_tiles = *type ? strcmp(type, "tilelayer") == 0 : !objects;
    return !has_tiles || read_tile_layer(document, layer, own);
}

static bool read_group(Document *document, const json_t *group, Inheritance parent) {
    json_t *layers = document_array(document, group, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        size_t mark = document_enter(document, "layers", i);
        if (!read_layer(document, json_array_get(layers, i), parent)) {
            return false;
        }
        document_leave(document, mark);
    }
    return layers != NULL;
}

bool layer_read_all(Document *document, const json_t *map) {
    return read_group(document, map, (Inheritance){.shown = true});
}
