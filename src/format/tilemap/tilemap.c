#include "format/tilemap/tilemap.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "format/obx/explain.h"
#include "format/tilemap/layer.h"
#include "format/tilemap/start.h"
#include "format/tilemap/template.h"
#include "format/tilemap/tiles.h"
#include "format/tilemap/tileset.h"
#include "format/tilemap/walls.h"
#include "format/tilemap/xml.h"

typedef struct {
    Grid grid;
    Point corner;
} Sheet;

static bool read_sheet(void *self, Rect area, Tile *tiles, Error *error) {
    (void)error;
    const Sheet *sheet = self;
    grid_read(&sheet->grid,
              (Rect){area.x - sheet->corner.x, area.y - sheet->corner.y, area.w, area.h}, tiles);
    return true;
}

static void free_sheet(void *self) {
    grid_free(&((Sheet *)self)->grid);
    free(self);
}

static bool read_measures(Document *document, const json_t *json) {
    static const char *const dialects[][4] = {{"width", "height", "tilewidth", "tileheight"},
                                              {"mapWidth", "mapHeight", "tileWidth", "tileHeight"}};
    const char *const *keys = dialects[json_object_get(json, "mapWidth") != NULL];
    const char *orientation = member_string(json, "orientation");
    if (!json_object_get(json, "layers")) {
        return document_fail(document, "layers", "bad-field", "is missing, so this is not a map%s",
                             json_object_get(json, "tilecount") ? " but a tileset" : "");
    }
    if (*orientation && strcasecmp(orientation, "orthogonal") != 0) {
        return document_fail(document, "orientation", "orientation",
                             "the map is %s; only orthogonal maps can be played", orientation);
    }
    int32_t *tile[] = {&document->tile.w, &document->tile.h};
    for (size_t i = 0; i < COUNT_OF(tile); i++) {
        *tile[i] = 1;
        if (json_object_get(json, keys[2 + i]) &&
            !document_int(document, json, keys[2 + i], 1, UINT16_MAX, tile[i])) {
            return false;
        }
    }
    if (json_is_true(json_object_get(json, "infinite"))) {
        return true;
    }
    bool ok = document_int(document, json, keys[0], 1, OBX_MAX_SIDE, &document->size.w) &&
              document_int(document, json, keys[1], 1, OBX_MAX_SIDE, &document->size.h);
    document->bounds = (Rect){0, 0, document->size.w, document->size.h};
    return ok && (document->size.w * document->size.h <= TILEMAP_CELL_LIMIT ||
                  document_fail(document, keys[0], "too-large", "a layer has at most %d cells",
                                TILEMAP_CELL_LIMIT));
}

static Map *build(Document *document, const json_t *json) {
    Sheet sheet = {0};
    Point start;
    if (!read_measures(document, json) || !tilesets_read(document, json) ||
        !layer_read_all(document, json) || !walls_paint(document, &sheet.grid) ||
        !start_choose(document, &sheet.grid, &start)) {
        grid_free(&sheet.grid);
        return NULL;
    }
    sheet.corner = (Point){document->bounds.x, document->bounds.y};
    report_set_map(document->report, document->bounds, &start);
    return map_new(
        (Map){.kind = MAP_PLAIN,
              .bounds = document->bounds,
              .start = start,
              .chunk_size = {MAP_CHUNK_SIDE, MAP_CHUNK_SIDE},
              .checksum = hash_point(hash_point(grid_checksum(&sheet.grid), sheet.corner), start),
              .source = {.self = memory_clone(&sheet, 1, sizeof sheet),
                         .read = read_sheet,
                         .free = free_sheet},
              .layers = document->layers});
}

/* False after an error, or if the report has one. */
static bool read_text(const char *path, bool is_piped, Text *text, Report *report, Error *error) {
    inputs_add(report_inputs(report), is_piped ? "-" : path);
    Error failure;
    if (is_piped ? file_read_stream(stdin, path, DOCUMENT_BYTE_LIMIT, text, &failure)
                 : file_read_regular(path, DOCUMENT_BYTE_LIMIT, text, &failure)) {
        return true;
    }
    if (failure.status == STATUS_INVALID) {
        explain_file(report, path, "too-large", failure.message, NULL);
    } else {
        *error = failure;
    }
    return false;
}

