/* Opens a map of any kind: an .obx file, a tile map, a .txt drawing, a world folder, or the
 * first level of a quest. */
#pragma once

#include "base/report.h"
#include "base/text.h"
#include "format/quest/catalogue.h"
#include "format/repairs.h"
#include "map/map.h"

/* How the walls and the start of a Tiled map are found. A .tmx is always read the second way. */
typedef enum {
    READING_1, /* by tile layers and tile properties alone; scripts without `obx 2` depend on it */
    READING_2
} MapReading;

/* The characters that --wall, --floor and --start add to a drawing's own. Each may be NULL. */
typedef struct {
    const char *wall, *floor, *start;
} DrawingGlyphs;

typedef struct {
    const char *solid_layer; /* NULL unless --solid-layer was given */
    MapReading reading;
    DrawingGlyphs glyphs;
    bool is_piped; /* the map's own text is standard input, and the path only names it */
    bool explains; /* adds notes on what made the walls and the start */
    const QuestCatalogue *catalogue; /* without one, a quest is refused */
} MapOptions;

typedef enum {
    FORMAT_OBX, /* and anything that is none of the others */
    FORMAT_TILEMAP,
    FORMAT_TXT,
    FORMAT_QUEST,
    FORMAT_WORLD /* any folder */
} MapFormat;

MapFormat map_file_format(const char *path);
/* Whether something met in a folder is meant as a map, going by its name where that tells. */
bool map_file_is_map(const char *path);
/* For a file that map_file_is_map turned down: true, with the warning `not-read` in the report, if
 * it may be a map too broken to tell. */
bool map_file_doubt(const char *path, Report *report);
/* Says that the map is not valid, with STATUS_INVALID. Always false. */
bool map_file_refuse(const char *path, Error *error);
/* Repairs what is surely a map and has one obvious repair. Each file is replaced whole, and only if
 * it changes. `repairs` counts what was written, after a failure too. */
bool map_file_fix(const char *path, Repairs *repairs, Error *error);
/* Only reports the faults, in little memory. False if the map cannot be read. */
bool map_file_check(const char *path, const MapOptions *options, bool finds_pockets, Report *report,
                    Error *error);
/* NULL if the map is invalid (STATUS_INVALID, and the report says why) or cannot be read
 * (STATUS_TROUBLE). The report may hold warnings either way. */
Map *map_file_open(const char *path, const MapOptions *options, Report *report, Error *error);
/* The same, for a caller that has no use for the report. */
Map *map_file_load(const char *path, const MapOptions *options, Error *error);
/* The same as map_file_open, for .obx text in memory; diagnostics call it `name`. */
Map *map_file_parse(const char *name, const Text *text, Report *report, Error *error);
