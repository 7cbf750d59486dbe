/* What one `name = value` of the settings file means. */
#pragma once

#include "ui/settings.h"

/* Changes the settings, or says what is wrong with the entry. Letter case matters only in keys. */
bool setting_entry_apply(Settings *settings, const char *section, const char *name,
                         const char *value, Error *error);
