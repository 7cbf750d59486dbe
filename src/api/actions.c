#include "api/actions.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "session/things.h"

#define NONE (-1)

typedef struct {
    const RuleSet *rules;
    Numbering *numbering;
    Names *names;
} Roll;

/* Of the name that was last added. */
static void define(Roll roll, Action action, int32_t aim) {
    if (roll.names->count > NUMBER_LIMIT) {
        __builtin_trap(); /* a new rule set has outgrown NUMBER_WORDS */
    }
    roll.numbering->meanings[roll.names->count - 1] = (Meaning){action, aim};
}

static void add_verb(Roll roll, const char *verb, Action action) {
    roll.numbering->first[action.kind] = names_add(roll.names, "%s", verb);
    define(roll, action, NONE);
}

static void add_directions(Roll roll, const char *verb, Action action) {
    for (action.direction = DIR_N; action.direction < DIR_COUNT; action.direction++) {
        names_add(roll.names, "%s %s", verb, direction_name(action.direction));
        define(roll, action, NONE);
    }
}

static void add_things(Roll roll, const char *verb, ActionKind action, ThingKind kind) {
    for (int32_t id = 1; id <= roll.rules->thing_counts[kind]; id++) {
        names_add(roll.names, "%s %s", verb, things_name(roll.rules, kind, id));
        define(roll, (Action){action, .thing = {kind, id}}, NONE);
    }
}

static void add_uses(Roll roll, int32_t item) {
    const char *name = things_name(roll.rules, THING_ITEM, item);
    Action use = {ACTION_USE, .thing = {THING_ITEM, item}};
    if (!things_is_aimed(roll.rules, item)) {
        names_add(roll.names, "use %s", name);
        define(roll, use, NONE);
        return;
    }
    for (int32_t i = 0; i < AIMED_MONSTERS; i++) {
        names_add(roll.names, "use %s monster%d", name, i);
        define(roll, use, i);
    }
    for (int32_t i = 0; i < AIMED_FIXTURES; i++) {
        names_add(roll.names, "use %s fixture%d", name, i);
        define(roll, use, AIMED_MONSTERS + i);
    }
}

/* The commonest come first, so that a learner can keep to the first few. */
void actions_number(Session *session, Numbering *numbering, Names *names) {
    const RuleSet *rules = session->rules;
    const Percept *percept = session_percept(session);
    Roll roll = {rules, numbering, names};
    add_directions(roll, "move", (Action){.kind = ACTION_MOVE});
    add_verb(roll, "wait", (Action){.kind = ACTION_WAIT});
    numbering->first[ACTION_HERO_MOVE] = names->count;
    for (int32_t slot = 0; slot < percept->move_count; slot++) {
        Thing move = {THING_MOVE, percept->moves[slot].move};
        add_directions(roll, rules->lore(move)->name, (Action){ACTION_HERO_MOVE, .thing = move});
    }
    if (things_has_action(rules, ACTION_SNUFF)) {
        add_verb(roll, "snuff", (Action){.kind = ACTION_SNUFF});
        add_verb(roll, "light", (Action){.kind = ACTION_LIGHT});
    }
    add_verb(roll, "descend", (Action){ACTION_DESCEND, .thing = {THING_GIFT, 0}});
    numbering->first_choice = names->count;
    add_things(roll, "choose", ACTION_TAKE, THING_GIFT);
    if (things_has_action(rules, ACTION_SWAP)) {
        numbering->first[ACTION_SWAP] = names->count;
        add_things(roll, "swap", ACTION_SWAP, THING_ITEM);
    }
    numbering->first_use = memory_new((size_t)rules->thing_counts[THING_ITEM] + 1, sizeof(int32_t));
    for (int32_t item = 1; item <= rules->thing_counts[THING_ITEM]; item++) {
        numbering->first_use[item] = names->count;
        add_uses(roll, item);
    }
}

void actions_free(Numbering *numbering) {
    free(numbering->first_use);
}

static bool is_aimed(const Numbering *numbering, const Action *action) {
    return action->kind == ACTION_USE &&
           numbering->meanings[numbering->first_use[action->thing.id]].aim != NONE;
}

