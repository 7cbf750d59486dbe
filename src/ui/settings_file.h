/* Changes one line of the user's config.ini, and leaves every other byte of it as it was. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Appends `old` with that setting of [display] changed or added. */
void settings_file_edit(const char *old, const char *name, const char *value, Text *edited);
/* False, with the file untouched, if it has a fault, is read-only or cannot be replaced whole. */
bool settings_file_save(const char *name, const char *value, Error *error);
