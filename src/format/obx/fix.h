/* Repairs one .obx file, where it is surely a map and has one obvious repair. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "format/repairs.h"

#define FIX_BAD_CHARACTER "a bad character puts the columns in doubt, so no wall was added"

bool obx_fix(const char *path, Repairs *repairs, Error *error);

/* These serve a world's chunks too. */
bool obx_fix_read(const char *path, Text *text, Error *error);
/* Why no byte of this text may be changed, or NULL. */
const char *obx_fix_objection(const Text *text);
/* Writes the text if `made` counts any change, and then adds that to `total`. */
bool obx_fix_write(const char *path, const Text *text, Repairs made, Repairs *total, Error *error);
