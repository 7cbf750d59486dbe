#include "cli/map_options.h"

#include "format/glyphs.h"

bool map_options_take(const char *command, int option, MapOptions *options) {
    switch (option) {
    case OPTION_SOLID_LAYER:
        options->solid_layer = optarg;
        break;
    case OPTION_WALL:
        options->glyphs.wall = optarg;
        break;
    case OPTION_FLOOR:
        options->glyphs.floor = optarg;
        break;
    case OPTION_START:
        options->glyphs.start = optarg;
        break;
    default:
        return true;
    }
    Error error;
    return glyphs_check(&options->glyphs, &error) ||
           options_fail(command, "%s", error.message) == STATUS_OK;
}
