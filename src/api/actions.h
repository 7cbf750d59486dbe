/* The numbered actions. A number means one thing in every game: it names an item or a gift, not a
 * slot, so that a learner need not first look up what the slot holds. */
#pragma once

#include "api/names.h"
#include "session/session.h"

/* An aimed item has a number for each of the nearest monsters, then for each of the nearest other
 * things worth aiming at. */
#define AIMED_MONSTERS 8
#define AIMED_FIXTURES 4

#define NUMBER_WORDS 4
#define NUMBER_LIMIT (NUMBER_WORDS * 64 - 1)

/* What a number stands for, but for what changes from moment to moment. */
typedef struct {
    Action action;
    int32_t aim; /* of an aimed item: its place in an Options' `aims`; else -1 */
} Meaning;

typedef struct {
    /* Where each kind of action begins. */
    int32_t first[ACTION_KIND_COUNT];
    int32_t *first_use; /* by item */
    int32_t first_choice;
    Meaning meanings[NUMBER_LIMIT];
} Numbering;

/* What can be done at one moment. */
typedef struct {
    uint64_t numbers[NUMBER_WORDS]; /* a bit for each */
    ActionKind choosing;            /* how a gift would be taken here */
    int32_t fixture_count;
    Point aims[AIMED_MONSTERS + AIMED_FIXTURES]; /* each kind nearest first */
} Options;

/* For the session's rule set and hero. */
void actions_number(Session *session, Numbering *numbering, Names *names);
void actions_free(Numbering *numbering);
/* `percept` is the session's at this moment, or NULL to have it asked for if need be. The rule set
 * may allocate. */
void actions_list(const Numbering *numbering, Session *session, const Percept *percept,
                  Options *options);

static inline bool actions_allow(const Options *options, int32_t number) {
    return options->numbers[number / 64] >> number % 64 & 1;
}

/* Whether the number stands for the same action at every moment. */
static inline bool actions_is_fixed(const Meaning *meaning) {
    return meaning->aim < 0 && meaning->action.kind != ACTION_TAKE;
}

/* What any other stands for at this one. */
Action actions_resolve(const Meaning *meaning, const Options *options);
