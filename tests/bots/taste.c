#include "bots/taste.h"

#define CROWN_WORTH 14

/* Roughly the points of wins that each adds; docs/balance.md measures them. */
static const int32_t gift_worths[GIFT_COUNT] = {
    [GIFT_BRAND] = 10,    [GIFT_SALAMANDER] = 7, [GIFT_PYRE] = 17,     [GIFT_CINDERS] = 15,
    [GIFT_FLASH] = 10,    [GIFT_RENDERING] = 12, [GIFT_BACKDRAFT] = 7, [GIFT_SPARKS] = 14,
    [GIFT_HEARTH] = 8,    [GIFT_SWEEP] = 16,     [GIFT_RAM] = 15,      [GIFT_THUNDER] = 7,
    [GIFT_MOMENTUM] = 16, [GIFT_CLAPPER] = 13,   [GIFT_RIPOSTE] = 12,  [GIFT_POISE] = 13,
    [GIFT_PEAL] = 14,     [GIFT_RECOIL] = 6,     [GIFT_LUNGE] = 18,    [GIFT_SKIRMISH] = 16,
    [GIFT_SLIPPERS] = 12, [GIFT_OWL] = 16,       [GIFT_VANISH] = 13,   [GIFT_CUTTHROAT] = 12,
    [GIFT_MATADOR] = 15,  [GIFT_SHROUD] = 16,    [GIFT_DREAD] = 12,    [GIFT_CRUCIBLE] = 20,
    [GIFT_LULLABY] = 16,  [GIFT_DARKLAMP] = 14};

int32_t taste_item(Item item) {
    if (item == ITEM_NONE) {
        return 0;
    }
    return item == ITEM_SALVE ? 4 * HEALTH_WORTH + HEALTH_WORTH / 2 : HEALTH_WORTH;
}

static int32_t count_held(const Game *game, Family family) {
    int32_t count = 0;
    for (uint64_t gifts = game->gifts; gifts && family != FAMILY_NONE;) {
        const GiftRule *rule = &gift_rules[row_take(&gifts)];
        count += rule->family == family && !rule->second_family;
    }
    return count;
}

static int32_t towards_crown(const Game *game, Family family) {
    int32_t held = count_held(game, family);
    return held < GIFTS_FOR_CROWN ? CROWN_WORTH * held / GIFTS_FOR_CROWN : 0;
}

int32_t taste_gift(const Game *game, Gift gift) {
    const GiftRule *rule = &gift_rules[gift];
    return gift_worths[gift] + (rule->second_family ? 0 : towards_crown(game, rule->family));
}

int32_t taste_family(const Game *game, Family family) {
    int32_t total = 0;
    int32_t count = 0;
    for (Gift gift = 1; gift < GIFT_COUNT; gift++) {
        const GiftRule *rule = &gift_rules[gift];
        if (rule->family == family && !(rule->lore.flags & LORE_CROWN) &&
            !game_has_gift(game, gift)) {
            total += taste_gift(game, gift);
            count++;
        }
    }
    return count > 0 ? 10 * total / count : 0;
}
