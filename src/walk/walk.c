#include "walk/walk.h"

#include <string.h>

#include "walk/walker.h"

_Static_assert(GROUND_VOID + TILE_WALL == GROUND_WALL && GROUND_VOID + TILE_FLOOR == GROUND_FLOOR,
               "tiles are grounds in the same order");

static const Lore *lore(Thing thing) {
    static const Lore walker = {.name = "you", .glyph = '@'};
    static const Lore grounds[] = {
        [GROUND_VOID] = {.name = "void", .glyph = ' ', .flags = LORE_SOLID},
        [GROUND_WALL] = {.name = "wall", .glyph = '#', .hue = HUE_STONE, .flags = LORE_SOLID},
        [GROUND_FLOOR] = {.name = "floor", .glyph = '.', .symbol = 0xb7, .hue = HUE_STONE}};
    return thing.kind == THING_HERO ? &walker : &grounds[thing.id];
}

static bool start(void *self, const GameSetup *setup, Error *error) {
    (void)error;
    int32_t depth = entrance_depth(setup->entrance);
    Point at =
        setup->entrance.has_cell ? setup->entrance.cell : setup->atlas->maps[depth - 1]->start;
    *(Walker *)self = (Walker){.atlas = setup->atlas, .depth = depth, .at = at};
    return true;
}

static void copy(void *to, const void *from) {
    *(Walker *)to = *(const Walker *)from;
}

static int32_t legal_actions(const void *self, Action actions[LEGAL_ACTION_LIMIT]) {
    int32_t count = 0;
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        actions[count] = (Action){.kind = ACTION_MOVE, .direction = d};
        count += walk_check(self, actions[count]) == REFUSAL_NONE;
    }
    actions[count++] = (Action){.kind = ACTION_WAIT};
    actions[count] = (Action){.kind = ACTION_DESCEND};
    return count + (walk_check(self, actions[count]) == REFUSAL_NONE);
}

static void preview(const void *self, Action action, Preview *outcome) {
    Point at = ((const Walker *)self)->at;
    memset(outcome, 0, offsetof(Preview, fates));
    outcome->hero_at = action.kind == ACTION_MOVE ? point_step(at, action.direction) : at;
}

static Glance glance(const void *self) {
    const Walker *walker = self;
    return (Glance){GAME_PLAYING, walker->turn, walker->depth, walker->at};
}

static void perceive(const void *self, Percept *percept) {
    const Walker *walker = self;
    memset(percept, 0, offsetof(Percept, moves));
    percept->turn = walker->turn;
    percept->depth = walker->depth;
    percept->depth_count = walker->atlas->count;
    percept->hero = 1;
    percept->at = walker->at;
    percept->ground = GROUND_FLOOR;
    percept->bounds = percept->known = walker_map(walker)->bounds;
}

/* The tiles are read into the cells' own memory, and spread out from its end. */
static void survey(const void *self, Rect area, KnownCell *cells) {
    Tile *tiles = (Tile *)cells;
    map_read(walker_map(self), area, tiles);
    for (size_t i = (size_t)area.w * (size_t)area.h; i-- > 0;) {
        cells[i] =
            (KnownCell){.ground = (uint8_t)(GROUND_VOID + tiles[i]), .light = LIGHT_BRIGHTEST};
    }
}

static Summary summarise(const void *self, Rect block) {
    return map_summary(walker_map(self), block);
}

const RuleSet walk_rule_set = {
    .action_kinds = 1U << ACTION_MOVE | 1U << ACTION_WAIT | 1U << ACTION_DESCEND,
    .manners = {.zoom = {1, 1}, .minimap_scale = 1, .shows_map = true},
    .thing_counts = {[THING_GROUND] = GROUND_FLOOR, [THING_HERO] = 1},
    .lore = lore,
    .game_size = sizeof(Walker),
    .start = start,
    .copy = copy,
    .hash = walk_hash,
    .check = walk_check,
    .act = walk_act,
    .legal_actions = legal_actions,
    .preview = preview,
    .travel = walk_travel,
    .find_path = walk_find_path,
    .perceive = perceive,
    .glance = glance,
    .survey = survey,
    .summarise = summarise,
};
