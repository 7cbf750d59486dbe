/* Gifts. Each lays down a law, or answers something that happens with effects of its own. */
#pragma once

#include "rules/thing.h"
#include "rules2/content/effects.h"

#define GIFTS_FOR_CROWN 3

typedef enum {
    FAMILY_NONE,
    FAMILY_FLAME,
    FAMILY_BELL,
    FAMILY_SHADOW,
    FAMILY_COUNT
} Family;

typedef enum {
    GIFT_NONE,
    GIFT_BRAND,
    GIFT_SALAMANDER,
    GIFT_PYRE,
    GIFT_CINDERS,
    GIFT_FLASH,
    GIFT_RENDERING,
    GIFT_BACKDRAFT,
    GIFT_SPARKS,
    GIFT_HEARTH,
    GIFT_SUNRISE,
    GIFT_SWEEP,
    GIFT_RAM,
    GIFT_THUNDER,
    GIFT_MOMENTUM,
    GIFT_CLAPPER,
    GIFT_RIPOSTE,
    GIFT_POISE,
    GIFT_PEAL,
    GIFT_RECOIL,
    GIFT_CARILLON,
    GIFT_LUNGE,
    GIFT_SKIRMISH,
    GIFT_SLIPPERS,
    GIFT_OWL,
    GIFT_VANISH,
    GIFT_CUTTHROAT,
    GIFT_MATADOR,
    GIFT_SHROUD,
    GIFT_DREAD,
    GIFT_ECLIPSE,
    GIFT_CRUCIBLE,
    GIFT_LULLABY,
    GIFT_DARKLAMP,
    GIFT_COUNT
} Gift;

typedef enum {
    TRIGGER_NONE,
    TRIGGER_BLOW,    /* the hero's has landed on the target */
    TRIGGER_KILL,    /* the target has died in sight */
    TRIGGER_CRASH,   /* of the target */
    TRIGGER_STAGGER, /* of the target */
    TRIGGER_FIRST_MOVE,
    TRIGGER_SECOND_MOVE,
    TRIGGER_APPROACH, /* a step has led straight to the target */
    TRIGGER_PASS,     /* a step has gone along the target's side */
    TRIGGER_STRUCK,   /* by the target's plain blow */
    TRIGGER_DODGE,    /* the hero has stepped off the target's heavy attack */
    TRIGGER_LIGHT,
    TRIGGER_KINDLE, /* a sconce or brazier has been lit */
    TRIGGER_COUNT
} Trigger;

/* What is so when a trigger comes. */
typedef enum {
    FACT_DARK = 1 << 0,    /* the hero's candle is out */
    FACT_POISED = 1 << 1,  /* the hero waited last turn */
    FACT_UNAWARE = 1 << 2, /* the target counts as ambushed */
    FACT_IDLE = 1 << 3,    /* it rests or reels */
    FACT_UNHURT = 1 << 4,
    FACT_IN_FIRE = 1 << 5,
    FACT_HEROS_TURN = 1 << 6
} Fact;

typedef enum {
    LAW_FIREPROOF = 1 << 0,
    LAW_FIERCE_FIRE = 1 << 1, /* it does double to monsters */
    LAW_SILENT = 1 << 2,      /* steps, blows and cries; sleepers do not stir */
    LAW_NIGHT_EYES = 1 << 3,  /* sight in the dark */
    LAW_SHROUD = 1 << 4,      /* in the dark a monster does 1 less, but at least 1 */
    LAW_DARKLAMP = 1 << 5,    /* the candle shows the hero only nearby, who counts as in the dark */
    LAW_AMBUSH_IDLE = 1 << 6  /* a resting or reeling monster counts as unaware */
} Law;

typedef struct {
    Lore lore;
    const char *text;
    Family family, second_family; /* it is offered only to whoever has a gift of both */
    uint32_t laws;
    Trigger trigger;
    uint32_t facts; /* all must be so */
    Effect effects[EFFECT_LIMIT];
    int32_t wax; /* that they burn */
} GiftRule;

extern const GiftRule gift_rules[GIFT_COUNT];

/* "flame", "bell" or "shadow"; NULL for none. */
const char *family_name(Family family);
