/* Checks and opens one .obx file. */
#pragma once

#include "format/map_file.h"
#include "format/obx/row.h"
#include "format/survey.h"

/* By its name. */
bool obx_is_map(const char *path);
/* Whether it is X_Y.obx, as a world's chunks are named. */
bool obx_parse_chunk_name(const char *name, Point *index);
/* The contract of MapReader.open. */
Map *obx_open(const char *path, const MapOptions *options, Report *report, Error *error);
/* NULL if the report has an error. */
Map *obx_parse(const char *name, const Text *text, Report *report);

/* These are false only if it cannot be read; faults go in the report. "-" is standard input. */
bool obx_survey_file(const char *path, Survey *survey, Error *error);
bool obx_survey_bytes(const char *name, const char *bytes, size_t length, Survey *survey,
                      Error *error);
