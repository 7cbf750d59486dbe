#include "format/tilemap/tileset.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/memory.h"

#define TILESET_LIMIT 1024

static json_t *read_file(Document *document, const char *key, const char *path) {
    Text text = {0};
    Error error;
    json_t *json = NULL;
    inputs_add(report_inputs(document->report), path);
    if (!file_read_regular(path, DOCUMENT_BYTE_LIMIT, &text, &error)) {
        document_fail(document, key, "tileset", "%s", error.message);
    } else if (path_has_extension(path, ".tsx") || path_has_extension(path, ".xml")) {
        json = tsx_parse(document, path, &text);
    } else {
        json = json_file_parse(path, &text, document->report);
    }
    text_free(&text);
    return json;
}

/* Before Tiled 1.2, tiles and their properties were two objects keyed by id. */
static json_t *index_tiles(const json_t *tileset) {
    json_t *listed = json_object_get(tileset, "tiles");
    json_t *tiles = json_is_object(listed) ? json_deep_copy(listed) : json_object();
    const char *id;
    size_t i;
    json_t *item;
    json_array_foreach(listed, i, item) {
        char key[32];
        snprintf(key, sizeof key, "%lld",
                 (long long)json_integer_value(json_object_get(item, "id")));
        json_object_set(tiles, key, item);
    }
    json_object_foreach(json_object_get(tileset, "tileproperties"), id, item) {
        if (!json_object_get(tiles, id)) {
            json_object_set_new(tiles, id, json_object());
        }
        json_object_set(json_object_get(tiles, id), "properties", item);
    }
    return tiles;
}

/* Takes `json` and `path` over. */
static bool add(Document *document, int32_t first_gid, json_t *json, char *path) {
    document->tilesets[document->tileset_count++] = (Tileset){
        .first_gid = (uint32_t)first_gid, .json = json, .tiles = index_tiles(json), .path = path};
    return json != NULL;
}

static bool add_file(Document *document, int32_t first_gid, const json_t *owner, const char *key) {
    char *path = path_beside(document->path, member_string(owner, key));
    return add(document, first_gid, read_file(document, key, path), path);
}

static bool read_plain(Document *document, const json_t *map) {
    const char *source = member_string(map, "tilesetSrc");
    document->tilesets = memory_new(1, sizeof(Tileset));
    if (path_has_extension(source, ".json") || path_has_extension(source, ".tsj") ||
        path_has_extension(source, ".tsx")) {
        return add_file(document, 1, map, "tilesetSrc");
    }
    return add(document, 1,
               json_pack("{ss si si}", "image", source, "tilewidth", document->tile.w, "tileheight",
                         document->tile.h),
               string_clone(document->path));
}

bool tilesets_read(Document *document, const json_t *map) {
    if (!json_object_get(map, "tilesets")) {
        return read_plain(document, map);
    }
    json_t *list = document_array(document, map, "tilesets");
    if (json_array_size(list) > TILESET_LIMIT) {
        return document_fail(document, "tilesets", "too-large", "at most %d tilesets",
                             TILESET_LIMIT);
    }
    document->tilesets = memory_new(json_array_size(list), sizeof(Tileset));
    bool ok = list != NULL;
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        size_t mark = document_enter(document, "tilesets", i);
        int32_t first_gid;
        ok = document_int(document, item, "firstgid", 1, (int32_t)GID_MASK, &first_gid) &&
             (json_object_get(item, "source")
                  ? add_file(document, first_gid, item, "source")
                  : add(document, first_gid, json_incref(item), string_clone(document->path)));
        document_leave(document, mark);
    }
    return ok;
}

void tilesets_free(Document *document) {
    for (size_t i = 0; i < document->tileset_count; i++) {
        Tileset *tileset = &document->tilesets[i];
        json_decref(tileset->json);
        json_decref(tileset->tiles);
        free(tileset->path);
        free(tileset->picture.pixels);
    }
    free(document->tilesets);
}

/* "#RRGGBB", or Tiled's "#AARRGGBB". */
static bool parse_colour(const char *text, uint32_t *rgb) {
    text += *text == '#';
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] || (length != 6 && length != 8)) {
        return false;
    }
    *rgb = (uint32_t)strtoul(text + length - 6, NULL, 16);
    return true;
}

static void take_property(const char *name, const json_t *value, Look *look, uint32_t *meanings) {
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    if (json_is_true(value) || strcasecmp(text, "true") == 0) {
        *meanings |= name_meanings(name, NULL) & MEANS_SOLID;
    }
    if (*text && strcasecmp(name, "glyph") == 0) {
        text_decode(text, strlen(text), &look->glyph);
        look->glyph = text_character_width(look->glyph) == 1 ? look->glyph : 0;
    }
    if (strcasecmp(name, "color") == 0 && parse_colour(text, &look->rgb)) {
        look->cover = UINT8_MAX;
    }
}

