/* A JSON map being read: where in it the reader is, and what it has gathered. */
#pragma once

#include "base/point_table.h"
#include "format/json_file.h"
#include "format/tilemap/names.h"
#include "format/tilemap/pictures.h"
#include "map/layers.h"

#define DOCUMENT_BYTE_LIMIT (32 << 20)

typedef struct {
    uint32_t first_gid;
    json_t *json;    /* owned; in Tiled's JSON shape, whatever the file was */
    json_t *tiles;   /* owned; those with anything to say, by their id as a string */
    char *path;      /* of the file that it stands in */
    FileId file;     /* zero if it is embedded */
    int32_t picture; /* its number in the document's pictures */
} Tileset;

typedef struct {
    Point cell;
    int32_t rank; /* lower comes first */
} StartMark;

typedef struct {
    const char *path;
    const char *solid_layer;
    Report *report;
    Error *error;
    Text where; /* the JSON path */

    Size size, tile;
    Rect bounds;
    int64_t cells_read;
    Tileset *tilesets;
    size_t tileset_count;
    Pictures pictures;
    Layers *layers;
    uint32_t *layer_meanings; /* its own name's and its groups' */
    size_t layer_capacity;
    PointTable looks_by_gid;
    uint32_t *look_meanings;
    size_t look_capacity;
    StartMark *marks;
    size_t mark_count, mark_capacity;
} Document;

/* Reports an error at the JSON path, followed by `key` unless that is NULL. Always false. */
bool document_fail(Document *document, const char *key, const char *code, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* For a build that lacks a library. Always false. */
bool document_lack(Document *document, const char *library);
/* Steps into key[index]. Returns what document_leave needs to step out again. */
size_t document_enter(Document *document, const char *key, size_t index);
void document_leave(Document *document, size_t mark);
bool document_int(Document *document, const json_t *object, const char *key, int32_t low,
                  int32_t high, int32_t *value);
/* NULL, with an error, if it is missing or no array. */
json_t *document_array(Document *document, const json_t *object, const char *key);

/* "" if there is none. */
const char *member_string(const json_t *object, const char *key);
/* Of an object's or a tile's name and class. */
uint32_t member_meanings(const json_t *object);
