/* The lines of a script's header, but for `map`. */
#pragma once

#include "replay/setup.h"

typedef enum {
    HEADER_NONE, /* the line is not one of them */
    HEADER_TAKEN,
    HEADER_FAULT,
    HEADER_FUTURE /* a format or rule set that is newer than this program */
} HeaderLine;

HeaderLine header_parse(Line *line, Setup *setup, Error *error);
