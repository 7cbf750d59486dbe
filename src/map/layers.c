#include "map/layers.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/point_table.h"

typedef struct {
    char *name;
    bool shown;
    LayerBlock *blocks;
    size_t block_count, block_capacity;
    PointTable table;
} Layer;

struct Layers {
    Layer *layers;
    size_t count, capacity;
    Look *looks;
    size_t look_count, look_capacity;
    size_t block_total;
};

Layers *layers_new(void) {
    return memory_new(1, sizeof(Layers));
}

void layers_free(Layers *layers) {
    for (size_t i = 0; i < layers->count; i++) {
        free(layers->layers[i].name);
        free(layers->layers[i].blocks);
        point_table_free(&layers->layers[i].table);
    }
    free(layers->layers);
    free(layers->looks);
    free(layers);
}

int32_t layers_add(Layers *layers, const char *name, bool shown) {
    layers->layers =
        memory_reserve(layers->layers, &layers->capacity, layers->count + 1, sizeof(Layer));
    layers->layers[layers->count] = (Layer){.name = string_clone(name), .shown = shown};
    return (int32_t)layers->count++;
}

uint32_t layers_add_look(Layers *layers, Look look) {
    layers->looks =
        memory_reserve(layers->looks, &layers->look_capacity, layers->look_count + 1, sizeof look);
    layers->looks[layers->look_count++] = look;
    return (uint32_t)layers->look_count;
}

static Point block_corner(Point p) {
    return (Point){p.x - floor_mod(p.x, LAYER_BLOCK), p.y - floor_mod(p.y, LAYER_BLOCK)};
}

static int32_t offset_in_block(Point p) {
    return floor_mod(p.y, LAYER_BLOCK) * LAYER_BLOCK + floor_mod(p.x, LAYER_BLOCK);
}

void layers_put(Layers *layers, int32_t layer, Point p, uint32_t tile) {
    Layer *own = &layers->layers[layer];
    Point corner = block_corner(p);
    int32_t slot = point_table_get(&own->table, corner);
    if (slot == POINT_ABSENT) {
        own->blocks = memory_reserve(own->blocks, &own->block_capacity, own->block_count + 1,
                                     sizeof(LayerBlock));
        slot = (int32_t)own->block_count++;
        own->blocks[slot] = (LayerBlock){.corner = corner};
        point_table_set(&own->table, corner, slot);
        layers->block_total++;
    }
    own->blocks[slot].tiles[offset_in_block(p)] = tile;
}

const LayerBlock *layers_block(const Layers *layers, int32_t layer, size_t nth) {
    return nth < layers->layers[layer].block_count ? &layers->layers[layer].blocks[nth] : NULL;
}

size_t layers_block_total(const Layers *layers) {
    return layers->block_total;
}

int32_t layers_count(const Layers *layers) {
    return (int32_t)layers->count;
}

const char *layers_name(const Layers *layers, int32_t layer) {
    return layers->layers[layer].name;
}

bool layers_is_shown(const Layers *layers, int32_t layer) {
    return layers->layers[layer].shown;
}

void layers_show(Layers *layers, int32_t layer, bool shown) {
    layers->layers[layer].shown = shown;
}

static Look draw_over(Look below, Look above) {
    uint32_t through = (uint32_t)below.cover * (UINT8_MAX - above.cover) / UINT8_MAX;
    uint32_t cover = above.cover + through;
    Look look = {.glyph = above.glyph || above.cover > UINT8_MAX / 2 ? above.glyph : below.glyph,
                 .cover = (uint8_t)cover};
    for (uint32_t shift = 0; cover > 0 && shift < 24; shift += 8) {
        uint32_t sum =
            (above.rgb >> shift & 0xff) * above.cover + (below.rgb >> shift & 0xff) * through;
        look.rgb |= sum / cover << shift;
    }
    return look;
}

bool layers_look(const Layers *layers, Point p, Look *look) {
    bool found = false;
    *look = (Look){0};
    for (size_t i = 0; i < layers->count; i++) {
        const Layer *layer = &layers->layers[i];
        int32_t slot =
            layer->shown ? point_table_get(&layer->table, block_corner(p)) : POINT_ABSENT;
        uint32_t tile = slot == POINT_ABSENT ? 0 : layer->blocks[slot].tiles[offset_in_block(p)];
        if (tile) {
            *look = draw_over(*look, layers->looks[tile - 1]);
            found = true;
        }
    }
    return found;
}
