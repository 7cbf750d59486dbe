/* One level in play: what lies on each cell and what the player remembers of it. It is held in
 * regions, copied from the map as the player comes near, so it outlives the map's chunks. */
#pragma once

#include "map/map.h"
#include "rules1/creature.h"

#define REGION_SIDE 16
#define REGION_PARKED_LIMIT 8
#define MONSTER_LIMIT 96
#define FIRE_LIMIT 160
#define WINDOW_SIDE 32

typedef struct {
    uint8_t terrain, item;
} Spot;

/* One bit a cell, so that sight and paths can take a row at a time. */
typedef enum {
    MASK_OPEN,
    MASK_SAFE,
    MASK_CLEAR,
    MASK_OCCUPIED,
    MASK_SEEN,
    MASK_REACHED, /* known to be connected to the start, and populated */
    MASK_COUNT
} Mask;

typedef struct {
    Point corner;
    Spot spots[REGION_SIDE][REGION_SIDE];
    Spot memory[REGION_SIDE][REGION_SIDE];
    uint8_t occupants[REGION_SIDE][REGION_SIDE]; /* a monster's slot plus one */
    uint16_t masks[MASK_COUNT][REGION_SIDE];
    Creature parked[REGION_PARKED_LIMIT]; /* too far from the player to take turns */
    int32_t parked_count;
} Region;

/* All that a level allocates. */
typedef struct {
    Region *items;
    size_t count, capacity;
    PointTable table;
} Regions;

typedef struct {
    Point at;
    int32_t turns;
} Fire;

typedef struct {
    Rect bounds;
    uint64_t seed;
    int32_t tier; /* how hard it is, from 1 to DUNGEON_DEPTH */
    Point start, goal;
    bool has_goal, goal_seen;
    bool vast;     /* too large to populate at once; the pane points to the goal */
    bool guarded;  /* the bell stays chained while its guardian lives */
    Point horizon; /* the region round which all is loaded and active */
    Rect seen_bounds;
    int32_t seen_count;
    int32_t last_id;
    uint64_t change_hash;    /* of every change to a cell, and of parked monsters */
    uint32_t clear_revision; /* goes up when a cell starts or stops blocking sight */

    Regions regions;
    Creature monsters[MONSTER_LIMIT];
    int32_t monster_slots; /* those from here on are free */
    Fire fires[FIRE_LIMIT];
    int32_t fire_count;
} Level;

static inline Terrain terrain_of_tile(Tile tile) {
    _Static_assert(TERRAIN_VOID + TILE_WALL == TERRAIN_WALL &&
                       TERRAIN_VOID + TILE_FLOOR == TERRAIN_FLOOR,
                   "tiles are terrains in the same order");
    return (Terrain)(TERRAIN_VOID + tile);
}

static inline Point region_index(Point p) {
    return (Point){floor_div(p.x, REGION_SIDE), floor_div(p.y, REGION_SIDE)};
}

/* NULL if it is not loaded. Loading another may move it. */
static inline Region *level_region(const Level *level, Point index) {
    int32_t slot = point_table_get(&level->regions.table, index);
    return slot == POINT_ABSENT ? NULL : &level->regions.items[slot];
}

/* Void where nothing is loaded. */
static inline Spot level_spot(const Level *level, Point p) {
    const Region *region = level_region(level, region_index(p));
    return region ? region->spots[p.y - region->corner.y][p.x - region->corner.x]
                  : (Spot){TERRAIN_VOID, ITEM_NONE};
}

static inline Terrain level_terrain(const Level *level, Point p) {
    return (Terrain)level_spot(level, p).terrain;
}

static inline bool level_has(const Level *level, Mask mask, Point p) {
    const Region *region = level_region(level, region_index(p));
    return region && region->masks[mask][p.y - region->corner.y] >> (p.x - region->corner.x) & 1;
}

/* The cell as the player last saw it. Outside the map, that is void. */
Spot r1_level_memory(const Level *level, Point p);
/* The cell ahead is open, and so are both cells beside a diagonal. */
bool r1_level_can_step(const Level *level, Point from, Direction direction);
/* Bit x of rows[y] is the cell at corner + (x, y). */
void r1_level_window(const Level *level, Mask mask, Point corner, uint32_t *rows, int32_t height);
/* How many cells of the area the player has seen, and how many of those are open. */
void r1_level_count_seen(const Level *level, Rect area, int32_t *seen, int32_t *open);

/* Loads the regions that the area touches. False if the map could not be read. */
bool r1_level_load(Level *level, Map *map, Rect area);
/* These take a loaded cell. */
void r1_level_set_terrain(Level *level, Point p, Terrain terrain);
void r1_level_set_item(Level *level, Point p, Item item);
void r1_level_set_bit(Level *level, Mask mask, Point p, bool value);
/* Commits to memory the cells whose bits are set, as level_window lays them out. */
void r1_level_remember(Level *level, Point corner, const uint32_t *rows, int32_t height);

/* NULL if no monster is there. */
Creature *r1_level_monster_at(Level *level, Point p);
/* Gives it a slot, and an id if it has none. NULL if there is no slot left. */
Creature *r1_level_add_monster(Level *level, Creature monster);
void r1_level_move_monster(Level *level, Creature *monster, Point to);
void r1_level_remove_monster(Level *level, Creature *monster);

/* Reuses the memory that `to` has. */
void r1_regions_copy(Regions *to, const Regions *from);
uint64_t r1_level_hash(const Level *level);
void r1_level_free(Level *level);
