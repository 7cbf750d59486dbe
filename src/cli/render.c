/* obx render: a whole map as text, or as a picture with its faults marked. */
#include <stdlib.h>

#include "base/ink.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/progress.h"
#include "cli/commands.h"
#include "cli/map_options.h"
#include "cli/render_quest.h"
#include "cli/render_style.h"
#include "cli/shipped.h"
#include "format/map_faults.h"
#include "format/picture.h"
#include "session/registry.h"

typedef struct {
    const MapFaults *map;
    const Layers *layers; /* NULL if the map has none */
    Grid unreachable;
    int32_t scale;
} Easel;

static void print_map(const MapFaults *map) {
    char *line = memory_new((size_t)map->bounds.w + 1, 1);
    for (int32_t y = 0; y < map->bounds.h && !ferror(stdout); y++) {
        grid_read(&map->cells, (Rect){0, y, map->bounds.w, 1}, (Tile *)line);
        size_t length = (size_t)map->bounds.w;
        while (length > 0 && line[length - 1] == TILE_VOID) {
            length--;
        }
        for (size_t x = 0; x < length; x++) {
            line[x] = tile_glyph((Tile)line[x]);
        }
        if (y == map->start.y) {
            line[map->start.x] = 'S';
        }
        line[length] = '\n';
        fwrite(line, 1, length + 1, stdout);
    }
    free(line);
}

static uint32_t colour_of(const Easel *easel, Point p) {
    static const uint32_t plain[] = {COLOUR_VOID, COLOUR_WALL, COLOUR_FLOOR};
    const MapFaults *map = easel->map;
    Look look;
    if (grid_get(&map->faults, p) == TILE_FLOOR) {
        return COLOUR_FAULT;
    }
    if (map->has_start && point_equal(p, map->start)) {
        return COLOUR_START;
    }
    if (easel->layers &&
        layers_look(easel->layers, point_add(p, (Point){map->bounds.x, map->bounds.y}), &look) &&
        look.cover > 0) {
        return look.rgb;
    }
    return grid_get(&easel->unreachable, p) == TILE_FLOOR ? COLOUR_UNREACHABLE
                                                          : plain[grid_get(&map->cells, p)];
}

/* The row is the same one each time, so it changes only with the map's. */
static void paint_row(void *self, int32_t y, Pixel *row) {
    const Easel *easel = self;
    for (int32_t x = 0; y % easel->scale == 0 && x < easel->map->bounds.w; x++) {
        Pixel pixel = pixel_from_rgb(colour_of(easel, (Point){x, y / easel->scale}));
        for (int32_t i = 0; i < easel->scale; i++) {
            row[x * easel->scale + i] = pixel;
        }
    }
}

static bool draw_map(const MapFaults *map, const char *path, Error *error) {
    Size size = {map->bounds.w, map->bounds.h};
    Easel easel = {.map = map,
                   .layers = map->opened ? map->opened->layers : NULL,
                   .scale = int_clamp(PICTURE_SIDE / int_max(size.w, size.h), 1, LARGEST_CELL)};
    if (!easel.layers) {
        easel.unreachable = map_faults_unreachable(map);
    }
    bool ok = picture_write(path, (Size){size.w * easel.scale, size.h * easel.scale}, paint_row,
                            &easel, error);
    grid_free(&easel.unreachable);
    return ok;
}

static Status render(const char *path, const MapOptions *options, const char *png) {
    Report *report = report_new(path, REPORT_DEFAULT_LIMIT);
    MapFaults map;
    Error error;
    progress_begin("rendering");
    bool ok = map_faults_read(path, options, &map, report, &error) &&
              (!png || (inputs_refuse_output(report_inputs(report), png, &error) &&
                        output_check_ending(png, ".png", &error) && draw_map(&map, png, &error)));
    progress_end();
    bool is_valid = report_count(report, SEVERITY_ERROR) == 0;
    if (!is_valid) {
        report_print_text(report, stderr, ink_is_wanted(stderr));
    } else if (ok && !png) {
        print_map(&map);
    }
    map_faults_free(&map);
    report_free(report);
    if (!ok) {
        return error_print(&error);
    }
    return is_valid ? STATUS_OK : STATUS_INVALID;
}

Status command_render(int argc, char **argv) {
    static const struct option options[] = {
        {"png", required_argument, NULL, 'p'}, MAP_OPTIONS, {0}};
    MapOptions map_options = {.reading = READING_2, .catalogue = registry_catalogue()};
    const char *png = NULL;
    for (int option; (option = options_next(argc, argv, "", options)) != OPTION_END;) {
        if (option == OPTION_BAD || !map_options_take("render", option, &map_options)) {
            return STATUS_TROUBLE;
        }
        png = option == 'p' ? optarg : png;
    }
    if (argc - optind != 1) {
        return options_fail("render", "name one map");
    }
    Error error;
    if (!shipped_map_refuse_misspelt(argv[optind], &error)) {
        return error_print(&error);
    }
    char *path = shipped_map_resolve(argv[optind]);
    Status status = map_file_format(path) == FORMAT_QUEST ? render_quest(path, &map_options, png)
                                                          : render(path, &map_options, png);
    free(path);
    return status;
}
