/* What the player chose in config.ini. Scripts always run with the defaults. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "ui/keymap.h"
#include "view/palette.h"

#define SETTINGS_FILE_NAME "config.ini"
#define SETTINGS_FILE_LIMIT 65536
#define ZOOM_LIMIT 64
#define COLOURS_AUTO (-1)

typedef struct {
    KeyChoices keys;
    Theme theme;
    bool theme_chosen; /* if not, the terminal picks dark or light to suit its background */
    int32_t colours;   /* as in a Palette, or COLOURS_AUTO */
    bool animates;
    Size zoom;             /* 0x0: the rule set's */
    int32_t minimap_scale; /* 0: the rule set's */
    bool pane_on_left;
    bool ascii;
    char warning[200]; /* the first about the file, for the screen; or empty */
} Settings;

void settings_init(Settings *settings);
/* Reads the user's file over the settings given. A missing file is no error; a fault in it is
 * STATUS_TROUBLE, with file and line. A line that cannot do what it seems to gets a warning, also
 * on `warnings` unless that is NULL. */
bool settings_load(Settings *settings, FILE *warnings, Error *error);
