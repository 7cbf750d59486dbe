/* The monsters. */
#pragma once

#include "rules/thing.h"
#include "rules2/content/attacks.h"

#define SPECIES_ATTACKS 3

typedef enum {
    SPECIES_NONE,
    SPECIES_RAT,
    SPECIES_ARCHER,
    SPECIES_BOAR,
    SPECIES_SQUIB,
    SPECIES_CRIER,
    SPECIES_WARDEN,
    SPECIES_FENCER,
    SPECIES_HOUND,
    SPECIES_EEL,
    SPECIES_GAFFER,
    SPECIES_DOUSER,
    SPECIES_LEECH,
    SPECIES_TALLOW,
    SPECIES_LAMPLIGHTER,
    SPECIES_MOTH,
    SPECIES_WICK,
    SPECIES_MOURNER,
    SPECIES_VERGER,
    SPECIES_CANTOR,
    SPECIES_ECHO,
    SPECIES_SKELETON,
    SPECIES_GARGOYLE,
    SPECIES_CONVICT,
    SPECIES_THURIFER,
    SPECIES_BELLOWS,
    SPECIES_ZEALOT,
    SPECIES_STOKER,
    SPECIES_WATCHMAN,
    SPECIES_HUSH,
    SPECIES_BEADLE,
    SPECIES_DOWAGER,
    SPECIES_FOUNDER,
    SPECIES_SEXTON,
    SPECIES_SEXTON_ABLAZE,
    SPECIES_SEXTON_UNLIT,
    SPECIES_COUNT,
    SPECIES_HERO = SPECIES_COUNT /* has a row, so that the mechanisms need not ask */
} Species;

typedef enum {
    TRAIT_SHY = 1 << 0,          /* backs off once between attacks */
    TRAIT_SLOW = 1 << 1,         /* steps every other turn */
    TRAIT_FAST = 1 << 2,         /* steps twice a turn */
    TRAIT_HEAVY = 1 << 3,        /* is thrown one cell at most, and never falls */
    TRAIT_FLIES = 1 << 4,        /* over chasms and currents, touching no ground */
    TRAIT_SWIMS = 1 << 5,        /* keeps to water, and is hurt out of it */
    TRAIT_BURNS = 1 << 6,        /* gives light; fire does not hurt it, and water does */
    TRAIT_MELTS = 1 << 7,        /* fire hurts it double */
    TRAIT_VOLATILE = 1 << 8,     /* any hurt lights its fuse, and water kills it */
    TRAIT_SPLITS = 1 << 9,       /* under a blow */
    TRAIT_SHIELDED = 1 << 10,    /* against blows, unless it is idle or unaware */
    TRAIT_COVERS = 1 << 11,      /* lends its shield to those beside it */
    TRAIT_BLIND = 1 << 12,       /* hunts what it hears */
    TRAIT_SEEKS_FLAME = 1 << 13, /* sees nothing but a lit candle */
    TRAIT_FEARS_LIGHT = 1 << 14, /* while it is lit it takes no step, and its blow does 1 */
    TRAIT_RELENTLESS = 1 << 15,  /* always knows where the hero is */
    TRAIT_CHAINED = 1 << 16,     /* comes in pairs */
    TRAIT_FEEDS = 1 << 17,       /* its blow heals it */
    TRAIT_FADES = 1 << 18,       /* when whatever summoned it dies */
    TRAIT_SHROUDED = 1 << 19,    /* takes 1 at most from anything, away from a lamp's light */
    TRAIT_GUARDIAN = 1 << 20,    /* the way on is chained while it lives */
    TRAIT_PLATED = 1 << 21,      /* takes 1 at most from a blow, unless it is idle or unaware */
    TRAIT_STOLID = 1 << 22,      /* is never staggered */
    TRAIT_WATCHFUL = 1 << 23     /* sees in the dark, and is never caught unaware */
} Trait;

typedef struct {
    Lore lore;
    const char *text;
    int32_t health;
    int32_t blow; /* needs no wind-up; 0 if it has none */
    int32_t cost; /* in a room's budget */
    uint32_t traits;
    Attack attacks[SPECIES_ATTACKS]; /* it takes them in turn, as far as they fit */
    int32_t trail;                   /* the ground that it leaves behind */
    int32_t thirst;                  /* wax that its blow drinks */
    int32_t wax;                     /* that its death yields */
    int32_t brood;                   /* how many it can have summoned at once */
    Species becomes;                 /* in place of dying */
    const char *entrance;            /* said when something becomes it */
    Effect death[EFFECT_LIMIT];
} SpeciesRule;

extern const SpeciesRule species_rules[SPECIES_COUNT + 1];
