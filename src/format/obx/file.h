/* Checks one .obx file. These return false only if it cannot be read; its faults go in the report.
 */
#pragma once

#include "format/obx/reader.h"
#include "format/survey.h"

/* "-" is standard input. */
bool obx_survey_file(const char *path, Survey *survey, Error *error);
bool obx_survey_bytes(const char *name, const char *bytes, size_t length, Survey *survey,
                      Error *error);
/* Reports an input that is empty or not UTF-8 text, and returns true if it is either. */
bool obx_refuse_outright(const Reader *reader, const char *name, Report *report);
