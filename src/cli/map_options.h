/* The options that go wherever a MAP does. */
#pragma once

#include "cli/options.h"
#include "format/map_file.h"

/* Past any letter. */
enum {
    OPTION_SOLID_LAYER = 256,
    OPTION_WALL,
    OPTION_FLOOR,
    OPTION_START
};

/* For a command's table. */
#define MAP_OPTIONS                                                                                \
    {"solid-layer", required_argument, NULL, OPTION_SOLID_LAYER},                                  \
        {"wall", required_argument, NULL, OPTION_WALL},                                            \
        {"floor", required_argument, NULL, OPTION_FLOOR}, {                                        \
        "start", required_argument, NULL, OPTION_START                                             \
    }

/* Takes optarg if the option is one of those. False if it is wrong, which has been explained. */
bool map_options_take(const char *command, int option, MapOptions *options);
