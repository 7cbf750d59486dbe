/* The numbered actions. A number means one thing in every game: it names an item or a gift, not a
 * slot, so that a learner need not first look up what the slot holds. */
#pragma once

#include "api/names.h"
#include "session/session.h"

/* An aimed item has a number for each of the nearest monsters, then for each of the nearest other
 * things worth aiming at. */
#define AIMED_MONSTERS 8
#define AIMED_FIXTURES 4

/* Where each kind of action begins. */
typedef struct {
    int32_t first[ACTION_KIND_COUNT];
    int32_t *first_use; /* by item */
    int32_t first_choice;
    int32_t moves[HERO_MOVES]; /* the hero's */
} Numbering;

/* What can be done at one moment. */
typedef struct {
    int32_t count, fixture_count;
    Point fixtures[AIMED_FIXTURES]; /* nearest first */
    int32_t numbers[LEGAL_ACTION_LIMIT];
    Action actions[LEGAL_ACTION_LIMIT];
} Options;

/* For the session's rule set and hero. */
void actions_number(Session *session, Numbering *numbering, Names *names);
void actions_free(Numbering *numbering);
void actions_list(const Numbering *numbering, Session *session, Options *options);
