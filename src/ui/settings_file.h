/* Changes one line of the user's config.ini, and leaves every other byte of it as it was. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* False, with the file untouched, if it has a fault, is read-only or cannot be replaced whole. */
bool settings_file_save(const char *name, const char *value, Error *error);
