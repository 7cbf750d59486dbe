#include "rules2/oracle/chart.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rules2/content/content.h"

#define CHART_RADIUS 1024

static void add_landmark(Landmarks *landmarks, Landmark landmark) {
    landmarks->items = memory_reserve(landmarks->items, &landmarks->capacity, landmarks->count + 1,
                                      sizeof landmark);
    landmarks->items[landmarks->count++] = landmark;
}

/* The count, if no key has that name. */
static int32_t find_key(const Chart *chart, const char *name) {
    int32_t key = 0;
    while (key < chart->key_count && strcmp(chart->key_names[key], name) != 0) {
        key++;
    }
    return key;
}

static int32_t number_key(Chart *chart, const char *name) {
    int32_t key = find_key(chart, name);
    if (key == chart->key_count) {
        chart->key_names[chart->key_count++] = name;
    }
    return key;
}

/* `changes` bounds the search, as lighting and darkening go round in a circle. */
static bool may_open(int32_t ground, int32_t changes) {
    const GroundRule *rule = &ground_rules[ground];
    if (!ground_is_solid(ground) || rule->burn_turns > 0 || (rule->traits & IS_COVERABLE)) {
        return true;
    }
    const int32_t next[] = {rule->spent, rule->kindled, rule->darkened, rule->fades_to};
    for (size_t i = 0; changes > 0 && i < COUNT_OF(next); i++) {
        if (next[i] && may_open(next[i], changes - 1)) {
            return true;
        }
    }
    return false;
}

static uint8_t foothold_of(int32_t ground) {
    if (ground == GROUND_CHASM) {
        return FOOTHOLD_CHASM;
    }
    if (may_open(ground, 4)) {
        return FOOTHOLD_FIRM;
    }
    return ground_is(ground, IS_OPAQUE) ? FOOTHOLD_NONE : FOOTHOLD_GLIMPSE;
}

static void add_thing(Chart *chart, Thing thing, Point at, const char *argument) {
    if (!rect_contains(chart->area, at)) {
        return;
    }
    uint8_t *foothold = &chart->footholds[chart_index(chart, at)];
    if (thing.kind == THING_MONSTER && (species_rules[thing.id].traits & TRAIT_GUARDIAN)) {
        add_landmark(&chart->guardians, (Landmark){.at = at});
    } else if (thing.kind == THING_ITEM && thing.id == ITEM_KEY) {
        add_landmark(&chart->keys, (Landmark){at, number_key(chart, argument)});
    } else if (thing.kind == THING_GROUND && thing.id == GROUND_LOCK) {
        *foothold = (uint8_t)(FOOTHOLD_LOCK + number_key(chart, argument));
    } else if (thing.kind == THING_GROUND) {
        *foothold = foothold_of(thing.id);
        if (ground_is(thing.id, IS_GOAL)) {
            add_landmark(thing.id == GROUND_BELL ? &chart->bells : &chart->stairs,
                         (Landmark){.at = at});
        }
    }
}

static void read_tiles(Chart *chart, Map *map) {
    chart->footholds = memory_new((size_t)chart_size(chart), 1);
    chart->is_whole &= map_read(map, chart->area, (Tile *)chart->footholds);
    for (int32_t i = 0; i < chart_size(chart); i++) {
        chart->footholds[i] = chart->footholds[i] == TILE_FLOOR ? FOOTHOLD_FIRM : FOOTHOLD_NONE;
    }
}

Chart chart_new(const Game *game) {
    Map *map = game->atlas->maps[game->depth - 1];
    const Floor *floor = &game->floor;
    Chart chart = {.area = rect_intersect(map->bounds, rect_around(map->start, CHART_RADIUS)),
                   .slides = floor->slides,
                   .start = map->start};
    chart.is_whole = chart.area.w == map->bounds.w && chart.area.h == map->bounds.h;
    read_tiles(&chart, map);
    for (size_t i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        Thing thing;
        content_find(placement->name, &thing);
        add_thing(&chart, thing, placement->cell, placement->argument);
    }
    for (int32_t i = 0; i < floor->promise_count; i++) {
        add_thing(&chart, floor->promises[i].thing, floor->promises[i].at, "");
    }
    return chart;
}

void chart_free(Chart *chart) {
    free(chart->footholds);
    free(chart->stairs.items);
    free(chart->bells.items);
    free(chart->keys.items);
    free(chart->guardians.items);
}

uint32_t chart_keys_held(const Chart *chart, const Game *game) {
    uint32_t held = 0;
    for (uint64_t tags = game->keys; tags;) {
        int32_t key = find_key(chart, game->floor.key_names[row_take(&tags)]);
        held |= key < chart->key_count ? UINT32_C(1) << key : 0;
    }
    return held;
}
