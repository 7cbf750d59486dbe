/* The hero or a monster. Ground, pushes and attacks treat both alike. */
#pragma once

#include "rules2/content/species.h"
#include "rules2/plane.h"

typedef struct {
    Species species; /* SPECIES_NONE once it is dead */
    int32_t serial;
    int32_t partner; /* the serial of its summoner, or of whom it is chained to */
    Point at;
    int32_t health, full_health;

    Mood mood;
    Point goal;    /* where it last saw the hero, or heard a noise */
    int32_t trail; /* turns for which it will still make for its goal */
    int32_t stir;  /* turns that it has slept with the hero near */

    int32_t stagger, rest; /* turns that it will lose */
    int32_t cooldown;
    int32_t next_attack; /* an index into those of its species */
    Attack attack;       /* the one that lands next turn */
    Point aim;           /* of that attack, as an offset */
    Patch marked;        /* its cells */

    int32_t blow;     /* what its plain blow would do, as the player was last shown it */
    bool is_shown;    /* to the player, for the choice of the next action */
    bool is_armed;    /* its plain blow is marked, and lands if the hero stays in reach */
    bool is_steady;   /* it has not had a turn since it was last staggered */
    bool is_fused;    /* it will start to fizz at its next chance */
    bool gave_ground; /* since its last attack */
} Actor;

static inline const SpeciesRule *actor_rule(const Actor *actor) {
    return &species_rules[actor->species];
}

static inline bool actor_is(const Actor *actor, uint32_t traits) {
    return actor_rule(actor)->traits & traits;
}

static inline bool actor_is_alive(const Actor *actor) {
    return actor->species != SPECIES_NONE;
}

static inline bool actor_is_hero(const Actor *actor) {
    return actor->species == SPECIES_HERO;
}

static inline bool actor_is_idle(const Actor *actor) {
    return actor->stagger > 0 || actor->rest > 0;
}

static inline bool actor_threatens(const Actor *actor) {
    return actor->is_armed || actor->attack != ATTACK_NONE;
}

static inline bool actor_marks(const Actor *actor, Point p) {
    return actor->attack != ATTACK_NONE && patch_has(&actor->marked, point_sub(p, actor->at));
}
