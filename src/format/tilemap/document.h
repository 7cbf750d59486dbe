/* A Tiled map being read: where in it the reader is, and what it has gathered. An XML map has been
 * given the shape of a JSON one. */
#pragma once

#include "base/point_table.h"
#include "format/excerpt.h"
#include "format/json_file.h"
#include "format/tilemap/elements.h"
#include "format/tilemap/names.h"
#include "format/tilemap/pictures.h"
#include "format/tilemap/raster.h"
#include "map/layers.h"

#define DOCUMENT_BYTE_LIMIT (32 << 20)
/* Steps of drawing shapes and applying templates; all of them take a few seconds. */
#define DOCUMENT_BUDGET (INT64_C(1) << 30)
#define NONE (-1)

typedef struct {
    uint32_t first_gid; /* 0 if only templates use it */
    json_t *json;       /* owned */
    json_t *tiles;      /* owned; those with anything to say, by their id as a string */
    char *path;         /* of the file that it stands in */
    FileId file;        /* zero if it is embedded */
    int32_t picture;    /* its number in the document's pictures */
} Tileset;

/* A tile that the map uses. One with collision shapes has an entry for each way it is flipped. */
typedef struct {
    int32_t tileset; /* or NONE */
    uint32_t id, flips;
    const json_t *json; /* NULL if its tileset says nothing of it */
    uint32_t name_meanings, meanings;
    Look look;
    Vector size; /* in pixels */
    bool has_shapes, is_traced;
    Span *footprint; /* what the shapes cover when it lies at (0, 0) of a tile layer */
    size_t span_count, span_capacity;
    int64_t walls; /* cells that it makes wall in tile layers */
} TileType;

/* A tile layer, an object layer or a group. */
typedef struct {
    const json_t *json;
    int32_t parent; /* or NONE */
    size_t index;   /* among its parent's */
    int32_t depth;
    const json_t *objects; /* NULL unless it is an object layer */
    int32_t tiles;         /* its number in the document's Layers, or NONE */
    bool is_shown;
    uint32_t meanings; /* its own and its groups' */
    Vector offset;     /* the same, in pixels */
    Point shift;       /* of a tile layer, in cells */
    int64_t walls;     /* cells that it makes wall as a whole */
    int64_t shapes;    /* objects that cover those */
} Branch;

typedef struct {
    json_t *object; /* owned; NULL if the file could not be read */
    FileId file;
    size_t size;        /* of the file */
    int32_t tileset;    /* or NONE */
    uint32_t first_gid; /* of that tileset, in the template */
} Template;

typedef struct {
    Point cell;
    int32_t rank; /* lower comes first */
    int32_t branch;
    int32_t object; /* its index in that layer, or NONE for a tile */
} StartMark;

/* What a diagnostic is about. */
typedef struct {
    const char *file; /* NULL for the map's own */
    Position position;
    const char *json_path; /* for a file that has no positions; may be NULL */
} Site;

typedef struct {
    const char *path;
    const char *solid_layer;
    MapReading reading;
    bool is_xml, explains;
    Report *report;
    Error *error;
    Excerpter excerpter;
    Text where;       /* the JSON path */
    const json_t *at; /* what it leads to */
    int64_t budget;

    Size size, tile;
    Rect bounds;
    int64_t cells_read;
    Tileset *tilesets;
    size_t tileset_count, tileset_capacity;
    Pictures pictures;
    Layers *layers;
    Branch *branches;
    size_t branch_count, branch_capacity;
    PointTable types_by_gid;
    TileType *types; /* by the numbers in `layers`, so from 1 */
    size_t type_count, type_capacity;
    uint32_t meanings_met; /* of the tiles that tile layers hold, and of those layers */
    Template *templates;
    size_t template_count, template_capacity;
    json_t *templates_by_path;
    StartMark *marks;
    size_t mark_count, mark_capacity;
} Document;

/* What document_leave needs to step out again. */
typedef struct {
    size_t where_length;
    const json_t *at;
} Step;

/* Steps into `item`, which is key[index]. */
Step document_enter(Document *document, const char *key, size_t index, const json_t *item);
void document_leave(Document *document, Step step);
/* Steps into a branch from the top. */
Step document_enter_branch(Document *document, int32_t branch);
/* Where the reader is. Valid until it steps. */
Site document_site(const Document *document);

/* `kind` gives the severity, the code and any help. */
void document_tell(Document *document, Site site, Diagnostic kind, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Reports an error where the reader is, in member `key` unless that is NULL. Always false. */
bool document_fail(Document *document, const char *key, const char *code, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* For a build that lacks a library. Always false. */
bool document_lack(Document *document, const char *library);
/* False, with an error, once the budget is spent. */
bool document_has_budget(Document *document);

bool document_int(Document *document, const json_t *object, const char *key, int32_t low,
                  int32_t high, int32_t *value);
/* NULL, with an error, if it is missing or no array. */
json_t *document_array(Document *document, const json_t *object, const char *key);
/* Where `name` is when the file at `beside` mentions it. The caller frees it. */
char *document_path(const Document *document, const char *beside, const char *name);
