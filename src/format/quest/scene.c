#include "format/quest/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void reject_off_floor(Scene *scene, Prop *prop) {
    Rect bounds = scene->map->bounds;
    Tile tile = map_tile(scene->map, prop->cell);
    if (tile == TILE_FLOOR) {
        return;
    }
    const char *where = tile == TILE_WALL                   ? "in a wall"
                        : rect_contains(bounds, prop->cell) ? "in the void"
                                                            : "outside the level";
    char *help = string_format(
        "it needs floor; on this level x runs from %d to %d, and y from %d down to %d", bounds.x,
        bounds.x + bounds.w - 1, bounds.y, bounds.y + bounds.h - 1);
    source_fault(scene->source, (Fault){.code = "in-wall", .at = prop->at, .help = help},
                 "the %s at %d,%d is %s", prop->name, prop->cell.x, prop->cell.y, where);
    free(help);
    prop->is_misplaced = true;
}

static void reject_beside(Scene *scene, Prop *prop, const Prop *other, const char *code,
                          const char *help) {
    source_fault(scene->source,
                 (Fault){.code = code,
                         .at = prop->at,
                         .help = help,
                         .note_at = other->at,
                         .note = other->at.line != prop->at.line ? "the other is here" : NULL},
                 "the %s at %d,%d shares its cell with the %s", prop->name, prop->cell.x,
                 prop->cell.y, other->name);
    prop->is_misplaced = true;
}

/* Gives each cell's one thing of that kind. */
static PointTable claim_cells(Scene *scene, QuestKind kind, const char *help) {
    PointTable owners = {0};
    for (size_t i = 0; i < scene->count; i++) {
        Prop *prop = &scene->props[i];
        if (prop->kind != kind || prop->is_misplaced) {
            continue;
        }
        int32_t owner = point_table_get(&owners, prop->cell);
        if (owner == POINT_ABSENT) {
            point_table_set(&owners, prop->cell, (int32_t)i);
        } else {
            reject_beside(scene, prop, &scene->props[owner], "overlap", help);
        }
    }
    return owners;
}

static void reject_on_start(Scene *scene, Prop *prop) {
    bool is_in_the_way =
        prop->is_solid || prop->kind == QUEST_MONSTER || strcmp(prop->name, "chasm") == 0;
    if (is_in_the_way && !prop->is_misplaced && point_equal(prop->cell, scene->map->start)) {
        source_fault(scene->source,
                     (Fault){.code = "overlap", .at = prop->at, .help = "move one of the two"},
                     "the %s at %d,%d is where the player starts", prop->name, prop->cell.x,
                     prop->cell.y);
        prop->is_misplaced = true;
    }
}

static void check_sharing(Scene *scene) {
    PointTable monsters = claim_cells(scene, QUEST_MONSTER, "a cell holds one monster");
    PointTable items = claim_cells(scene, QUEST_ITEM, "a cell holds one item");
    PointTable grounds = claim_cells(scene, QUEST_GROUND, "a cell has one ground");
    for (size_t i = 0; i < scene->count; i++) {
        Prop *prop = &scene->props[i];
        int32_t ground = point_table_get(&grounds, prop->cell);
        if (prop->kind != QUEST_GROUND && !prop->is_misplaced && ground != POINT_ABSENT &&
            scene->props[ground].is_solid) {
            reject_beside(scene, prop, &scene->props[ground], "in-wall",
                          "that ground is solid, like a wall; move one of the two");
        }
    }
    point_table_free(&monsters);
    point_table_free(&items);
    point_table_free(&grounds);
}

Scene scene_new(Source *source, Map *map, bool has_start, const Placement *placements,
                size_t count) {
    Scene scene = {source, map, map && has_start, memory_new(count, sizeof(Prop)), count};
    for (size_t i = 0; i < count; i++) {
        const Placement *placement = &placements[i];
        QuestThing thing;
        if (!catalogue_find(source->catalogue, source->rules, QUEST_PLACEABLE, placement->name,
                            &thing)) {
            thing = (QuestThing){.kind = QUEST_GROUND};
        }
        Prop *prop = &scene.props[i];
        *prop = (Prop){.name = placement->name,
                       .argument = placement->argument,
                       .cell = placement->cell,
                       .at = {placement->line, placement->column},
                       .kind = thing.kind,
                       .is_solid = thing.is_solid || name_is_lock(placement->name)};
        if (map) {
            reject_off_floor(&scene, prop);
        }
        if (map && has_start) {
            reject_on_start(&scene, prop);
        }
    }
    check_sharing(&scene);
    return scene;
}

void scene_free(Scene *scene) {
    if (scene->map) {
        map_focus(scene->map, NULL, 0);
    }
    free(scene->props);
}
