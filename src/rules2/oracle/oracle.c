#include "rules2/oracle/oracle.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules2/legal.h"
#include "rules2/level/archive.h"
#include "rules2/level/level.h"
#include "rules2/oracle/distances.h"

/* All that goes by the number of the turn comes round again after so many. */
#define TURN_CYCLE 12

#define WAY_A_TURN 7
#define WAY_A_GUARDIAN_HEALTH 16
#define WAY_UNKNOWN (INT64_C(1) << 40)
#define GUARDIAN_NEARNESS 1
#define PHASE_HEALTH 4 /* more for ending a phase, since that brings new trouble */

typedef struct {
    Chart chart;
    Distances distances;
    int32_t least_turns; /* from its start to a win */
} Stage;

typedef struct {
    Habits habits;
    bool has_whole_keys;
    int32_t count;
    Stage stages[QUEST_LEVEL_LIMIT];
} Insight;

static int32_t least_turns_to(Insight *insight, Stage *stage, int32_t goal, uint32_t keys,
                              Point from, int32_t wait) {
    if (!stage->chart.is_whole || insight->habits.teleports) {
        return 0;
    }
    int32_t cells = distances_least(&stage->distances, goal, keys, from);
    return cells == DISTANCE_NONE ? TURNS_NEVER : habits_least_turns(&insight->habits, cells, wait);
}

static int32_t least_turns(Insight *insight, Stage *stage, uint32_t keys, Point from,
                           int32_t wait) {
    int32_t by_bell = TURNS_NEVER;
    if (stage->chart.bells.count > 0 || !stage->chart.is_whole) {
        by_bell = least_turns_to(insight, stage, GOAL_BELL, keys, from, wait);
    }
    int32_t below = stage + 1 < insight->stages + insight->count ? stage[1].least_turns : 0;
    int32_t to_stairs = stage->chart.stairs.count == 0 || below == TURNS_NEVER
                            ? TURNS_NEVER
                            : least_turns_to(insight, stage, GOAL_STAIRS, keys, from, wait);
    return int_max(to_stairs == TURNS_NEVER ? by_bell : int_min(by_bell, to_stairs + 1 + below), 1);
}

static void chart_levels(Insight *insight, const Game *start) {
    Game *game = memory_new(1, sizeof *game);
    game_copy_near(game, start);
    for (int32_t i = 0; i < insight->count; i++) {
        Stage *stage = &insight->stages[i];
        /* A level that cannot be read is charted from its map all the same. */
        if (i > 0 && !level_enter(game, i + 1, game->floor.below[0].biome)) {
            game->depth = i + 1;
            game->floor.promise_count = 0;
        }
        stage->chart = chart_new(game);
        stage->distances = (Distances){.chart = &stage->chart, .habits = &insight->habits};
        /* The monsters that a floor has slid away from are in no hash. */
        insight->has_whole_keys &= !stage->chart.slides;
    }
    archive_free(&game->archive);
    free(game);
}

static void *open_insight(const void *self) {
    const Game *game = self;
    Insight *insight = memory_new(1, sizeof *insight);
    insight->habits = habits_of(game);
    insight->has_whole_keys = true;
    insight->count = game->atlas->count;
    chart_levels(insight, game);
    for (int32_t i = insight->count - 1; i >= 0; i--) {
        Stage *stage = &insight->stages[i];
        stage->least_turns = least_turns(insight, stage, 0, stage->chart.start, 0);
    }
    return insight;
}

static void close_insight(void *self) {
    Insight *insight = self;
    for (int32_t i = 0; i < insight->count; i++) {
        distances_free(&insight->stages[i].distances);
        chart_free(&insight->stages[i].chart);
    }
    free(insight);
}

/* What the hero remembers decides only whether a leap that would go nowhere is allowed. */
static bool memory_matters(const Game *game) {
    for (uint64_t gifts = game->gifts; gifts;) {
        Trigger trigger = gift_rules[row_take(&gifts)].trigger;
        if (trigger == TRIGGER_FIRST_MOVE || trigger == TRIGGER_SECOND_MOVE) {
            return true;
        }
    }
    return false;
}

static uint64_t key_of(const void *self, const void *state) {
    const Insight *insight = self;
    const Game *game = state;
    uint64_t key = game_hash_essence(game);
    key = hash_add(key, insight->habits.keeps_time ? (uint64_t)(game->turn % TURN_CYCLE) : 0);
    key = hash_add(key, game->gifts && game->is_poised);
    for (int32_t y = 0; y < game->floor.height && memory_matters(game); y++) {
        key = hash_add(key, game->floor.stale.rows[y]);
    }
    return key;
}

