#include "format/tilemap/write.h"

#include <jansson.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/output.h"
#include "format/picture.h"
#include "format/tilemap/base64.h"
#include "format/tilemap/tilemap.h"
#include "format/tilemap/zlib.h"

#define TILE_SIDE 16
/* Up to here a layer is a plain array or csv, which any program can read. */
#define PLAIN_CELL_LIMIT (1 << 20)

enum {
    GID_FLOOR = 1,
    GID_WALL
};

typedef struct {
    const char *name;
    Tile kind;
    int32_t gid; /* and the layer's id */
} TileLayer;

static const TileLayer floor_layer = {"floor", TILE_FLOOR, GID_FLOOR};
static const TileLayer wall_layer = {"collision", TILE_WALL, GID_WALL};

static bool is_written_plainly(const Grid *grid) {
    return grid->size.w * grid->size.h <= PLAIN_CELL_LIMIT;
}

static int32_t gid_at(const Grid *grid, const TileLayer *layer, Point p) {
    return grid_get(grid, p) == layer->kind ? layer->gid : 0;
}

/* Appends the layer in base64, and returns the name of its compression. */
static const char *encode(const Grid *grid, const TileLayer *layer, Text *spelled) {
    Text plain = {0};
    Text packed = {0};
    for (Point p = {0, 0}; p.y < grid->size.h; p.y++) {
        for (p.x = 0; p.x < grid->size.w; p.x++) {
            text_append_bytes(&plain, (char[4]){(char)gid_at(grid, layer, p)}, 4);
        }
    }
    bool is_packed = pack_zlib(&plain, &packed);
    base64_encode(is_packed ? &packed : &plain, spelled);
    text_free(&packed);
    text_free(&plain);
    return is_packed ? "zlib" : "";
}

static json_t *tile_layer(const Grid *grid, const TileLayer *layer) {
    json_t *json =
        json_pack("{si ss ss si si si si si sb so}", "id", layer->gid, "name", layer->name, "type",
                  "tilelayer", "x", 0, "y", 0, "width", grid->size.w, "height", grid->size.h,
                  "opacity", 1, "visible", true, "data", json_array());
    if (!is_written_plainly(grid)) {
        Text spelled = {0};
        const char *compression = encode(grid, layer, &spelled);
        json_object_update_new(json, json_pack("{ss ss ss}", "data", spelled.bytes, "encoding",
                                               "base64", "compression", compression));
        text_free(&spelled);
        return json;
    }
    json_t *data = json_object_get(json, "data");
    for (Point p = {0, 0}; p.y < grid->size.h; p.y++) {
        for (p.x = 0; p.x < grid->size.w; p.x++) {
            json_array_append_new(data, json_integer(gid_at(grid, layer, p)));
        }
    }
    return json;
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

static void write_json(const Grid *grid, Point start, FILE *stream) {
    json_t *map = json_pack(
        "{ss ss ss ss sb si si si si si si s[o] s[ooo]}", "type", "map", "version", "1.8",
        "orientation", "orthogonal", "renderorder", "right-down", "infinite", false, "width",
        grid->size.w, "height", grid->size.h, "tilewidth", TILE_SIDE, "tileheight", TILE_SIDE,
        "nextlayerid", GID_WALL + 2, "nextobjectid", 2, "tilesets", tileset(), "layers",
        tile_layer(grid, &floor_layer), tile_layer(grid, &wall_layer), start_layer(start));
    json_dumpf(map, stream, JSON_COMPACT);
    fputc('\n', stream);
    json_decref(map);
}

static void write_csv(const Grid *grid, const TileLayer *layer, FILE *stream) {
    for (Point p = {0, 0}; p.y < grid->size.h; p.y++) {
        for (p.x = 0; p.x < grid->size.w; p.x++) {
            fputc('0' + gid_at(grid, layer, p), stream);
            bool is_last = p.x == grid->size.w - 1 && p.y == grid->size.h - 1;
            fputs(is_last ? "" : ",", stream);
        }
        fputc('\n', stream);
    }
}

static void write_xml_layer(const Grid *grid, const TileLayer *layer, FILE *stream) {
    fprintf(stream, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n", layer->gid,
            layer->name, grid->size.w, grid->size.h);
    if (is_written_plainly(grid)) {
        fputs("  <data encoding=\"csv\">\n", stream);
        write_csv(grid, layer, stream);
    } else {
        Text spelled = {0};
        const char *compression = encode(grid, layer, &spelled);
        fprintf(stream, "  <data encoding=\"base64\" compression=\"%s\">\n%s\n", compression,
                spelled.bytes);
        text_free(&spelled);
    }
    fputs("</data>\n </layer>\n", stream);
}

static void write_xml(const Grid *grid, Point start, FILE *stream) {
    fprintf(stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
            "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
            "nextlayerid=\"%d\" nextobjectid=\"2\">\n",
            grid->size.w, grid->size.h, TILE_SIDE, TILE_SIDE, GID_WALL + 2);
    fprintf(stream,
            " <tileset firstgid=\"%d\" name=\"obx\" tilewidth=\"%d\" tileheight=\"%d\" "
            "tilecount=\"2\" columns=\"2\">\n"
            "  <image source=\"" TILEMAP_PICTURE "\" width=\"%d\" height=\"%d\"/>\n"
            " </tileset>\n",
            GID_FLOOR, TILE_SIDE, TILE_SIDE, 2 * TILE_SIDE, TILE_SIDE);
    write_xml_layer(grid, &floor_layer, stream);
    write_xml_layer(grid, &wall_layer, stream);
    fprintf(stream,
            " <objectgroup id=\"%d\" name=\"objects\">\n"
            "  <object id=\"1\" name=\"start\" x=\"%d\" y=\"%d\">\n"
            "   <point/>\n"
            "  </object>\n"
            " </objectgroup>\n"
            "</map>\n",
            GID_WALL + 1, start.x * TILE_SIDE + TILE_SIDE / 2, start.y * TILE_SIDE + TILE_SIDE / 2);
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
                         "cannot write %s: the map is %dx%d, and a Tiled one has at most %d cells",
                         path, grid->size.w, grid->size.h, TILEMAP_CELL_LIMIT);
    }
    Draft draft;
    if (!draft_open(&draft, path, error)) {
        return false;
    }
    if (path_has_extension(path, ".tmx")) {
        write_xml(grid, start, draft.stream);
    } else {
        write_json(grid, start, draft.stream);
    }
    bool ok = draft_commit(&draft, error);
    char *picture = path_beside(path, TILEMAP_PICTURE);
    if (ok && !file_exists(picture)) {
        /* The map is whole without it. */
        picture_write(picture, (Size){2 * TILE_SIDE, TILE_SIDE}, paint_tiles, NULL, &(Error){0});
    }
    free(picture);
    return ok;
}
