#include "session/things.h"

#include <strings.h>

int32_t things_find(const RuleSet *rules, ThingKind kind, const char *name) {
    for (int32_t id = 1; id <= rules->thing_counts[kind]; id++) {
        if (strcasecmp(things_name(rules, kind, id), name) == 0) {
            return id;
        }
    }
    return 0;
}

void things_describe(const RuleSet *rules, Thing thing, Text *text) {
    if (rules->describe) {
        rules->describe(thing, text);
    }
}

static bool is_a(const RuleSet *rules, Thing thing, ThingKind kind) {
    return thing.kind == kind && thing.id >= 1 && thing.id <= rules->thing_counts[kind];
}

static bool can_be_set_up(const RuleSet *rules, Thing thing) {
    return (is_a(rules, thing, THING_GROUND) || is_a(rules, thing, THING_MONSTER) ||
            is_a(rules, thing, THING_ITEM) || is_a(rules, thing, THING_GIFT)) &&
           !(rules->lore(thing)->flags & LORE_INTERNAL);
}

static bool has_valid_thing(const RuleSet *rules, const Action *action) {
    switch (action->kind) {
    case ACTION_HERO_MOVE:
        return is_a(rules, action->thing, THING_MOVE);
    case ACTION_USE:
    case ACTION_SWAP:
        return is_a(rules, action->thing, THING_ITEM);
    case ACTION_DESCEND:
    case ACTION_TAKE:
        return action->thing.id == 0 || is_a(rules, action->thing, THING_GIFT);
    case ACTION_PLACE:
    case ACTION_GIVE:
        return can_be_set_up(rules, action->thing);
    default:
        return true;
    }
}

static void clear_unused(const RuleSet *rules, Action *action) {
    ActionKind kind = action->kind;
    if (kind == ACTION_MOVE || kind == ACTION_WAIT || kind == ACTION_SNUFF ||
        kind == ACTION_LIGHT) {
        action->thing = (Thing){0};
    }
    if (kind != ACTION_MOVE && kind != ACTION_HERO_MOVE) {
        action->direction = DIR_N;
    }
    if (kind != ACTION_PLACE && !(kind == ACTION_USE && things_is_aimed(rules, action->thing.id))) {
        action->target = (Point){0, 0};
    }
    if (kind != ACTION_PLACE || action->thing.kind != THING_MONSTER) {
        action->mood = MOOD_ASLEEP;
    }
}

bool things_vet_action(const RuleSet *rules, Action *action) {
    if ((uint32_t)action->kind >= ACTION_KIND_COUNT || !things_has_action(rules, action->kind) ||
        !has_valid_thing(rules, action)) {
        return false;
    }
    clear_unused(rules, action);
    return (uint32_t)action->direction < DIR_COUNT && (uint32_t)action->mood < MOOD_COUNT &&
           point_is_within_limit(action->target);
}
