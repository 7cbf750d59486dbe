/* obx convert: between .obx, Tiled maps and a world folder, and from a drawing. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/ink.h"
#include "base/output.h"
#include "base/progress.h"
#include "base/words.h"
#include "cli/commands.h"
#include "cli/map_options.h"
#include "cli/shipped.h"
#include "format/map_faults.h"
#include "format/obx/write.h"
#include "format/quest/quest.h"
#include "format/tilemap/write.h"
#include "format/world/index.h"
#include "format/world/replace.h"
#include "session/registry.h"

#define USUAL_CHUNK ((Size){64, 32})
#define CHUNK_COUNT_LIMIT 100000

typedef struct {
    MapOptions map_options;
    Size chunk; /* 0 by 0 unless given */
    bool force;
    const char *out;
    MapFormat format;
} Order;

static void crop(MapFaults *map, Rect area) {
    Grid cropped = grid_copy(&map->cells, area);
    grid_free(&map->cells);
    map->cells = cropped;
    map->start = point_sub(map->start, (Point){area.x, area.y});
    map->bounds = (Rect){map->bounds.x + area.x, map->bounds.y + area.y, area.w, area.h};
}

/* A tile map or a drawing may have floor on its edge, so its walls can need a margin. */
static void add_walls(MapFaults *map) {
    Rect drawn = {1, 1, map->bounds.w, map->bounds.h};
    crop(map, (Rect){-1, -1, drawn.w + 2, drawn.h + 2});
    grid_close(&map->cells);
    crop(map, rect_union(drawn, grid_drawn_bounds(&map->cells)));
}

/* What pads a world's last chunks is not part of the map. */
static void drop_padding(MapFaults *map) {
    crop(map, rect_union((Rect){0, 0, 1, 1}, grid_drawn_bounds(&map->cells)));
}

static bool write_obx(const MapFaults *map, const char *path, Error *error) {
    if (int_max(map->bounds.w, map->bounds.h) > OBX_MAX_SIDE) {
        return error_set(error, STATUS_TROUBLE,
                         "cannot write %s: with its walls the map is too large", path);
    }
    Draft draft;
    if (!draft_open(&draft, path, error)) {
        return false;
    }
    obx_write(&map->cells, (Rect){0, 0, map->bounds.w, map->bounds.h}, &map->start, draft.stream);
    return draft_commit(&draft, error);
}

static bool write_world(const MapFaults *map, const Order *order, const Inputs *inputs,
                        Error *error) {
    Size chunk = order->chunk.w ? order->chunk : USUAL_CHUNK;
    Rect blocks = rect_blocks(map->bounds, chunk);
    if ((int64_t)blocks.w * blocks.h > CHUNK_COUNT_LIMIT) {
        return error_set(error, STATUS_TROUBLE,
                         "that would be over %d files; give a larger --chunk", CHUNK_COUNT_LIMIT);
    }
    WorldPlan plan = {&map->cells, {map->bounds.x, map->bounds.y}, map->start, chunk};
    return world_replace(order->out, &plan, inputs, error);
}

static bool write_map(MapFaults *map, MapFormat from, const Order *order, const Inputs *inputs,
                      Error *error) {
    if (!inputs_refuse_output(inputs, order->out, error)) {
        return false;
    }
    if (from == FORMAT_WORLD) {
        drop_padding(map);
    }
    if (order->format == FORMAT_TILEMAP) {
        return tilemap_write(order->out, &map->cells, map->start, error);
    }
    if (from == FORMAT_TILEMAP || from == FORMAT_TXT) {
        add_walls(map);
    }
    return order->format == FORMAT_OBX ? write_obx(map, order->out, error)
                                       : write_world(map, order, inputs, error);
}

static Status convert(const char *in, const Order *order) {
    Report *report = report_new(in, REPORT_DEFAULT_LIMIT);
    MapFaults map;
    Error error;
    progress_begin("converting");
    bool ok = map_faults_read(in, &order->map_options, &map, report, &error) &&
              (report_count(report, SEVERITY_ERROR) == 0 || map_file_refuse(in, &error)) &&
              write_map(&map, map_file_format(in), order, report_inputs(report), &error);
    progress_end();
    if (ok && quest_is_quest(in)) {
        report_add(report,
                   &(Diagnostic){
                       .severity = SEVERITY_WARNING,
                       .code = "unused",
                       .file = in,
                       .message = "only the first level's walls, floor and start are converted"});
    }
    report_print_text(report, stderr, ink_is_wanted(stderr));
    map_faults_free(&map);
    report_free(report);
    return ok ? STATUS_OK : error_print(&error);
}

static Status choose_format(Order *order) {
    const char *out = order->out;
    order->format = FORMAT_WORLD;
    if (path_has_extension(out, ".json") || path_has_extension(out, ".tmj") ||
        path_has_extension(out, ".tmx")) {
        order->format = FORMAT_TILEMAP;
    } else if (path_has_extension(out, ".obx")) {
        order->format = FORMAT_OBX;
    }
    if (order->format != FORMAT_WORLD && order->chunk.w) {
        return options_fail("convert", "'--chunk' is for a world folder, and %s names a file", out);
    }
    if (order->format == FORMAT_WORLD && !order->chunk.w && !file_is_folder(out) &&
        strchr(path_name(out), '.')) {
        return options_fail("convert",
                            "%s must end in .obx, .tmx, .tmj or .json, or in / for a world", out);
    }
    Listing listing;
    bool is_empty_folder = listing_read(out, &listing, &(Error){0}) && listing.count == 0;
    listing_free(&listing);
    if (file_exists(out) && !is_empty_folder && !order->force) {
        return options_fail("convert", "%s exists; '--force' overwrites it", out);
    }
    return STATUS_OK;
}

Status command_convert(int argc, char **argv) {
    static const struct option options[] = {{"chunk", required_argument, NULL, 'c'},
                                            {"force", no_argument, NULL, 'f'},
                                            MAP_OPTIONS,
                                            {0}};
    Order order = {.map_options = {.reading = READING_2, .catalogue = registry_catalogue()}};
    for (int option; (option = options_next(argc, argv, "f", options)) != OPTION_END;) {
        if (option == OPTION_BAD || !map_options_take("convert", option, &order.map_options)) {
            return STATUS_TROUBLE;
        }
        if (option == 'c' && !word_to_size(optarg, WORLD_CHUNK_MAX_SIDE, &order.chunk)) {
            return options_fail("convert",
                                "'--chunk' takes WxH with each side from 1 to %d, not '%s'",
                                WORLD_CHUNK_MAX_SIDE, optarg);
        }
        order.force |= option == 'f';
    }
    if (argc - optind != 2) {
        return options_fail("convert", "name the map to read and the one to write");
    }
    order.out = argv[optind + 1];
    if (choose_format(&order) != STATUS_OK) {
        return STATUS_TROUBLE;
    }
    Error error;
    if (!shipped_map_refuse_misspelt(argv[optind], &error)) {
        return error_print(&error);
    }
    char *in = shipped_map_resolve(argv[optind]);
    Status status = convert(in, &order);
    free(in);
    return status;
}