static int32_t find_fixture(const Options *options, Point at) {
    for (int32_t aim = AIMED_MONSTERS; aim < AIMED_MONSTERS + options->fixture_count; aim++) {
        if (point_equal(options->aims[aim], at)) {
            return aim;
        }
    }
    return NONE;
}

static void note_fixture(Options *options, Point player, Point at) {
    Point *fixtures = &options->aims[AIMED_MONSTERS];
    int32_t place = options->fixture_count;
    while (place > 0 && point_distance(fixtures[place - 1], player) > point_distance(at, player)) {
        place--;
    }
    if (place == AIMED_FIXTURES || find_fixture(options, at) != NONE) {
        return;
    }
    options->fixture_count = int_min(options->fixture_count + 1, AIMED_FIXTURES);
    for (int32_t i = options->fixture_count - 1; i > place; i--) {
        fixtures[i] = fixtures[i - 1];
    }
    fixtures[place] = at;
}

static int32_t find_aim(const Percept *percept, const Options *options, Point at) {
    const Sighting *monster = percept_monster_at(percept, at);
    if (!monster) {
        return find_fixture(options, at);
    }
    return monster - percept->monsters < AIMED_MONSTERS ? (int32_t)(monster - percept->monsters)
                                                        : NONE;
}

static void allow(Options *options, int32_t number) {
    options->numbers[number / WORD_BITS] |= UINT64_C(1) << number % WORD_BITS;
}

static void allow_aimed(const Numbering *numbering, const Percept *percept, const ActionSets *sets,
                        Options *options) {
    const Action *end = sets->others + sets->other_count;
    for (const Action *action = sets->others; action < end; action++) {
        if (is_aimed(numbering, action) && !percept_monster_at(percept, action->target)) {
            note_fixture(options, percept->at, action->target);
        }
    }
    for (const Action *action = sets->others; action < end; action++) {
        int32_t aim =
            is_aimed(numbering, action) ? find_aim(percept, options, action->target) : NONE;
        if (aim != NONE) {
            options->aims[aim] = action->target;
            allow(options, numbering->first_use[action->thing.id] + aim);
        }
    }
}

static int32_t number_of(const Numbering *numbering, const Action *action) {
    int32_t first = numbering->first[action->kind];
    int32_t id = action->thing.id;
    switch (action->kind) {
    case ACTION_MOVE:
        return (int32_t)action->direction;
    case ACTION_HERO_MOVE:
        return first + (id == numbering->meanings[first].action.thing.id ? 0 : DIR_COUNT) +
               (int32_t)action->direction;
    case ACTION_DESCEND:
    case ACTION_TAKE:
        return id == 0 ? first : numbering->first_choice + id - 1;
    case ACTION_SWAP:
        return first + id - 1;
    case ACTION_USE:
        return numbering->first_use[id];
    default:
        return first;
    }
}

void actions_list(const Numbering *numbering, Session *session, const Percept *percept,
                  Options *options) {
    ActionSets sets;
    if (session->rules->legal_sets) {
        session->rules->legal_sets(session->game, &sets);
    } else {
        sets.headings = (Headings){0};
        sets.other_count = session->rules->legal_actions(session->game, sets.others);
    }
    uint64_t moves = sets.headings.moves[0] | sets.headings.moves[1] << DIR_COUNT;
    memset(options, 0, offsetof(Options, aims));
    options->numbers[0] = sets.headings.steps | moves << numbering->first[ACTION_HERO_MOVE];
    bool has_aimed = false;
    for (const Action *action = sets.others; action < sets.others + sets.other_count; action++) {
        if (action->kind == ACTION_DESCEND || action->kind == ACTION_TAKE) {
            options->choosing = action->kind;
        }
        if (is_aimed(numbering, action)) {
            has_aimed = true;
        } else {
            allow(options, number_of(numbering, action));
        }
    }
    if (has_aimed) {
        allow_aimed(numbering, percept ? percept : session_percept(session), &sets, options);
    }
}

Action actions_resolve(const Meaning *meaning, const Options *options) {
    Action action = meaning->action;
    if (meaning->aim == NONE) {
        action.kind = options->choosing;
    } else {
        action.target = options->aims[meaning->aim];
    }
    return action;
}
