/* One game after another on the same terminal, as the menus ask for them. */
#pragma once

#include "cli/open_game.h"

/* Plays until the player leaves. It frees the game and closes the terminal. */
Status lobby_play(Console *console, OpenGame *game);
