#include "rules2/content/heroes.h"

#include <stddef.h>

#include "rules2/content/grounds.h"

/* clang-format off */
const MoveRule move_rules[MOVE_COUNT] = {
    [MOVE_SHOVE] = {{"shove", NULL, ' ', 0, HUE_BRONZE, 0},
        "Throws a monster two cells and calls off its attack. A crash does 2 and staggers.",
        SEEKS_MONSTER, .reach = 1, .cooldown = 3, .effects = {{EFFECT_KNOCK}, {EFFECT_PUSH, 2}}},
    [MOVE_DASH] = {{"dash", NULL, ' ', 0, HUE_BRONZE, 0},
        "Leaps three cells, over any ground but no monster.",
        SEEKS_ROOM, .reach = 3, .cooldown = 4},
    [MOVE_FLARE] = {{"flare", NULL, ' ', 0, HUE_FIRE, 0},
        "Spends wax on a jet of flame: 1 to all on three cells, which then burn.",
        SEEKS_END, .reach = 3, .cooldown = 2, .wax = 10,
        .effects = {{EFFECT_HURT, 1, AREA_LINE}, {EFFECT_LAY, 2, AREA_LINE, 0, GROUND_FIRE}}},
    [MOVE_SEAL] = {{"seal", NULL, ' ', 0, HUE_WAX, 0},
        "Spends wax to stick a monster, up to 3 off in a line, in oil: it reels.",
        SEEKS_MONSTER, .reach = 3, .cooldown = 4, .wax = 6,
        .effects = {{EFFECT_KNOCK}, {EFFECT_STAGGER, 2}, {EFFECT_LAY, 0, AREA_TARGET, 0, GROUND_OIL}}},
    [MOVE_PULL] = {{"pull", NULL, ' ', 0, HUE_WOOD, 0},
        "Drags a monster, up to 5 off in a line, to you, staggered. Rings bells.",
        SEEKS_MONSTER, .reach = 5, .cooldown = 4,
        .effects = {{EFFECT_KNOCK}, {EFFECT_STAGGER, 2}, {EFFECT_PULL}}},
    [MOVE_SWING] = {{"swing", NULL, ' ', 0, HUE_WOOD, 0},
        "Changes places with a monster up to 4 off in a line, for 1; or leaps four cells.",
        SEEKS_EITHER, .reach = 4, .cooldown = 4,
        .effects = {{EFFECT_HURT, 1}, {EFFECT_SWAP}}},
};

const HeroRule hero_rules[HERO_COUNT] = {
    [HERO_RINGER] = {{"ringer", NULL, '@', 0, HUE_BRONZE, 0},
        "Sturdy. Shoves monsters into walls, bells and each other, and dashes clear.",
        .health = 14, .wax = 350, {MOVE_SHOVE, MOVE_DASH}, {ITEM_SALVE, ITEM_KNIFE}},
    [HERO_CHANDLER] = {{"chandler", NULL, '@', 0, HUE_WAX, 0},
        "Spends wax as a weapon, and renders 6 from every kill.",
        .health = 12, .wax = 500, {MOVE_FLARE, MOVE_SEAL}, {ITEM_SALVE, ITEM_OILSKIN},
        .wax_per_kill = 6},
    [HERO_ROPEWALKER] = {{"ropewalker", NULL, '@', 0, HUE_WOOD, 0},
        "Frail. Pulls monsters out of their ranks, swings, and changes places.",
        .health = 10, .wax = 370, {MOVE_PULL, MOVE_SWING}, {ITEM_SALVE, ITEM_CALTROPS}},
};
/* clang-format on */