/* A .tmx may hold JSON. An empty one is left to that reader too, whose words for it serve. */
static bool is_xml(const char *path, const Text *text) {
    const char *first = text_string(text) + text_mark_length(text->bytes, text->length);
    return path_has_extension(path, ".tmx") && first < text->bytes + text->length &&
           first[strspn(first, " \t\r\n")] != '{';
}

Map *tilemap_parse(const char *path, const Text *text, const MapOptions *options, Report *report,
                   Error *error) {
    Document document = {.path = path,
                         .solid_layer = options->solid_layer,
                         .is_xml = is_xml(path, text),
                         .explains = options->explains,
                         .report = report,
                         .error = error,
                         .excerpter = {.text = text},
                         .budget = DOCUMENT_BUDGET,
                         .layers = layers_new()};
    document.reading = document.is_xml ? READING_2 : options->reading;
    XmlFile file = {.path = path, .text = text, .root = "map", .code = "xml"};
    json_t *json =
        document.is_xml ? xml_parse(&file, report, error) : json_file_parse(path, text, report);
    document.at = json;
    Map *map = json ? build(&document, json) : NULL;
    if (!map) {
        layers_free(document.layers);
    }
    json_decref(json);
    templates_free(&document);
    tiles_free(&document);
    tilesets_free(&document);
    text_free(&document.where);
    free(document.branches);
    free(document.marks);
    return map;
}

Map *tilemap_open(const char *path, const MapOptions *options, Report *report, Error *error) {
    Text text = {0};
    Map *map = read_text(path, options->is_piped, &text, report, error)
                   ? tilemap_parse(path, &text, options, report, error)
                   : NULL;
    text_free(&text);
    return map;
}

bool tilemap_is_map(const char *path) {
    if (!path_has_extension(path, ".json")) {
        return path_has_extension(path, ".tmj") || path_has_extension(path, ".tmx");
    }
    Text text = {0};
    file_read_regular(path, DOCUMENT_BYTE_LIMIT, &text, &(Error){0});
    const char *bytes = text_string(&text);
    bool is_map = strstr(bytes, "\"mapWidth\"") ||
                  (strstr(bytes, "\"layers\"") && strstr(bytes, "\"tilewidth\""));
    text_free(&text);
    return is_map;
}

/* Takes the NULs out, so that UTF-16 can be searched too. */
static bool may_be_a_map(Text *text) {
    static const char *const keys[] = {"\"layers\"",      "\"tilesets\"",        "\"tilesetSrc\"",
                                       "\"mapWidth\"",    "\"mapHeight\"",       "\"infinite\"",
                                       "\"renderorder\"", "\"compressionlevel\""};
    size_t length = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (text->bytes[i]) {
            text->bytes[length++] = text->bytes[i];
        }
    }
    text->bytes[length] = '\0';
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (strstr(text->bytes, keys[i])) {
            return true;
        }
    }
    /* It may have been cut off before its first member. */
    const char *first = text->bytes + text_mark_length(text->bytes, length);
    first += strspn(first, " \t\r\n");
    return (*first == '\0' || *first == '{') && !strchr(first, ':');
}

/* Why it is unreadable as a map, or NULL if it is sound JSON or plainly something else. */
static char *reason_for_doubt(const char *path, Text *text) {
    Error error;
    if (!file_read_regular(path, DOCUMENT_BYTE_LIMIT, text, &error)) {
        return text->length == 0 || may_be_a_map(text) ? string_clone(error.message) : NULL;
    }
    Report *faults = report_new(path, 1);
    json_t *json = json_file_parse(path, text, faults);
    char *reason =
        !json && may_be_a_map(text) ? string_clone(report_get(faults, 0)->message) : NULL;
    json_decref(json);
    report_free(faults);
    return reason;
}

bool tilemap_doubt(const char *path, Report *report) {
    Text text = {0};
    char *reason = path_has_extension(path, ".json") ? reason_for_doubt(path, &text) : NULL;
    text_free(&text);
    if (!reason) {
        return false;
    }
    char *message = string_format("this may be a map, but was not read: %s", reason);
    report_add(report, &(Diagnostic){.severity = SEVERITY_WARNING,
                                     .code = "not-read",
                                     .file = path,
                                     .message = message,
                                     .help = "name it to 'obx check' to see where it is broken"});
    free(message);
    free(reason);
    return true;
}
