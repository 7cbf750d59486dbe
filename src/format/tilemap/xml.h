/* Tiled's XML files, where the build has expat. */
#pragma once

#include <jansson.h>

#include "base/report.h"
#include "base/text.h"

typedef struct {
    const char *path;
    const Text *text;
    const char *root; /* the element that it must be: "map", "tileset" or "template" */
    const char *code; /* for a file that is not that, or not XML */
    /* For a tileset under READING_1. Takes declarations, within expat's own bounds on how entities
     * may grow, and attributes that are no numbers. */
    bool is_lenient;
} XmlFile;

/* The file in the shape of Tiled's JSON. NULL if the report has its fault or, in a build without
 * expat, with `error` set. No other file is ever read. */
json_t *xml_parse(const XmlFile *file, Report *report, Error *error);
