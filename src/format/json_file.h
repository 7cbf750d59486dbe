/* Reads a JSON file that belongs to a map. */
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "base/report.h"
#include "base/text.h"

/* False if the file cannot be read. `json` is NULL then, and when the report has its fault. */
bool json_file_read(const char *path, size_t limit, json_t **json, Report *report, Error *error);
/* The same for text in memory. */
json_t *json_file_parse(const char *path, const Text *text, Report *report);
