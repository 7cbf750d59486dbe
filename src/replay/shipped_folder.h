/* Where the maps that come with obx are: beside the program (in its prefix, wherever that has
 * moved, or in the sources it was built from), else in the data folder. */
#pragma once

#define SHIPPED_QUESTS "quests" /* a folder there */

/* The caller frees these. */
char *shipped_folder(void);
/* Of the file or world of that name there, whether it exists or not. */
char *shipped_folder_path(const char *name);