static bool has_whole_keys(const void *self) {
    return ((const Insight *)self)->has_whole_keys;
}

static int64_t way_to(Insight *insight, Stage *stage, int32_t goal, const Game *game) {
    Point from = floor_to_level(&game->floor, game->hero.at);
    int32_t cells =
        distances_likely(&stage->distances, goal, chart_keys_held(&stage->chart, game), from);
    if (cells == DISTANCE_NONE) {
        return WAY_UNKNOWN;
    }
    int32_t wait = game->move_waits[insight->habits.leap_slot];
    return (int64_t)WAY_A_TURN * habits_usual_turns(&insight->habits, cells, wait) + cells;
}

static int32_t health_in_all_phases(const Actor *guardian) {
    int32_t health = guardian->health;
    for (Species next = actor_rule(guardian)->becomes; next; next = species_rules[next].becomes) {
        health += species_rules[next].health + PHASE_HEALTH;
    }
    return health;
}

/* Any number of guardians counts for more than any way to an exit. */
static int64_t way_past_guardians(Insight *insight, Stage *stage, const Game *game) {
    const Floor *floor = &game->floor;
    const Chart *chart = &stage->chart;
    int64_t nearest = 2 * WAY_UNKNOWN;
    int64_t health = 0;
    int32_t absent = floor->guardians;
    for (const Actor *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        Point at = floor_to_level(floor, monster->at);
        if (!actor_is(monster, TRAIT_GUARDIAN) || !rect_contains(chart->area, at)) {
            continue;
        }
        absent--;
        health += health_in_all_phases(monster);
        bool is_near = point_distance(monster->at, game->hero.at) <= GUARDIAN_NEARNESS &&
                       plane_has(&game->view.line, monster->at);
        int64_t way = is_near ? 0 : way_to(insight, stage, chart_index(chart, at), game);
        nearest = way < nearest ? way : nearest;
    }
    /* One that the floor has not come to is where it was drawn. */
    for (size_t i = 0; health == 0 && i < chart->guardians.count; i++) {
        Point at = chart->guardians.items[i].at;
        if (!floor_holds(floor, floor_from_level(floor, at))) {
            int64_t way = way_to(insight, stage, chart_index(chart, at), game);
            nearest = way < nearest ? way : nearest;
        }
    }
    return 4 * WAY_UNKNOWN * (floor->guardians + absent) + WAY_A_GUARDIAN_HEALTH * health + nearest;
}

static int64_t way_left(Insight *insight, Stage *stage, const Game *game) {
    if (game->floor.guardians > 0) {
        return way_past_guardians(insight, stage, game);
    }
    bool is_dead_end =
        stage + 1 < insight->stages + insight->count && stage[1].least_turns == TURNS_NEVER;
    int64_t way =
        stage->chart.bells.count > 0 ? way_to(insight, stage, GOAL_BELL, game) : WAY_UNKNOWN;
    if (stage->chart.stairs.count > 0 && !is_dead_end) {
        int64_t by_stairs = way_to(insight, stage, GOAL_STAIRS, game);
        way = by_stairs < way ? by_stairs : way;
    }
    return way;
}

static int32_t strength_of(const Game *game) {
    int32_t strength = 4 * game->hero.health + 12 * __builtin_popcountll(game->gifts) +
                       int_min(game->wax, FULL_WAX) / 32 + 2 * game->is_candle_lit -
                       game->gloom / 4;
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        const Effect *effect = &item_rules[game->pack[slot]].effects[0];
        strength +=
            effect->kind == EFFECT_HEAL ? 3 * effect->amount : 6 * (game->pack[slot] != ITEM_NONE);
    }
    for (int32_t i = 0; i < game->floor.monster_count; i++) {
        const Actor *monster = &game->floor.monsters[i];
        strength -= monster->mood == MOOD_HUNTING ? 2 * monster->health + 2 : 0;
    }
    return strength;
}

static Prospect judge(void *self, const void *state) {
    Insight *insight = self;
    const Game *game = state;
    Stage *stage = &insight->stages[game->depth - 1];
    Point at = floor_to_level(&game->floor, game->hero.at);
    uint64_t niche = hash_point(game->keys, at);
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        niche += hash_scramble(game->pack[slot]);
    }
    return (Prospect){least_turns(insight, stage, chart_keys_held(&stage->chart, game), at,
                                  game->move_waits[insight->habits.leap_slot]),
                      way_left(insight, stage, game), strength_of(game), niche};
}

static int32_t every_action(const void *game, Action actions[EVERY_ACTION_LIMIT]) {
    return legal_actions_all(game, actions);
}

const Oracle rules2_oracle = {open_insight,   close_insight, key_of,
                              has_whole_keys, judge,         every_action};
