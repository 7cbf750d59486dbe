#include "format/quest/ways.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "map/flood.h"

/* The grids count from the corner of the map. After a flood, their wall bits are what it reached.
 */
typedef struct {
    const Scene *scene;
    const Keys *keys;
    Grid unlocked; /* as if every lock were open */
    Grid reached;  /* with the keys that can be had */
    bool is_held[QUEST_KEY_LIMIT];
} Ways;

static Point in_grid(const Ways *ways, Point cell) {
    return point_sub(cell, (Point){ways->scene->map->bounds.x, ways->scene->map->bounds.y});
}

static bool is_flooded(const Ways *ways, const Grid *grid, Point cell) {
    return grid_get(grid, in_grid(ways, cell)) & TILE_WALL;
}

static Grid copy_of(const Grid *grid) {
    return grid_copy(grid, (Rect){0, 0, grid->size.w, grid->size.h});
}

static Grid cells_of(Map *map) {
    if (map->grid) {
        return copy_of(map->grid);
    }
    Grid grid = {0};
    Tile *tiles = memory_new((size_t)map->bounds.w, sizeof(Tile));
    for (Rect row = {map->bounds.x, map->bounds.y, map->bounds.w, 1}; grid.size.h < map->bounds.h;
         row.y++) {
        map_focus(map, &row, 1);
        map_read(map, row, tiles);
        grid_add_tiles(&grid, tiles, row.w);
    }
    free(tiles);
    return grid;
}

static void flood_unlocked(Ways *ways) {
    const Scene *scene = ways->scene;
    ways->unlocked = cells_of(scene->map);
    for (const Prop *prop = scene->props; prop < scene->props + scene->count; prop++) {
        if (!prop->is_misplaced && strcmp(prop->name, "wall") == 0) {
            grid_set(&ways->unlocked, in_grid(ways, prop->cell), TILE_VOID);
        }
    }
    flood_mark_reachable(&ways->unlocked, in_grid(ways, scene->map->start));
}

/* A lock with no key has been reported already, and counts as open. */
static bool is_shut(const Ways *ways, const Prop *prop) {
    if (!name_is_lock(prop->name) || prop->is_misplaced) {
        return false;
    }
    int32_t key = keys_find(ways->keys, prop);
    return key != KEY_ABSENT && !ways->is_held[key];
}

/* False if there was none to take. */
static bool take_keys(Ways *ways) {
    const Scene *scene = ways->scene;
    bool took = false;
    for (const Prop *prop = scene->props; prop < scene->props + scene->count; prop++) {
        int32_t key = name_is_key(prop->name) ? keys_find(ways->keys, prop) : KEY_ABSENT;
        if (key != KEY_ABSENT && !ways->is_held[key] &&
            (prop->is_misplaced || is_flooded(ways, &ways->reached, prop->cell))) {
            ways->is_held[key] = took = true;
        }
    }
    return took;
}

static void flood_with_keys(Ways *ways) {
    const Scene *scene = ways->scene;
    ways->reached = copy_of(&ways->unlocked);
    do {
        for (const Prop *prop = scene->props; prop < scene->props + scene->count; prop++) {
            if (name_is_lock(prop->name) && !prop->is_misplaced) {
                grid_set(&ways->reached, in_grid(ways, prop->cell),
                         is_shut(ways, prop) ? TILE_VOID : TILE_FLOOR);
            }
        }
        flood_mark_reachable(&ways->reached, in_grid(ways, scene->map->start));
    } while (take_keys(ways));
}

static const Prop *first_exit(const Ways *ways, const Grid *flooded) {
    const Scene *scene = ways->scene;
    for (const Prop *prop = scene->props; prop < scene->props + scene->count; prop++) {
        if (name_is_exit(prop->name) && (!flooded || is_flooded(ways, flooded, prop->cell))) {
            return prop;
        }
    }
    return NULL;
}

static bool can_be_tried(const Ways *ways, const Prop *lock) {
    for (Direction d = DIR_N; d < DIR_COUNT; d += 2) {
        if (is_flooded(ways, &ways->reached, point_step(lock->cell, d))) {
            return true;
        }
    }
    return false;
}