static void take_mean(const Picture *picture, Rect area, const json_t *tileset, Look *look) {
    uint32_t key = UINT32_MAX;
    parse_colour(member_string(tileset, "transparentcolor"), &key);
    area = rect_intersect(area, (Rect){0, 0, picture->size.w, picture->size.h});
    uint64_t sums[4] = {0};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            Pixel pixel = picture->pixels[y * picture->size.w + x];
            uint32_t rgb = (uint32_t)(pixel.red << 16 | pixel.green << 8 | pixel.blue);
            uint64_t weight = rgb == key ? 0 : pixel.alpha;
            sums[0] += pixel.red * weight;
            sums[1] += pixel.green * weight;
            sums[2] += pixel.blue * weight;
            sums[3] += weight;
        }
    }
    if (sums[3] > 0) {
        look->rgb =
            (uint32_t)(sums[0] / sums[3] << 16 | sums[1] / sums[3] << 8 | sums[2] / sums[3]);
        look->cover = (uint8_t)int_max(1, (int32_t)(sums[3] / (uint64_t)(area.w * area.h)));
    }
}

static Picture picture_of(Document *document, const Tileset *tileset, const json_t *owner) {
    char *path = path_beside(tileset->path, member_string(owner, "image"));
    inputs_add(report_inputs(document->report), path);
    Picture picture = picture_read(path);
    free(path);
    return picture;
}

static int32_t measure(const Tileset *tileset, const char *key, int32_t least) {
    json_int_t value = json_integer_value(json_object_get(tileset->json, key));
    return value < least || value > UINT16_MAX ? least : (int32_t)value;
}

static void take_colour(Document *document, Tileset *tileset, const json_t *tile, int32_t id,
                        Look *look) {
    if (*member_string(tile, "image")) {
        Picture own = picture_of(document, tileset, tile);
        take_mean(&own, (Rect){0, 0, own.size.w, own.size.h}, tileset->json, look);
        free(own.pixels);
        return;
    }
    if (!tileset->tried_picture) {
        tileset->picture = picture_of(document, tileset, tileset->json);
        tileset->tried_picture = true;
    }
    Size size = {measure(tileset, "tilewidth", 1), measure(tileset, "tileheight", 1)};
    int32_t margin = measure(tileset, "margin", 0);
    int32_t spacing = measure(tileset, "spacing", 0);
    Size pitch = {size.w + spacing, size.h + spacing};
    int32_t columns = int_max(1, (tileset->picture.size.w - margin + spacing) / pitch.w);
    if (id / columns <= tileset->picture.size.h / pitch.h) {
        Rect area = {margin + id % columns * pitch.w, margin + id / columns * pitch.h, size.w,
                     size.h};
        take_mean(&tileset->picture, area, tileset->json, look);
    }
}

static Look describe(Document *document, Tileset *tileset, uint32_t gid, uint32_t *meanings) {
    char key[16];
    snprintf(key, sizeof key, "%u", gid - tileset->first_gid);
    json_t *tile = json_object_get(tileset->tiles, key);
    json_t *properties = json_object_get(tile, "properties");
    Look look = {0};
    const char *name;
    size_t i;
    json_t *item;
    *meanings = member_meanings(tile);
    json_array_foreach(properties, i, item) {
        take_property(member_string(item, "name"), json_object_get(item, "value"), &look, meanings);
    }
    json_object_foreach(properties, name, item) {
        take_property(name, item, &look, meanings);
    }
    if (look.cover == 0) {
        take_colour(document, tileset, tile, (int32_t)(gid - tileset->first_gid), &look);
    }
    return look;
}

uint32_t tilesets_tile(Document *document, uint32_t gid) {
    Point key = {(int32_t)gid, 0};
    int32_t known = point_table_get(&document->looks_by_gid, key);
    if (known != POINT_ABSENT) {
        return (uint32_t)known;
    }
    Tileset *owner = NULL;
    for (size_t i = 0; i < document->tileset_count; i++) {
        Tileset *tileset = &document->tilesets[i];
        if (tileset->first_gid <= gid && (!owner || tileset->first_gid > owner->first_gid)) {
            owner = tileset;
        }
    }
    uint32_t meanings = 0;
    uint32_t tile = layers_add_look(document->layers,
                                    owner ? describe(document, owner, gid, &meanings) : (Look){0});
    document->look_meanings = memory_reserve(document->look_meanings, &document->look_capacity,
                                             (size_t)tile + 1, sizeof meanings);
    document->look_meanings[tile] = meanings;
    point_table_set(&document->looks_by_gid, key, (int32_t)tile);
    return tile;
}
