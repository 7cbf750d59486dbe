#include "format/tilemap/layer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/obx/row.h"
#include "format/tilemap/decode.h"
#include "format/tilemap/marks.h"
#include "format/tilemap/start.h"
#include "format/tilemap/tilemap.h"
#include "format/tilemap/tiles.h"
#include "format/tilemap/tileset.h"

#define GROUP_DEPTH_LIMIT 64
#define LAYER_LIMIT 1024
#define ALL_CELLS_LIMIT (1 << 25)
#define BLOCK_LIMIT (ALL_CELLS_LIMIT / (LAYER_BLOCK * LAYER_BLOCK) * 5 / 4)
#define SPAN_LIMIT (1 << 27)
#define DISTINCT_TILE_LIMIT (1 << 20)
#define FARTHEST_CHUNK (COORDINATE_LIMIT - OBX_MAX_SIDE - 1)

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

/* Tiles that their layer's offset moves off a finite map are lost. */
static bool put_tiles(Document *document, int32_t branch, const uint32_t *gids, Rect area) {
    const Branch *layer = &document->branches[branch];
    for (int32_t i = 0; i < area.w * area.h; i++) {
        if (!(gids[i] & GID_MASK)) {
            continue;
        }
        Point cell = {area.x + i % area.w, area.y + i / area.w};
        if (!rect_contains(document->bounds, cell)) {
            continue;
        }
        uint32_t tile = tiles_find(document, gids[i]);
        uint32_t meanings = document->types[tile].meanings;
        layers_put(document->layers, layer->tiles, cell, tile);
        document->meanings_met |= meanings | layer->meanings;
        start_offer(document, (StartMark){.cell = cell, .branch = branch, .object = NONE},
                    meanings);
        if (layers_block_total(document->layers) > BLOCK_LIMIT || tile > DISTINCT_TILE_LIMIT) {
            return document_fail(document, NULL, "too-large",
                                 "the tiles are too many or too scattered");
        }
    }
    return true;
}

static bool read_tiles(Document *document, int32_t branch, const json_t *holder, Rect area) {
    uint32_t *gids = layer_decode(document, document->branches[branch].json, holder,
                                  (size_t)area.w * (size_t)area.h);
    bool ok = gids && put_tiles(document, branch, gids, area);
    free(gids);
    return ok;
}

static Rect shifted(Rect area, const Branch *layer) {
    return (Rect){area.x + layer->shift.x, area.y + layer->shift.y, area.w, area.h};
}

static bool read_chunk(Document *document, int32_t branch, const json_t *chunk) {
    const Branch *layer = &document->branches[branch];
    Point low = point_sub((Point){-FARTHEST_CHUNK, -FARTHEST_CHUNK}, layer->shift);
    Point high = point_sub((Point){FARTHEST_CHUNK, FARTHEST_CHUNK}, layer->shift);
    Rect area;
    return document_int(document, chunk, "x", low.x, high.x, &area.x) &&
           document_int(document, chunk, "y", low.y, high.y, &area.y) &&
           document_int(document, chunk, "width", 1, OBX_MAX_SIDE, &area.w) &&
           document_int(document, chunk, "height", 1, OBX_MAX_SIDE, &area.h) &&
           claim(document, shifted(area, layer)) &&
           read_tiles(document, branch, chunk, shifted(area, layer));
}

static bool read_chunks(Document *document, int32_t branch) {
    json_t *chunks = document_array(document, document->branches[branch].json, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        Step step = document_enter(document, "chunks", i, json_array_get(chunks, i));
        if (!read_chunk(document, branch, json_array_get(chunks, i))) {
            return false;
        }
        document_leave(document, step);
    }
    return chunks != NULL;
}

static int32_t nearest_cell(double cells) {
    return (int32_t)fmin(fmax(floor(cells + 0.5), -COORDINATE_LIMIT), COORDINATE_LIMIT);
}

