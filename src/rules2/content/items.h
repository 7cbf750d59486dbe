/* What can be picked up. */
#pragma once

#include "rules/thing.h"
#include "rules2/content/effects.h"

#define THROW_DISTANCE 6

typedef enum {
    ITEM_NONE,
    ITEM_SALVE,
    ITEM_KNIFE,
    ITEM_FIREPOT,
    ITEM_OILSKIN,
    ITEM_FLASK,
    ITEM_HANDBELL,
    ITEM_RATTLE,
    ITEM_POPPY,
    ITEM_HOOK,
    ITEM_MIRROR,
    ITEM_INCENSE,
    ITEM_PETARD,
    ITEM_CALTROPS,
    ITEM_LANTERN,
    ITEM_TAPER,
    ITEM_DRIPPING,
    ITEM_KEY,
    ITEM_COUNT
} Item;

typedef struct {
    Lore lore;
    const char *text;
    int32_t frequency;
    bool needs_monster; /* at its target */
    bool is_instant;    /* it is used as it is picked up, and so takes no room */
    Effect effects[EFFECT_LIMIT];
} ItemRule;

extern const ItemRule item_rules[ITEM_COUNT];

static inline bool item_is_aimed(int32_t item) {
    return item_rules[item].lore.flags & LORE_AIMED;
}
