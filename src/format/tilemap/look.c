#include "format/tilemap/look.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "format/tilemap/tileset.h"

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

static void take_property(const char *name, const json_t *value, Look *look) {
    const char *text = json_is_string(value) ? json_string_value(value) : "";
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

static int32_t measure(const json_t *json, const char *key, int32_t otherwise) {
    int64_t value = json_whole_number(json_object_get(json, key), 0);
    return value < 1 || value > UINT16_MAX ? otherwise : (int32_t)value;
}

static bool has_own_picture(const TileType *type) {
    return *member_string(type->json, "image");
}

/* Since Tiled 1.9, a tile with a picture of its own may be only a part of it. */
static Look mean_of_own(Document *document, const TileType *type, uint32_t transparent) {
    int32_t picture = tileset_picture(document, document->tilesets[type->tileset].path, type->json);
    Rect part = {measure(type->json, "x", 0), measure(type->json, "y", 0),
                 measure(type->json, "width", UINT16_MAX),
                 measure(type->json, "height", UINT16_MAX)};
    bool is_whole = rect_equal(part, (Rect){0, 0, UINT16_MAX, UINT16_MAX});
    return pictures_mean(&document->pictures, picture, is_whole ? NULL : &part, transparent);
}

static Look mean_colour(Document *document, const TileType *type) {
    const Tileset *tileset = &document->tilesets[type->tileset];
    uint32_t transparent = NO_TRANSPARENT_COLOUR;
    parse_colour(member_string(tileset->json, "transparentcolor"), &transparent);
    if (has_own_picture(type)) {
        return mean_of_own(document, type, transparent);
    }
    int32_t id = (int32_t)type->id;
    Size sheet = pictures_size(&document->pictures, tileset->picture);
    Size size = {measure(tileset->json, "tilewidth", 1), measure(tileset->json, "tileheight", 1)};
    int32_t margin = measure(tileset->json, "margin", 0);
    int32_t spacing = measure(tileset->json, "spacing", 0);
    Size pitch = {size.w + spacing, size.h + spacing};
    int32_t columns = int_max(1, (sheet.w - margin + spacing) / pitch.w);
    if (id / columns > sheet.h / pitch.h) {
        return (Look){0};
    }
    Rect area = {margin + id % columns * pitch.w, margin + id / columns * pitch.h, size.w, size.h};
    return pictures_mean(&document->pictures, tileset->picture, &area, transparent);
}

Look look_of_tile(Document *document, const TileType *type) {
    json_t *properties = json_object_get(type->json, "properties");
    Look look = {0};
    const char *name;
    size_t i;
    json_t *item;
    json_array_foreach(properties, i, item) {
        take_property(member_string(item, "name"), json_object_get(item, "value"), &look);
    }
    json_object_foreach(properties, name, item) {
        take_property(name, item, &look);
    }
    if (look.cover == 0 && type->tileset != NONE) {
        Look mean = mean_colour(document, type);
        look.rgb = mean.rgb;
        look.cover = mean.cover;
    }
    return look;
}

/* What the files say comes first, so that the walls stay put whether or not the picture is there.
 */
Vector look_size(Document *document, const TileType *type) {
    Size size = document->tile;
    if (type->tileset != NONE) {
        const json_t *tileset = document->tilesets[type->tileset].json;
        size =
            (Size){measure(tileset, "tilewidth", size.w), measure(tileset, "tileheight", size.h)};
    }
    const json_t *tile = type->json;
    if (has_own_picture(type) && !measure(tile, "imagewidth", 0)) {
        const char *beside = document->tilesets[type->tileset].path;
        Size found = pictures_size(&document->pictures, tileset_picture(document, beside, tile));
        size = found.w > 0 ? found : size;
    }
    return (Vector){measure(tile, "width", measure(tile, "imagewidth", size.w)),
                    measure(tile, "height", measure(tile, "imageheight", size.h))};
}