/* The lock at which the player is stopped on the way to a cell; NULL if walls are to blame. */
static const Prop *lock_before(const Ways *ways, Point cell) {
    Grid beyond = copy_of(&ways->unlocked);
    for (int32_t y = 0; y < beyond.size.h; y++) {
        for (size_t i = 0; i < grid_words(beyond.size.w); i++) {
            beyond.rows[y].floor[i] &= ~ways->reached.rows[y].wall[i];
        }
    }
    flood_mark_reachable(&beyond, in_grid(ways, cell));
    const Prop *lock = ways->scene->props;
    const Prop *end = lock + ways->scene->count;
    while (lock < end && !(is_shut(ways, lock) && is_flooded(ways, &beyond, lock->cell) &&
                           can_be_tried(ways, lock))) {
        lock++;
    }
    grid_free(&beyond);
    return lock < end ? lock : NULL;
}

/* Of several, one that is not walled off. */
static const Prop *key_of(const Ways *ways, const Prop *lock) {
    const Scene *scene = ways->scene;
    const Prop *key = NULL;
    for (const Prop *prop = scene->props; prop < scene->props + scene->count; prop++) {
        bool fits =
            name_is_key(prop->name) && keys_find(ways->keys, prop) == keys_find(ways->keys, lock);
        if (fits && (!key || !is_flooded(ways, &ways->unlocked, key->cell))) {
            key = prop;
        }
    }
    return key;
}

static void blame_lock(const Ways *ways, const Prop *exit, const Prop *lock, const Prop *key) {
    const Prop *guard = lock_before(ways, key->cell);
    char *where = !guard          ? string_clone("is walled off")
                  : guard == lock ? string_clone("lies behind it")
                                  : string_format("lies behind the %s lock at %d,%d",
                                                  guard->argument, guard->cell.x, guard->cell.y);
    source_fault(ways->scene->source,
                 (Fault){.code = "locked-out",
                         .at = lock->at,
                         .help = "move the key to where the player can walk, or open another way",
                         .note_at = key->at,
                         .note = "the key is here"},
                 "the %s lock at %d,%d bars the way to the %s, and its key at %d,%d %s",
                 lock->argument, lock->cell.x, lock->cell.y, exit->name, key->cell.x, key->cell.y,
                 where);
    free(where);
}

static void check_locks(Ways *ways, const Prop *exit) {
    flood_with_keys(ways);
    const Prop *lock = first_exit(ways, &ways->reached) ? NULL : lock_before(ways, exit->cell);
    const Prop *key = lock ? key_of(ways, lock) : NULL;
    if (key) {
        blame_lock(ways, exit, lock, key);
    }
}

static bool has_misplaced_exit(const Scene *scene) {
    for (size_t i = 0; i < scene->count; i++) {
        if (scene->props[i].is_misplaced && name_is_exit(scene->props[i].name)) {
            return true;
        }
    }
    return false;
}

void ways_check(const Scene *scene, const Keys *keys) {
    Ways ways = {.scene = scene, .keys = keys};
    const Prop *first = first_exit(&ways, NULL);
    if (!first || !scene->has_start || has_misplaced_exit(scene)) {
        return;
    }
    if ((int64_t)scene->map->bounds.w * scene->map->bounds.h > WAYS_CELL_LIMIT) {
        source_fault(scene->source,
                     (Fault){.code = "not-checked", .severity = SEVERITY_WARNING, .at = first->at},
                     "the map has over %" PRId64 " cells, too many to see if this can be reached",
                     WAYS_CELL_LIMIT);
        return;
    }
    flood_unlocked(&ways);
    const Prop *exit = first_exit(&ways, &ways.unlocked);
    if (!exit) {
        source_fault(scene->source,
                     (Fault){.code = "locked-out",
                             .at = first->at,
                             .help = "open a way through; a diagonal gap is not one"},
                     "walls part the start at %d,%d from the %s at %d,%d", scene->map->start.x,
                     scene->map->start.y, first->name, first->cell.x, first->cell.y);
    } else if (keys->count > 0 && !keys->is_partial) {
        check_locks(&ways, exit);
    }
    grid_free(&ways.unlocked);
    grid_free(&ways.reached);
}
