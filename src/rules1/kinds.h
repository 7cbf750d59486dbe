/* What there is in the game, and what it is called. The numbers are in rules.c. Recordings store
 * the names and hashes cover the values, so neither ever changes. */
#pragma once

#include "rules/thing.h"

typedef enum {
    TERRAIN_UNSEEN,
    TERRAIN_VOID,
    TERRAIN_WALL,
    TERRAIN_FLOOR, /* from here on, a creature can enter */
    TERRAIN_DOOR,
    TERRAIN_GRASS,
    TERRAIN_STUBBLE,
    TERRAIN_WATER,
    TERRAIN_FIRE,
    TERRAIN_SPIKES,
    TERRAIN_CHASM,
    TERRAIN_STAIRS,
    TERRAIN_BELL,
    TERRAIN_COUNT
} Terrain;

typedef enum {
    SPECIES_NONE,
    SPECIES_PLAYER,
    SPECIES_RAT,
    SPECIES_ARCHER,
    SPECIES_BOAR,
    SPECIES_GARGOYLE,
    SPECIES_SQUIB,
    SPECIES_MAGPIE,
    SPECIES_CANTOR,
    SPECIES_ECHO,
    SPECIES_WARDEN,
    SPECIES_GAFFER,
    SPECIES_LAMPLIGHTER,
    SPECIES_TALLOW,
    SPECIES_THURIFER,
    SPECIES_HUSH,
    SPECIES_SEXTON,
    SPECIES_COUNT
} Species;

typedef enum {
    MOVE_NONE,
    MOVE_SHOVE,
    MOVE_DASH,
    MOVE_COUNT
} Move;

/* Heavy attacks: each is announced a turn before it lands. */
typedef enum {
    ATTACK_NONE,
    ATTACK_ARROW,
    ATTACK_CHARGE,
    ATTACK_SMASH,
    ATTACK_BLAST,
    ATTACK_SONG,
    ATTACK_THRUST,
    ATTACK_GAFF,
    ATTACK_OIL,
    ATTACK_CENSER,
    ATTACK_KNELL,
    ATTACK_COUNT
} Attack;

typedef enum {
    ITEM_NONE,
    ITEM_SALVE,
    ITEM_KNIFE,
    ITEM_FIREPOT,
    ITEM_EYE,
    ITEM_CHART,
    ITEM_HANDBELL,
    ITEM_POPPY,
    ITEM_MIRROR,
    ITEM_SEEDS,
    ITEM_FLASK,
    ITEM_CALTROPS,
    ITEM_HOOK,
    ITEM_CANDLE,
    ITEM_COUNT
} Item;

typedef enum {
    UPGRADE_NONE,
    UPGRADE_LUNGE,
    UPGRADE_SWEEP,
    UPGRADE_SKIRMISH,
    UPGRADE_RAM,
    UPGRADE_WHIRL,
    UPGRADE_MOMENTUM,
    UPGRADE_THUNDER,
    UPGRADE_SALAMANDER,
    UPGRADE_SLIPPERS,
    UPGRADE_POISE,
    UPGRADE_VIGIL,
    UPGRADE_JUGGLER,
    UPGRADE_HEART,
    UPGRADE_RIPOSTE,
    UPGRADE_VAULT,
    UPGRADE_COUNT
} Upgrade;

typedef struct {
    Lore lore;
    const char *text; /* a # stands for the `power` that the rules give it */
} Entry;

const Entry *r1_terrain_entry(Terrain terrain);
const Entry *r1_species_entry(Species species);
const Entry *r1_item_entry(Item item);
const Entry *r1_upgrade_entry(Upgrade upgrade);
/* The name is what the monster is about to do; the text, how the log announces it. */
const Entry *r1_attack_entry(Attack attack);
const Entry *r1_move_entry(Move move);

static inline bool terrain_is_open(Terrain terrain) {
    return terrain >= TERRAIN_FLOOR;
}

static inline bool terrain_is_harmful(Terrain terrain) {
    return terrain == TERRAIN_FIRE || terrain == TERRAIN_SPIKES || terrain == TERRAIN_CHASM;
}

static inline bool terrain_is_way_on(Terrain terrain) {
    return terrain == TERRAIN_STAIRS || terrain == TERRAIN_BELL;
}

static inline bool terrain_is_safe(Terrain terrain) {
    return terrain_is_open(terrain) && !terrain_is_harmful(terrain);
}

static inline bool terrain_is_clear(Terrain terrain) {
    return terrain_is_open(terrain) && terrain != TERRAIN_DOOR && terrain != TERRAIN_GRASS;
}
