#include "format/tilemap/tileset.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/tilemap/tsx.h"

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

static void warn_of_id(Document *document, const char *path, size_t index) {
    char *message = string_format("the id of tiles[%zu] is not a whole number from 0 up, so what "
                                  "it says of the tile is ignored",
                                  index);
    report_add(document->report, &(Diagnostic){.severity = SEVERITY_WARNING,
                                               .code = "bad-field",
                                               .file = path,
                                               .message = message});
    free(message);
}

/* Before Tiled 1.2, tiles and their properties were two objects keyed by id. */
static json_t *index_tiles(Document *document, const char *path, const json_t *tileset) {
    json_t *listed = json_object_get(tileset, "tiles");
    json_t *tiles = json_is_object(listed) ? json_deep_copy(listed) : json_object();
    const char *id;
    size_t i;
    json_t *item;
    json_array_foreach(listed, i, item) {
        int64_t number = json_whole_number(json_object_get(item, "id"), -1);
        if (number < 0) {
            warn_of_id(document, path, i);
            continue;
        }
        char key[32];
        snprintf(key, sizeof key, "%lld", (long long)number);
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

static int32_t find_picture(Document *document, const char *beside, const json_t *owner) {
    const char *name = member_string(owner, "image");
    if (!*name) {
        return NO_PICTURE;
    }
    char *path = path_beside(beside, name);
    size_t known = document->pictures.count;
    int32_t number = pictures_find(&document->pictures, path);
    if (document->pictures.count > known) {
        inputs_add(report_inputs(document->report), path);
    }
    free(path);
    return number;
}

/* Takes `json` and `path` over. */
static bool add(Document *document, int32_t first_gid, json_t *json, char *path) {
    json_t *tiles = index_tiles(document, path, json);
    document->tilesets[document->tileset_count++] =
        (Tileset){.first_gid = (uint32_t)first_gid,
                  .json = json,
                  .tiles = tiles,
                  .path = path,
                  .picture = find_picture(document, path, json)};
    /* The pictures of tiles that the map does not use are part of it too. */
    const char *id;
    json_t *tile;
    json_object_foreach(tiles, id, tile) {
        find_picture(document, path, tile);
    }
    return json != NULL;
}

static const Tileset *find_read_earlier(const Document *document, FileId file) {
    for (size_t i = 0; i < document->tileset_count; i++) {
        if (file_id_equal(document->tilesets[i].file, file)) {
            return &document->tilesets[i];
        }
    }
    return NULL;
}

static bool add_file(Document *document, int32_t first_gid, const json_t *owner, const char *key) {
    char *path = path_beside(document->path, member_string(owner, key));
    FileId file;
    const Tileset *earlier = file_id(path, &file) ? find_read_earlier(document, file) : NULL;
    if (earlier) {
        document->tilesets[document->tileset_count++] =
            (Tileset){.first_gid = (uint32_t)first_gid,
                      .json = json_incref(earlier->json),
                      .tiles = json_incref(earlier->tiles),
                      .path = path,
                      .file = file,
                      .picture = find_picture(document, path, earlier->json)};
        return true;
    }
    bool ok = add(document, first_gid, read_file(document, key, path), path);
    document->tilesets[document->tileset_count - 1].file = file;
    return ok;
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

static bool read_listed(Document *document, json_t *item) {
    int32_t first_gid;
    if (!document_int(document, item, "firstgid", 1, (int32_t)GID_MASK, &first_gid)) {
        return false;
    }
    if (json_object_get(item, "source")) {
        return add_file(document, first_gid, item, "source");
    }
    return add(document, first_gid, json_incref(item), string_clone(document->path));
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
    for (size_t i = 0; i < json_array_size(list); i++) {
        size_t mark = document_enter(document, "tilesets", i);
        if (!read_listed(document, json_array_get(list, i))) {
            return false;
        }
        document_leave(document, mark);
    }
    return list != NULL;
}

void tilesets_free(Document *document) {
    for (size_t i = 0; i < document->tileset_count; i++) {
        Tileset *tileset = &document->tilesets[i];
        json_decref(tileset->json);
        json_decref(tileset->tiles);
        free(tileset->path);
    }
    free(document->tilesets);
    pictures_free(&document->pictures);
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
        if (text_character_width(look->glyph) != 1) {
            look->glyph = 0;
        }
    }
    if (strcasecmp(name, "color") == 0 && parse_colour(text, &look->rgb)) {
        look->cover = UINT8_MAX;
    }
}

static int32_t measure(const Tileset *tileset, const char *key, int32_t least) {
    int64_t value = json_whole_number(json_object_get(tileset->json, key), least);
    return value < least || value > UINT16_MAX ? least : (int32_t)value;
}

static Look mean_colour(Document *document, const Tileset *tileset, const json_t *tile,
                        int32_t id) {
    Pictures *pictures = &document->pictures;
    uint32_t transparent = NO_TRANSPARENT_COLOUR;
    parse_colour(member_string(tileset->json, "transparentcolor"), &transparent);
    if (*member_string(tile, "image")) {
        return pictures_mean(pictures, find_picture(document, tileset->path, tile), NULL,
                             transparent);
    }
    Size sheet = pictures_size(pictures, tileset->picture);
    Size size = {measure(tileset, "tilewidth", 1), measure(tileset, "tileheight", 1)};
    int32_t margin = measure(tileset, "margin", 0);
    int32_t spacing = measure(tileset, "spacing", 0);
    Size pitch = {size.w + spacing, size.h + spacing};
    int32_t columns = int_max(1, (sheet.w - margin + spacing) / pitch.w);
    if (id / columns > sheet.h / pitch.h) {
        return (Look){0};
    }
    Rect area = {margin + id % columns * pitch.w, margin + id / columns * pitch.h, size.w, size.h};
    return pictures_mean(pictures, tileset->picture, &area, transparent);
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
        Look mean = mean_colour(document, tileset, tile, (int32_t)(gid - tileset->first_gid));
        look.rgb = mean.rgb;
        look.cover = mean.cover;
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
