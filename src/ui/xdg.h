/* obx's own folders, by the XDG Base Directory Specification. */
#pragma once

#include "base/error.h"

/* A relative value of the variable is ignored. NULL if there is no home either. The caller frees
 * it. */
char *xdg_cache_folder(void);
char *xdg_config_folder(void);
char *xdg_state_folder(void);
char *xdg_data_folder(void);
/* Whether XDG_DATA_HOME says where that is. */
bool xdg_is_data_moved(void);
/* As `mkdir -p`, but what it makes is for the user alone. */
bool xdg_make_folders(const char *path, Error *error);
