#include "format/tilemap/tileset.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/tilemap/xml.h"

#define TILESET_LIMIT 1024

/* Built into Tiled, for the maps that hold its automapping rules. */
#define AUTOMAP_TILESET ":/automap-tiles.tsx"

json_t *tileset_read_file(Document *document, const char *key, const char *path, const char *kind,
                          size_t *size) {
    Text text = {0};
    Error error;
    json_t *json = NULL;
    inputs_add(report_inputs(document->report), path);
    if (!file_read_regular(path, DOCUMENT_BYTE_LIMIT, &text, &error)) {
        document_fail(document, key, kind, "%s", error.message);
    } else if (path_has_extension(path, ".tsx") || path_has_extension(path, ".tx") ||
               path_has_extension(path, ".xml")) {
        XmlFile file = {path, &text, kind, kind, .is_lenient = document->reading == READING_1};
        json = xml_parse(&file, document->report, document->error);
    } else {
        json = json_file_parse(path, &text, document->report);
    }
    *size = text.length;
    text_free(&text);
    return json;
}

static void warn_of_id(Document *document, const char *path, const json_t *tile, size_t index) {
    document_tell(document, (Site){.file = path, .position = element_position(tile)},
                  (Diagnostic){.severity = SEVERITY_WARNING, .code = "bad-field"},
                  "the id of tiles[%zu] is not a whole number from 0 up, so what it says of the "
                  "tile is ignored",
                  index);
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
            warn_of_id(document, path, item, i);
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

int32_t tileset_picture(Document *document, const char *beside, const json_t *owner) {
    const char *name = member_string(owner, "image");
    if (!*name) {
        return NO_PICTURE;
    }
    char *path = document_path(document, beside, name);
    size_t known = document->pictures.count;
    int32_t number = pictures_find(&document->pictures, path);
    if (document->pictures.count > known) {
        inputs_add(report_inputs(document->report), path);
    }
    free(path);
    return number;
}

static void append(Document *document, Tileset tileset) {
    tileset.picture = tileset_picture(document, tileset.path, tileset.json);
    document->tilesets = memory_reserve(document->tilesets, &document->tileset_capacity,
                                        document->tileset_count + 1, sizeof tileset);
    document->tilesets[document->tileset_count++] = tileset;
}

/* Takes `json` over. */
static bool add(Document *document, int32_t first_gid, json_t *json, const char *path,
                FileId file) {
    if (!json) {
        return false;
    }
    json_t *tiles = index_tiles(document, path, json);
    append(document, (Tileset){(uint32_t)first_gid, json, tiles, string_clone(path), .file = file});
    /* The pictures of tiles that the map does not use are part of it too. */
    const char *id;
    json_t *tile;
    json_object_foreach(tiles, id, tile) {
        tileset_picture(document, path, tile);
    }
    return true;
}

static bool add_embedded(Document *document, int32_t first_gid, json_t *json) {
    return add(document, first_gid, json, document->path, (FileId){0});
}

static int32_t find_read_earlier(const Document *document, const char *path, FileId *file) {
    *file = (FileId){0};
    if (!file_id(path, file)) {
        return NONE;
    }
    for (size_t i = 0; i < document->tileset_count; i++) {
        if (file_id_equal(document->tilesets[i].file, *file)) {
            return (int32_t)i;
        }
    }
    return NONE;
}

static bool add_file(Document *document, int32_t first_gid, const json_t *owner, const char *key) {
    char *path = document_path(document, document->path, member_string(owner, key));
    FileId file;
    int32_t earlier = find_read_earlier(document, path, &file);
    if (earlier != NONE) {
        const Tileset *same = &document->tilesets[earlier];
        append(document, (Tileset){(uint32_t)first_gid, json_incref(same->json),
                                   json_incref(same->tiles), path, .file = file});
        return true;
    }
    json_t *json = tileset_read_file(document, key, path, "tileset", &(size_t){0});
    bool ok = add(document, first_gid, json, path, file);
    free(path);
    return ok;
}

static bool has_room(Document *document, size_t more) {
    return document->tileset_count + more <= TILESET_LIMIT ||
           document_fail(document, "tilesets", "too-large", "at most %d tilesets", TILESET_LIMIT);
}

int32_t tilesets_find_file(Document *document, const char *path) {
    FileId file;
    int32_t earlier = find_read_earlier(document, path, &file);
    if (earlier != NONE || !has_room(document, 1)) {
        return earlier;
    }
    json_t *json = tileset_read_file(document, NULL, path, "tileset", &(size_t){0});
    return add(document, 0, json, path, file) ? (int32_t)document->tileset_count - 1 : NONE;
}

int32_t tilesets_find_owner(const Document *document, uint32_t gid) {
    int32_t owner = NONE;
    uint32_t nearest = 0;
    for (size_t i = 0; i < document->tileset_count; i++) {
        uint32_t first_gid = document->tilesets[i].first_gid;
        if (first_gid <= gid && first_gid > nearest) {
            owner = (int32_t)i;
            nearest = first_gid;
        }
    }
    return owner;
}

static bool read_plain(Document *document, const json_t *map) {
    const char *source = member_string(map, "tilesetSrc");
    if (path_has_extension(source, ".json") || path_has_extension(source, ".tsj") ||
        path_has_extension(source, ".tsx")) {
        return add_file(document, 1, map, "tilesetSrc");
    }
    return add_embedded(document, 1,
                        json_pack("{ss si si}", "image", source, "tilewidth", document->tile.w,
                                  "tileheight", document->tile.h));
}

static bool read_listed(Document *document, json_t *item) {
    int32_t first_gid;
    if (!document_int(document, item, "firstgid", 1, (int32_t)GID_MASK, &first_gid)) {
        return false;
    }
    bool is_built_in = document->reading == READING_2 &&
                       strcmp(member_string(item, "source"), AUTOMAP_TILESET) == 0;
    if (json_object_get(item, "source") && !is_built_in) {
        return add_file(document, first_gid, item, "source");
    }
    return add_embedded(document, first_gid, json_incref(item));
}

bool tilesets_read(Document *document, const json_t *map) {
    if (!json_object_get(map, "tilesets")) {
        return read_plain(document, map);
    }
    json_t *list = document_array(document, map, "tilesets");
    if (!list || !has_room(document, json_array_size(list))) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        Step step = document_enter(document, "tilesets", i, item);
        if (!read_listed(document, item)) {
            return false;
        }
        document_leave(document, step);
    }
    return true;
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
