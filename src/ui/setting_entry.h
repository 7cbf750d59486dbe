/* What one `name = value` of the settings file means. */
#pragma once

#include "ui/settings.h"

/* Changes the settings, or says what is wrong with the entry. `chosen` holds the keys that earlier
 * entries bound, and starts as {0}. Letter case matters only in keys. */
bool setting_entry_apply(Settings *settings, Keymap *chosen, const char *section, const char *name,
                         const char *value, Error *error);
