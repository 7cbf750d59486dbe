/* What the player chose in config.ini. Scripts always run with the defaults. */
#pragma once

#include "base/error.h"
#include "ui/keymap.h"
#include "view/palette.h"

#define ZOOM_LIMIT 64

typedef struct {
    Keymap keymap;
    Theme theme;
    Size zoom;
    bool pane_on_left;
    bool ascii;
} Settings;

void settings_init(Settings *settings);
/* Reads the user's file over the settings given. A missing file is no error. */
bool settings_load(Settings *settings, Error *error);
