#include "rules1/rules1.h"

#include "rules1/atlas.h"
#include "rules1/catalogue.h"
#include "rules1/hints.h"
#include "rules1/legal.h"
#include "rules1/narrate.h"
#include "rules1/perceive.h"
#include "rules1/preview.h"
#include "rules1/travel.h"

static bool start(void *game, const GameSetup *setup, Error *error) {
    return r1_game_start(game, setup, error);
}

static void copy(void *to, const void *from) {
    r1_game_copy(to, from);
}

static void release(void *game) {
    r1_game_free(game);
}

static uint64_t hash(const void *game) {
    return r1_game_hash(game);
}

static Refusal check(const void *game, Action action) {
    return r1_game_check(game, action);
}

static Refusal act(void *game, Action action) {
    return r1_game_act(game, action);
}

static bool travel(const void *game, Travel *journey, Action *step) {
    *step = (Action){.kind = ACTION_MOVE};
    return r1_travel_next(journey, game, &step->direction) == HALT_NONE;
}

static PathResult find_path(const void *game, Point to, Path *path) {
    return r1_travel_path(game, to, path);
}

static const char *const intents[] = {"asleep",   "stirring", "wandering", "hunting", "striking",
                                      "stealing", "fleeing",  "reeling",   "resting", "aiming",
                                      "charging", "smashing", "fizzing",   "singing", "thrusting",
                                      "hooking",  "lobbing",  "swinging",  "tolling", NULL};

const RuleSet r1_rule_set = {
    .version = 1,
    .dungeon_depth = DUNGEON_DEPTH,
    .action_kinds = 1U << ACTION_MOVE | 1U << ACTION_WAIT | 1U << ACTION_HERO_MOVE |
                    1U << ACTION_USE | 1U << ACTION_DESCEND | 1U << ACTION_PLACE |
                    1U << ACTION_GIVE,
    .state_fields = FIELDS_FIGHTING,
    .manners = {.zoom = {1, 1}, .minimap_scale = 1},
    .thing_counts = {[THING_GROUND] = TERRAIN_COUNT - 1,
                     [THING_MONSTER] = SPECIES_COUNT - SPECIES_RAT,
                     [THING_ITEM] = ITEM_COUNT - 1,
                     [THING_GIFT] = UPGRADE_COUNT - 1,
                     [THING_MOVE] = MOVE_COUNT - 1,
                     [THING_HERO] = 1},
    .lore = r1_catalogue_lore,
    .describe = r1_catalogue_describe,
    .intents = intents,
    .primer =
        "Find the stairs `>` and, at the bottom, the Dawn Bell `$`. Nothing in a fight is left "
        "to chance: a heavy attack marks its cells `x` a turn ahead, and a blow on a sleeper "
        "does 3 times as much. Shove monsters into walls, each other, fire `&`, spikes `^` "
        "and chasms `:`. Wounds heal only with salves and stairs.",
    .game_size = sizeof(Game),
    .start = start,
    .copy = copy,
    .release = release,
    .hash = hash,
    .dungeon_map = r1_atlas_map,
    .check = check,
    .act = act,
    .legal_actions = r1_legal_actions,
    .preview = r1_preview,
    .needs_confirming = r1_preview_needs_confirming,
    .travel = travel,
    .find_path = find_path,
    .perceive = r1_perceive,
    .glance = r1_perceive_glance,
    .survey = r1_perceive_area,
    .summarise = r1_perceive_block,
    .events = r1_perceive_events,
    .narrate = r1_narrate,
    .tell_outcome = r1_narrate_outcome,
    .hint = r1_hints_next,
};
