/* The one table of map formats. A new format is a new row in readers.c. */
#pragma once

#include "format/map_file.h"
#include "format/survey.h"

typedef struct {
    MapFormat format;
    const char *endings[4]; /* of the names that it takes, up to a NULL */
    /* Whether something of such a name, met in a folder, is meant as a map. */
    bool (*is_map)(const char *path);
    /* Gives the map with its placements, and adds each file that it reads to report_inputs. NULL
     * if the report has an error, or with `error` set if the map cannot be read. */
    Map *(*open)(const char *path, const MapOptions *options, Report *report, Error *error);

    /* The rest may be NULL. */
    /* Checks in little memory, and can give the cells of an invalid map. Otherwise `open` serves.
     */
    bool (*survey)(const char *path, Survey *survey, Error *error);
    /* The contract of map_file_doubt. */
    bool (*doubt)(const char *path, Report *report);
    /* The contract of map_file_fix. */
    bool (*fix)(const char *path, Repairs *repairs, Error *error);
} MapReader;

/* A folder is read as a world, and a name that no row takes as an .obx file. */
const MapReader *map_reader_for(const char *path);
