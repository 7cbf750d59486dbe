/* A setup as the lines of a script that would start the same game. */
#pragma once

#include "replay/setup.h"

/* The header of a recording at `path`, of the game that setup_start gave. */
void setup_write(const Setup *setup, const Atlas *atlas, const char *path, Text *text);
