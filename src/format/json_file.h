/* Reads a JSON file that belongs to a map. */
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "base/report.h"
#include "base/text.h"

/* False if the file cannot be read. `json` is NULL then, and when the report has its fault. */
bool json_file_read(const char *path, size_t limit, json_t **json, Report *report, Error *error);
/* 1, 1.0 and "1" are all 1, as programs differ in what they write. Else `otherwise`. */
int64_t json_whole_number(const json_t *value, int64_t otherwise);
/* "" if there is none. */
const char *member_string(const json_t *object, const char *key);
/* 0 if there is none. */
double member_number(const json_t *object, const char *key);
/* Like json_file_read, for text in memory. */
json_t *json_file_parse(const char *path, const Text *text, Report *report);
