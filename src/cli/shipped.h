/* The maps that come with obx, by name. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* The operand itself if such a file exists, else the shipped map of that name, with or without its
 * extension. NULL if there is neither. The caller frees it. */
char *shipped_map_path(const char *operand);
/* The same, but the operand itself if there is neither, so that opening it says what is wrong. */
char *shipped_map_resolve(const char *operand);
/* The shipped name that this was probably meant to be, or NULL. The caller frees it. */
char *shipped_map_nearest(const char *operand);
/* False, with the suggestion, if there is no such file and a shipped name is near. */
bool shipped_map_refuse_misspelt(const char *operand, Error *error);
/* Appends the names in order, with `separator` between them. */
void shipped_map_names(Text *names, const char *separator);
