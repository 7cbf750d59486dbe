#include "api/actions.h"

#include <stdlib.h>

#include "base/memory.h"
#include "session/things.h"

#define NO_NUMBER (-1)

static void add_directions(Names *names, const char *verb) {
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
        names_add(names, "%s %s", verb, direction_name(direction));
    }
}

static void add_things(Names *names, const char *verb, const RuleSet *rules, ThingKind kind) {
    for (int32_t id = 1; id <= rules->thing_counts[kind]; id++) {
        names_add(names, "%s %s", verb, things_name(rules, kind, id));
    }
}

static void add_uses(Names *names, const RuleSet *rules, int32_t item) {
    const char *name = things_name(rules, THING_ITEM, item);
    if (!things_is_aimed(rules, item)) {
        names_add(names, "use %s", name);
        return;
    }
    for (int32_t i = 0; i < AIMED_MONSTERS; i++) {
        names_add(names, "use %s monster%d", name, i);
    }
    for (int32_t i = 0; i < AIMED_FIXTURES; i++) {
        names_add(names, "use %s fixture%d", name, i);
    }
}

/* The commonest come first, so that a learner can keep to the first few. */
void actions_number(Session *session, Numbering *numbering, Names *names) {
    const RuleSet *rules = session->rules;
    const Percept *percept = session_percept(session);
    int32_t *first = numbering->first;
    add_directions(names, "move");
    first[ACTION_WAIT] = names_add(names, "wait");
    first[ACTION_HERO_MOVE] = names->count;
    for (int32_t slot = 0; slot < percept->move_count; slot++) {
        numbering->moves[slot] = percept->moves[slot].move;
        add_directions(names, things_name(rules, THING_MOVE, numbering->moves[slot]));
    }
    if (things_has_action(rules, ACTION_SNUFF)) {
        first[ACTION_SNUFF] = names_add(names, "snuff");
        first[ACTION_LIGHT] = names_add(names, "light");
    }
    first[ACTION_DESCEND] = names_add(names, "descend");
    numbering->first_choice = names->count;
    add_things(names, "choose", rules, THING_GIFT);
    if (things_has_action(rules, ACTION_SWAP)) {
        first[ACTION_SWAP] = names->count;
        add_things(names, "swap", rules, THING_ITEM);
    }
    numbering->first_use = memory_new((size_t)rules->thing_counts[THING_ITEM] + 1, sizeof(int32_t));
    for (int32_t item = 1; item <= rules->thing_counts[THING_ITEM]; item++) {
        numbering->first_use[item] = names->count;
        add_uses(names, rules, item);
    }
}

void actions_free(Numbering *numbering) {
    free(numbering->first_use);
}

static bool is_aimed(const Session *session, const Action *action) {
    return action->kind == ACTION_USE && things_is_aimed(session->rules, action->thing.id);
}

static int32_t find_fixture(const Options *options, Point at) {
    for (int32_t i = 0; i < options->fixture_count; i++) {
        if (point_equal(options->fixtures[i], at)) {
            return i;
        }
    }
    return NO_NUMBER;
}

static void note_fixture(Options *options, Point player, Point at) {
    int32_t place = options->fixture_count;
    while (place > 0 &&
           point_distance(options->fixtures[place - 1], player) > point_distance(at, player)) {
        place--;
    }
    if (place == AIMED_FIXTURES || find_fixture(options, at) != NO_NUMBER) {
        return;
    }
    options->fixture_count = int_min(options->fixture_count + 1, AIMED_FIXTURES);
    for (int32_t i = options->fixture_count - 1; i > place; i--) {
        options->fixtures[i] = options->fixtures[i - 1];
    }
    options->fixtures[place] = at;
}

static int32_t number_aim(int32_t first, const Percept *percept, const Options *options, Point at) {
    const Sighting *monster = percept_monster_at(percept, at);
    if (monster) {
        int32_t nth = (int32_t)(monster - percept->monsters);
        return nth < AIMED_MONSTERS ? first + nth : NO_NUMBER;
    }
    int32_t nth = find_fixture(options, at);
    return nth == NO_NUMBER ? NO_NUMBER : first + AIMED_MONSTERS + nth;
}

static int32_t number(const Numbering *numbering, Session *session, const Options *options,
                      const Action *action) {
    int32_t first = numbering->first[action->kind];
    int32_t id = action->thing.id;
    switch (action->kind) {
    case ACTION_MOVE:
        return (int32_t)action->direction;
    case ACTION_HERO_MOVE:
        return first + (id == numbering->moves[0] ? 0 : DIR_COUNT) + (int32_t)action->direction;
    case ACTION_DESCEND:
    case ACTION_TAKE:
        return id == 0 ? first : numbering->first_choice + id - 1;
    case ACTION_SWAP:
        return first + id - 1;
    case ACTION_USE:
        first = numbering->first_use[id];
        return is_aimed(session, action)
                   ? number_aim(first, session_percept(session), options, action->target)
                   : first;
    default:
        return first;
    }
}

void actions_list(const Numbering *numbering, Session *session, Options *options) {
    int32_t listed = session_legal_actions(session, options->actions);
    options->fixture_count = 0;
    for (int32_t i = 0; i < listed; i++) {
        const Action *action = &options->actions[i];
        if (is_aimed(session, action) &&
            !percept_monster_at(session_percept(session), action->target)) {
            note_fixture(options, session->now.at, action->target);
        }
    }
    int32_t count = 0;
    for (int32_t i = 0; i < listed; i++) {
        int32_t found = number(numbering, session, options, &options->actions[i]);
        if (found == NO_NUMBER) {
            continue;
        }
        if (count < i) {
            options->actions[count] = options->actions[i];
        }
        options->numbers[count++] = found;
    }
    options->count = count;
}
