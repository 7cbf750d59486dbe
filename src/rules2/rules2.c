#include "rules2/rules2.h"

#include "rules2/check.h"
#include "rules2/content/content.h"
#include "rules2/foresee.h"
#include "rules2/journey.h"
#include "rules2/legal.h"
#include "rules2/lessons.h"
#include "rules2/level/archive.h"
#include "rules2/narrate.h"
#include "rules2/oracle/oracle.h"
#include "rules2/perceive.h"
#include "rules2/plain_survey.h"
#include "rules2/prefetch.h"
#include "rules2/survey.h"
#include "rules2/turn.h"
#include "rules2/wayfind.h"

static void describe(Thing thing, Text *text) {
    text_append(text, content_text(thing));
}

static bool start(void *game, const GameSetup *setup, Error *error) {
    return turn_start(game, setup, error);
}

static void copy(void *to, const void *from) {
    game_copy_near(to, from);
    archive_copy(&((Game *)to)->archive, &((const Game *)from)->archive);
}

static void release(void *game) {
    archive_free(&((Game *)game)->archive);
}

static uint64_t hash(const void *game) {
    return game_hash(game);
}

static Refusal check(const void *game, Action action) {
    return check_action(game, action);
}

static Refusal act(void *game, Action action) {
    return turn_take(game, action);
}

static int32_t list_actions(const void *game, Action actions[LEGAL_ACTION_LIMIT]) {
    return legal_actions(game, actions);
}

static void list_sets(const void *game, ActionSets *sets) {
    legal_sets(game, sets);
}

static void preview(const void *game, Action action, Preview *outcome) {
    foresee_action(game, action, outcome);
}

static bool needs_confirming(const void *game, Action action, Text *question) {
    return foresee_needs_confirming(game, action, question);
}

static bool travel(const void *game, Travel *journey, Action *step) {
    return journey_next(game, journey, step);
}

static PathResult find_path(const void *game, Point to, Path *path) {
    return wayfind_path(game, to, path);
}

static void perceive(const void *game, Percept *percept) {
    perceive_game(game, percept);
}

static Glance glance(const void *self) {
    const Game *game = self;
    return (Glance){game->status, game->turn, game->depth,
                    floor_to_level(&game->floor, game->hero.at)};
}

static void survey(const void *game, Rect area, KnownCell *cells) {
    survey_area(game, area, cells);
}

static void survey_plainly(const void *game, Rect area, CellArrays arrays) {
    plain_survey(game, area, arrays);
}

static void prefetch(const void *game, PrefetchStage stage) {
    prefetch_game(game, stage);
}

static Summary summarise(const void *game, Rect block) {
    return survey_block(game, block);
}

static int32_t list_events(const void *self, Event events[EVENT_LIMIT]) {
    const Game *game = self;
    for (int32_t i = 0; i < game->happening_count; i++) {
        events[i] = game->happenings[i].event;
    }
    return game->happening_count;
}

static Tone narrate(const void *self, int32_t nth_event, Text *text) {
    const Game *game = self;
    return narrate_happening(game, &game->happenings[nth_event], text);
}

static Thing blame(const void *self, int32_t nth_event) {
    Cause cause = ((const Game *)self)->happenings[nth_event].cause;
    if (cause.kind == CAUSE_GROUND || cause.kind == CAUSE_ELEMENT) {
        return (Thing){THING_GROUND, cause.id};
    }
    if (cause.kind == CAUSE_THING) {
        return cause.thing;
    }
    return cause.species ? (Thing){THING_MONSTER, cause.species}
                         : (Thing){THING_GROUND, GROUND_WALL};
}

static void tell_outcome(const void *game, Text *text) {
    narrate_outcome(game, text);
}

static bool hint(const void *game, uint64_t *given, Hint *lesson) {
    return lessons_next(game, given, lesson);
}

const RuleSet rules2_rule_set = {
    .version = 2,
    .dungeon_depth = DUNGEON_FLOORS,
    .action_kinds = (1U << ACTION_KIND_COUNT) - 1,
    .state_fields = FIELDS_FIGHTING | FIELDS_CANDLE,
    .manners = {.zoom = {2, 1},
                .minimap_scale = 4,
                .has_pack_keys = true,
                .has_menu = true,
                .drops_keys = true,
                .has_light = true},
    .thing_counts = {[THING_GROUND] = GROUND_COUNT - 1,
                     [THING_MONSTER] = SPECIES_COUNT - 1,
                     [THING_ITEM] = ITEM_COUNT - 1,
                     [THING_GIFT] = GIFT_COUNT - 1,
                     [THING_MOVE] = MOVE_COUNT - 1,
                     [THING_HERO] = HERO_COUNT - 1,
                     [THING_BIOME] = BIOME_COUNT - 1,
                     [THING_HOUR] = HOUR_COUNT - 1},
    .lore = content_lore,
    .describe = describe,
    .intents = perceive_intents,
    .primer = "Go down six floors, kill the Sexton and ring the Dawn Bell `$`. Nothing is left to "
              "chance, and nothing hurts that was not marked. One candle must last the whole way. "
              "Noise wakes sleepers and draws them to it; a struck bell `A` staggers all near it.",
    .quest_catalogue = &content_catalogue,
    .oracle = &rules2_oracle,
    .game_size = sizeof(Game),
    .start = start,
    .copy = copy,
    .release = release,
    .hash = hash,
    .check = check,
    .act = act,
    .legal_actions = list_actions,
    .legal_sets = list_sets,
    .preview = preview,
    .needs_confirming = needs_confirming,
    .travel = travel,
    .find_path = find_path,
    .perceive = perceive,
    .glance = glance,
    .survey = survey,
    .survey_plainly = survey_plainly,
    .prefetch = prefetch,
    .summarise = summarise,
    .events = list_events,
    .narrate = narrate,
    .blame = blame,
    .tell_outcome = tell_outcome,
    .hint = hint,
};