/* An empty layer of an infinite .tmx has no chunk, but a size all the same. */
static bool is_empty_and_infinite(const Document *document, const json_t *layer) {
    const char *data = member_string(layer, "data");
    return document->is_xml && document->size.w == 0 && !data[strspn(data, " \t\r\n")];
}

static bool read_tile_layer(Document *document, int32_t branch) {
    Branch *layer = &document->branches[branch];
    const json_t *json = layer->json;
    if (layers_count(document->layers) == LAYER_LIMIT) {
        return document_fail(document, NULL, "too-large", "at most %d tile layers", LAYER_LIMIT);
    }
    layer->tiles = layers_add(document->layers, member_string(json, "name"), layer->is_shown);
    if (document->reading == READING_2) {
        layer->shift = (Point){nearest_cell(layer->offset.x / document->tile.w),
                               nearest_cell(layer->offset.y / document->tile.h)};
    }
    if (json_object_get(json, "chunks")) {
        return read_chunks(document, branch);
    }
    if (is_empty_and_infinite(document, json)) {
        return true;
    }
    Rect area = {0, 0, document->size.w, document->size.h};
    if (json_object_get(json, "width") &&
        !(document_int(document, json, "width", 0, OBX_MAX_SIDE, &area.w) &&
          document_int(document, json, "height", 0, OBX_MAX_SIDE, &area.h))) {
        return false;
    }
    return claim(document, area) && read_tiles(document, branch, json, shifted(area, layer));
}

/* Gives it what its group passes on. */
static int32_t add_branch(Document *document, const json_t *json, int32_t parent, size_t index) {
    Branch group = parent == NONE ? (Branch){.is_shown = true} : document->branches[parent];
    const json_t *visible = json_object_get(json, "visible");
    bool is_hidden =
        json_is_false(visible) || (json_is_number(visible) && json_number_value(visible) == 0);
    document->branches = memory_reserve(document->branches, &document->branch_capacity,
                                        document->branch_count + 1, sizeof(Branch));
    document->branches[document->branch_count] = (Branch){
        .json = json,
        .parent = parent,
        .index = index,
        .depth = group.depth + 1,
        .tiles = NONE,
        .is_shown = group.is_shown && !is_hidden,
        .meanings = group.meanings | marks_of_layer(json, document->reading, document->solid_layer),
        .offset = {group.offset.x + member_number(json, "offsetx"),
                   group.offset.y + member_number(json, "offsety")}};
    return (int32_t)document->branch_count++;
}

static bool read_group(Document *document, const json_t *group, int32_t parent);

static bool read_layer(Document *document, const json_t *layer, int32_t parent, size_t index) {
    if (!json_is_object(layer)) {
        return document_fail(document, NULL, "bad-field", "a layer must be an object");
    }
    int32_t branch = add_branch(document, layer, parent, index);
    const char *type = member_string(layer, "type");
    if (strcmp(type, "group") == 0) {
        return document->branches[branch].depth <= GROUP_DEPTH_LIMIT
                   ? read_group(document, layer, branch)
                   : document_fail(document, NULL, "too-large", "groups nest at most %d deep",
                                   GROUP_DEPTH_LIMIT);
    }
    const json_t *objects = document->branches[branch].objects = json_object_get(layer, "objects");
    bool has_tiles = *type ? strcmp(type, "tilelayer") == 0 : !objects;
    return !has_tiles || read_tile_layer(document, branch);
}

static bool read_group(Document *document, const json_t *group, int32_t parent) {
    json_t *layers = document_array(document, group, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        Step step = document_enter(document, "layers", i, json_array_get(layers, i));
        if (!read_layer(document, json_array_get(layers, i), parent, i)) {
            return false;
        }
        document_leave(document, step);
    }
    return layers != NULL;
}

bool layer_read_all(Document *document, const json_t *map) {
    return read_group(document, map, NONE);
}
