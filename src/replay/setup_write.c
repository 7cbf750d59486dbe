#include "replay/setup_write.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/line.h"
#include "base/memory.h"
#include "format/quest/pin.h"
#include "replay/shipped_folder.h"
#include "session/things.h"

#define INLINE_CELL_LIMIT 65536

/* Rows keep their lengths, since the longest is the map's width. */
static void write_inline(const Map *map, Text *text) {
    text_append(text, "map inline\n");
    for (Point p = {0, 0}; p.y < map->grid->size.h; p.y++) {
        text_append(text, "|");
        for (p.x = 0; p.x < map->grid->rows[p.y].length; p.x++) {
            text_append_bytes(text,
                              point_equal(p, map->start) ? "S" : &" 10"[grid_get(map->grid, p)], 1);
        }
        text_append(text, "\n");
    }
    text_append(text, "end\n");
}

/* A map in the recording's own folder is named from there, so that the two can move together. */
static void write_path(const char *map, const char *recording, Text *text) {
    char *whole = realpath(map, NULL);
    char *beside = path_beside(recording, ".");
    char *folder = realpath(beside, NULL);
    size_t length = folder ? strlen(folder) : 0;
    bool is_below =
        whole && length > 1 && strncmp(whole, folder, length) == 0 && whole[length] == '/';
    /* A link's name decides the map's format, so a link keeps its name. */
    bool keeps_format = whole && map_file_format(whole) == map_file_format(map) &&
                        path_has_extension(whole, ".obx") == path_has_extension(map, ".obx");
    char *here = realpath(".", NULL);
    char *plain = *map == '/' || !here ? string_clone(map) : path_join(here, map);
    line_quote(text, !keeps_format ? plain : is_below ? whole + length + 1 : whole);
    free(plain);
    free(here);
    free(folder);
    free(beside);
    free(whole);
}

static void write_quest_path(const void *recording, const char *map, Text *text) {
    write_path(map, recording, text);
}

static void write_quest(const Quest *quest, const char *recording, Text *text) {
    text_append(text, "map inline quest\n");
    quest_pin(quest, "|", write_quest_path, recording, text);
    text_append(text, "end\n");
}

/* False, with nothing written, if the map is not one that comes with obx. */
static bool write_shipped_name(const char *map, Text *text) {
    char *whole = realpath(map, NULL);
    char *shipped = whole ? shipped_folder_path(path_name(whole)) : NULL;
    bool is_shipped = shipped && strcmp(shipped, whole) == 0;
    if (is_shipped) {
        text_append(text, "shipped ");
        line_quote(text, path_name(whole));
    }
    free(shipped);
    free(whole);
    return is_shipped;
}

/* The format says how map files are read, so a game that has any keeps the one it began with. */
static int32_t format_to_write(const Setup *setup) {
    for (int32_t i = 0; i < setup->map_count; i++) {
        if (setup->maps[i].origin == ORIGIN_FILE && !setup->maps[i].is_quest) {
            return setup->format;
        }
    }
    return FORMAT_LATEST;
}

static void write_choices(const Setup *setup, const Quest *quest, Text *text) {
    const char *hero = setup->choices.hero || !quest ? setup->choices.hero : quest->hero;
    if (choices_has_heroes(setup->rules)) {
        text_format(text, "hero %s\n", hero ? hero : things_name(setup->rules, THING_HERO, 1));
    }
    if (choices_has_hours(setup->rules)) {
        text_format(text, "hour %d\n", setup->choices.hour);
    }
}

static void write_option(const char *name, const char *value, Text *text) {
    if (value) {
        text_format(text, "%s ", name);
        line_quote(text, value);
        text_append(text, "\n");
    }
}

/* An inline map is .obx text, which must be closed, and a drawing need not be. */
static bool goes_inline(const SetupMap *source, const Map *map) {
    return map->grid && (source->origin == ORIGIN_INLINE || strcmp(source->path, "-") == 0 ||
                         (map->bounds.w * map->bounds.h <= INLINE_CELL_LIMIT &&
                          !grid_find_leak(map->grid, &(Point){0})));
}

void setup_write(const Setup *setup, const Atlas *atlas, const char *path, Text *text) {
    text_format(text, "obx %d\nrecorded\n%srules %d\nseed %" PRIu64 "\nmode %s\n",
                format_to_write(setup), setup->is_taken_over ? "taken-over\n" : "",
                setup->rules->version, setup->seed, setup_mode_names[setup->mode]);
    if (setup->mode != MODE_WALK) {
        write_choices(setup, setup->map_count > 0 ? atlas->quest : NULL, text);
    }
    if (setup->entrance.depth > 1) {
        text_format(text, "level %d\n", setup->entrance.depth);
    }
    if (setup->entrance.has_cell) {
        text_format(text, "at %d %d\n", setup->entrance.cell.x, setup->entrance.cell.y);
    }
    write_option("solid-layer", setup->solid_layer, text);
    write_option("wall", setup->wall, text);
    write_option("floor", setup->floor, text);
    write_option("start", setup->start, text);
    for (int32_t i = 0; i < setup->map_count; i++) {
        const Map *map = atlas->maps[i];
        if (setup->maps[i].origin == ORIGIN_ENDLESS) {
            text_append(text, "map endless\n");
        } else if (atlas->quest) {
            write_quest(atlas->quest, path, text);
        } else if (goes_inline(&setup->maps[i], map)) {
            write_inline(map, text);
        } else {
            text_append(text, "map ");
            if (!write_shipped_name(setup->maps[i].path, text)) {
                write_path(setup->maps[i].path, path, text);
            }
            text_format(text, " sum %016" PRIx64 "\n", map->checksum);
        }
    }
}
