#include "format/tilemap/write.h"

#include <endian.h>
#include <jansson.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/output.h"
#include "format/picture.h"
#include "format/tilemap/packing.h"
#include "format/tilemap/tilemap.h"

#define TILE_SIDE 16
/* Up to here a layer is a plain array, which any program can read. */
#define ARRAY_CELL_LIMIT (1 << 20)

enum {
    GID_FLOOR = 1,
    GID_WALL
};

static json_t *tile_layer(const Grid *grid, Tile kind, uint32_t gid, const char *name) {
    bool as_array = grid->size.w * grid->size.h <= ARRAY_CELL_LIMIT;
    json_t *layer = json_pack("{si ss ss si si si si si sb so}", "id", gid, "name", name, "type",
                              "tilelayer", "x", 0, "y", 0, "width", grid->size.w, "height",
                              grid->size.h, "opacity", 1, "visible", true, "data", json_array());
    json_t *data = json_object_get(layer, "data");
    Text plain = {0};
    for (Point p = {0, 0}; p.y < grid->size.h; p.y++) {
        for (p.x = 0; p.x < grid->size.w; p.x++) {
            uint32_t value = grid_get(grid, p) == kind ? gid : 0;
            if (as_array) {
                json_array_append_new(data, json_integer(value));
            } else {
                text_append_bytes(&plain, (const char *)&(uint32_t){htole32(value)}, sizeof value);
            }
        }
    }
    if (!as_array) {
        Text packed = {0};
        Text spelled = {0};
        bool is_packed = pack_zlib(&plain, &packed);
        base64_encode(is_packed ? &packed : &plain, &spelled);
        json_object_update_new(layer, json_pack("{ss ss ss}", "data", spelled.bytes, "encoding",
                                                "base64", "compression", is_packed ? "zlib" : ""));
        text_free(&packed);
        text_free(&spelled);
    }
    text_free(&plain);
    return layer;
}

static json_t *start_layer(Point start) {
    json_t *object =
        json_pack("{si ss ss si si si si si sb sb}", "id", 1, "name", "start", "type", "", "x",
                  start.x * TILE_SIDE + TILE_SIDE / 2, "y", start.y * TILE_SIDE + TILE_SIDE / 2,
                  "width", 0, "height", 0, "rotation", 0, "point", true, "visible", true);
    return json_pack("{si ss ss ss si si si sb s[o]}", "id", GID_WALL + 1, "name", "objects",
                     "type", "objectgroup", "draworder", "topdown", "x", 0, "y", 0, "opacity", 1,
                     "visible", true, "objects", object);
}

static json_t *tileset(void) {
    return json_pack("{si ss ss si si si si si si si si}", "firstgid", GID_FLOOR, "name", "obx",
                     "image", TILEMAP_PICTURE, "imagewidth", 2 * TILE_SIDE, "imageheight",
                     TILE_SIDE, "tilewidth", TILE_SIDE, "tileheight", TILE_SIDE, "tilecount", 2,
                     "columns", 2, "margin", 0, "spacing", 0);
}

static void paint_tiles(void *self, int32_t y, Pixel *row) {
    (void)self;
    for (int32_t x = 0; x < TILE_SIDE; x++) {
        bool is_mortar = y % 8 == 7 || (x + y / 8 * 8) % TILE_SIDE == 3;
        row[x] = pixel_from_rgb(0x55534e);
        row[TILE_SIDE + x] = pixel_from_rgb(is_mortar ? 0x7a6a50 : 0xb09a72);
    }
}

bool tilemap_write(const char *path, const Grid *grid, Point start, Error *error) {
    if ((int64_t)grid->size.w * grid->size.h > TILEMAP_CELL_LIMIT) {
        return error_set(error, STATUS_TROUBLE,
                         "cannot write %s: the map is %dx%d, and a JSON one has at most %d cells",
                         path, grid->size.w, grid->size.h, TILEMAP_CELL_LIMIT);
    }
    Draft draft;
    if (!draft_open(&draft, path, error)) {
        return false;
    }
    json_t *map =
        json_pack("{ss ss ss ss sb si si si si si si s[o] s[ooo]}", "type", "map", "version", "1.8",
                  "orientation", "orthogonal", "renderorder", "right-down", "infinite", false,
                  "width", grid->size.w, "height", grid->size.h, "tilewidth", TILE_SIDE,
                  "tileheight", TILE_SIDE, "nextlayerid", GID_WALL + 2, "nextobjectid", 2,
                  "tilesets", tileset(), "layers", tile_layer(grid, TILE_FLOOR, GID_FLOOR, "floor"),
                  tile_layer(grid, TILE_WALL, GID_WALL, "collision"), start_layer(start));
    json_dumpf(map, draft.stream, JSON_COMPACT);
    fputc('\n', draft.stream);
    json_decref(map);
    bool ok = draft_commit(&draft, error);
    char *picture = path_beside(path, TILEMAP_PICTURE);
    if (ok && !file_exists(picture)) {
        /* The map is whole without it. */
        picture_write(picture, (Size){2 * TILE_SIDE, TILE_SIDE}, paint_tiles, NULL, &(Error){0});
    }
    free(picture);
    return ok;
}
