#include "rules2/content/gifts.h"

#include <stddef.h>

#include "rules2/content/grounds.h"
#include "rules2/content/items.h"

#define FLAME(name, flags)                                                                         \
    { name, "flame", ' ', 0, HUE_FIRE, flags }
#define BELL(name, flags)                                                                          \
    { name, "bell", ' ', 0, HUE_BRONZE, flags }
#define SHADOW(name, flags)                                                                        \
    { name, "shadow", ' ', 0, HUE_SHADOW, flags }

/* clang-format off */
const GiftRule gift_rules[GIFT_COUNT] = {
    [GIFT_BRAND] = {FLAME("brand", 0), "Your blow on an unhurt monster sets fire under it.",
        FAMILY_FLAME, .trigger = TRIGGER_BLOW, .facts = FACT_UNHURT,
        .effects = {{EFFECT_IGNITE, 2}}},
    [GIFT_SALAMANDER] = {FLAME("salamander", 0),
        "Burning ground cannot hurt you, and a death in fire readies your moves.",
        FAMILY_FLAME, .laws = LAW_FIREPROOF, .trigger = TRIGGER_KILL, .facts = FACT_IN_FIRE,
        .effects = {{EFFECT_READY}}},
    [GIFT_PYRE] = {FLAME("pyre", 0), "What you kill sets fire under the monsters on its four sides.",
        FAMILY_FLAME, .trigger = TRIGGER_KILL, .facts = FACT_HEROS_TURN,
        .effects = {{EFFECT_IGNITE, 1, AREA_CROSS}}},
    [GIFT_CINDERS] = {FLAME("cinders", 0),
        "Your second move sets fire under every monster beside where you stood.",
        FAMILY_FLAME, .trigger = TRIGGER_SECOND_MOVE,
        .effects = {{EFFECT_IGNITE, 1, AREA_ORIGIN, 1}}},
    [GIFT_FLASH] = {FLAME("flash", 0), "Lighting your candle burns 1 more wax, and scorches all within 2 for 1.",
        FAMILY_FLAME, .trigger = TRIGGER_LIGHT, .effects = {{EFFECT_HURT, 1, AREA_HERO, 2}}, .wax = 1},
    [GIFT_RENDERING] = {FLAME("rendering", 0), "Whatever dies in fire leaves a dripping: 1 health and 15 wax.",
        FAMILY_FLAME, .trigger = TRIGGER_KILL, .facts = FACT_IN_FIRE,
        .effects = {{EFFECT_DROP, .what = ITEM_DRIPPING}}},
    [GIFT_BACKDRAFT] = {FLAME("backdraft", 0),
        "Your blow straight after waiting sets fire under its target, and two cells deep behind.",
        FAMILY_FLAME, .trigger = TRIGGER_BLOW, .facts = FACT_POISED,
        .effects = {{EFFECT_IGNITE, 2}, {EFFECT_LAY, 2, AREA_BEYOND, 2, GROUND_FIRE}}},
    [GIFT_SPARKS] = {FLAME("sparks", 0), "Your first move also sets its target on fire.",
        FAMILY_FLAME, .trigger = TRIGGER_FIRST_MOVE, .effects = {{EFFECT_IGNITE, 2}}},
    [GIFT_HEARTH] = {FLAME("hearth", 0), "Each sconce or brazier heals 3, the first time that you light it.",
        FAMILY_FLAME, .trigger = TRIGGER_KINDLE, .facts = FACT_HEROS_TURN,
        .effects = {{EFFECT_HEAL, 3}}},
    [GIFT_SUNRISE] = {FLAME("sunrise", LORE_CROWN),
        "Crown of Flame. Burning ground cannot hurt you, and does double to monsters.",
        FAMILY_FLAME, .laws = LAW_FIREPROOF | LAW_FIERCE_FIRE},

    [GIFT_SWEEP] = {BELL("sweep", 0), "Your blow also does 2 to all beside you.",
        FAMILY_BELL, .trigger = TRIGGER_BLOW,
        .effects = {{EFFECT_HURT, 2, AREA_FLANKS}}},
    [GIFT_RAM] = {BELL("ram", 0), "Your blow on a resting or reeling monster throws it three cells.",
        FAMILY_BELL, .trigger = TRIGGER_BLOW, .facts = FACT_IDLE, .effects = {{EFFECT_PUSH, 3}}},
    [GIFT_THUNDER] = {BELL("thunder", 0),
        "Your second move does 1 to all beside where it leaves you, and staggers them.",
        FAMILY_BELL, .trigger = TRIGGER_SECOND_MOVE,
        .effects = {{EFFECT_HURT, 1, AREA_HERO, 1}, {EFFECT_STAGGER, 2, AREA_HERO, 1}}},
    [GIFT_MOMENTUM] = {BELL("momentum", 0), "Any death in sight readies your moves.",
        FAMILY_BELL, .trigger = TRIGGER_KILL, .effects = {{EFFECT_READY}}},
    [GIFT_CLAPPER] = {BELL("clapper", 0), "A crash rings like a bell: all within 2 of it reel.",
        FAMILY_BELL, .trigger = TRIGGER_CRASH,
        .effects = {{EFFECT_STAGGER, 2, AREA_TARGET, 2}}},
    [GIFT_RIPOSTE] = {BELL("riposte", 0), "A resting or reeling monster counts as unaware: your blow does double.",
        FAMILY_BELL, .laws = LAW_AMBUSH_IDLE},
    [GIFT_POISE] = {BELL("poise", 0), "Your blow straight after waiting does 2 more, and staggers.",
        FAMILY_BELL, .trigger = TRIGGER_BLOW, .facts = FACT_POISED,
        .effects = {{EFFECT_HURT, 2}, {EFFECT_STAGGER, 2}}},
    [GIFT_PEAL] = {BELL("peal", 0), "Whatever is staggered takes 1.",
        FAMILY_BELL, .trigger = TRIGGER_STAGGER, .effects = {{EFFECT_HURT, 1}}},
    [GIFT_RECOIL] = {BELL("recoil", 0), "Whatever lands a plain blow on you is staggered.",
        FAMILY_BELL, .trigger = TRIGGER_STRUCK, .effects = {{EFFECT_STAGGER, 2}}},
    [GIFT_CARILLON] = {BELL("carillon", LORE_CROWN),
        "Crown of Bell. Every death rings, and staggers all within 2 of it.",
        FAMILY_BELL, .trigger = TRIGGER_KILL, .effects = {{EFFECT_STAGGER, 2, AREA_TARGET, 2}}},

    [GIFT_LUNGE] = {SHADOW("lunge", 0), "A step straight up to a monster runs it through for 3.",
        FAMILY_SHADOW, .trigger = TRIGGER_APPROACH, .effects = {{EFFECT_HURT, 3}}},
    [GIFT_SKIRMISH] = {SHADOW("skirmish", 0), "A step along a monster's side cuts it for 2, past any shield.",
        FAMILY_SHADOW, .trigger = TRIGGER_PASS, .effects = {{EFFECT_HURT, 2}}},
    [GIFT_SLIPPERS] = {SHADOW("slippers", 0),
        "You fight and tread in silence: no sleeper stirs, and no monster cries out.",
        FAMILY_SHADOW, .laws = LAW_SILENT},
    [GIFT_OWL] = {SHADOW("owl", 0), "You see 2 cells in the dark.",
        FAMILY_SHADOW, .laws = LAW_NIGHT_EYES},
    [GIFT_VANISH] = {SHADOW("vanish", 0), "Your second move makes every hunter beside where you stood lose you.",
        FAMILY_SHADOW, .trigger = TRIGGER_SECOND_MOVE,
        .effects = {{EFFECT_BAFFLE, 0, AREA_ORIGIN, 1}}},
    [GIFT_CUTTHROAT] = {SHADOW("cutthroat", 0), "Killing an unaware monster heals 1.",
        FAMILY_SHADOW, .trigger = TRIGGER_KILL, .facts = FACT_UNAWARE | FACT_HEROS_TURN,
        .effects = {{EFFECT_HEAL, 1}}},
    [GIFT_MATADOR] = {SHADOW("matador", 0), "Step off a heavy attack, and its maker takes 2.",
        FAMILY_SHADOW, .trigger = TRIGGER_DODGE, .effects = {{EFFECT_HURT, 2}}},
    [GIFT_SHROUD] = {SHADOW("shroud", 0), "With your candle out, a monster's hit of 2 or more does 1 less.",
        FAMILY_SHADOW, .laws = LAW_SHROUD},
    [GIFT_DREAD] = {SHADOW("dread", 0), "With your candle out, a kill does 1 to every monster beside it.",
        FAMILY_SHADOW, .trigger = TRIGGER_KILL, .facts = FACT_DARK | FACT_HEROS_TURN,
        .effects = {{EFFECT_HURT, 1, AREA_TARGET, 1}}},
    [GIFT_ECLIPSE] = {SHADOW("eclipse", LORE_CROWN),
        "Crown of Shadow. Kill an unaware monster, and every hunter within 2 loses you.",
        FAMILY_SHADOW, .trigger = TRIGGER_KILL, .facts = FACT_UNAWARE | FACT_HEROS_TURN,
        .effects = {{EFFECT_BAFFLE, 0, AREA_HERO, 2}}},

    [GIFT_CRUCIBLE] = {{"crucible", "flame and bell", ' ', 0, HUE_GOLD, 0},
        "Whatever is staggered catches fire.",
        FAMILY_FLAME, FAMILY_BELL, .trigger = TRIGGER_STAGGER, .effects = {{EFFECT_IGNITE, 1}}},
    [GIFT_LULLABY] = {{"lullaby", "bell and shadow", ' ', 0, HUE_GOLD, 0},
        "With your candle out, whatever is staggered falls asleep.",
        FAMILY_BELL, FAMILY_SHADOW, .trigger = TRIGGER_STAGGER, .facts = FACT_DARK,
        .effects = {{EFFECT_SLEEP}}},
    [GIFT_DARKLAMP] = {{"darklamp", "shadow and flame", ' ', 0, HUE_GOLD, 0},
        "Your candle shows you only to monsters within 3. It counts as out.",
        FAMILY_SHADOW, FAMILY_FLAME, .laws = LAW_DARKLAMP},
};
/* clang-format on */

const char *family_name(Family family) {
    static const char *const names[FAMILY_COUNT] = {NULL, "flame", "bell", "shadow"};
    return names[family];
}
