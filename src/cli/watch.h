/* A script or a recording on the terminal, with a clock. */
#pragma once

#include "cli/open_game.h"

/* `obx replay --watch`. */
Status watch_script(const char *path, bool ascii);
/* On a terminal that is open. True if the viewer took it over, as `game`; else `error` says what
 * went wrong, if anything did. `caller` is told to quit if the terminal goes. */
bool watch_from_menu(Console *console, const char *path, OpenGame *game, Ui *caller, Error *error);
