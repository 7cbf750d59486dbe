/* The things that a rule set is made of, as everything outside it knows them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    THING_GROUND,
    THING_MONSTER,
    THING_ITEM,
    THING_GIFT,
    THING_MOVE, /* a hero's move, whose name is its script word: `shove n` */
    THING_HERO,
    THING_BIOME,
    THING_HOUR, /* a step of difficulty; its id is its number */
    THING_KIND_COUNT
} ThingKind;

/* Ids count from 1 within their kind, and 0 is none. */
typedef struct {
    ThingKind kind;
    int32_t id;
} Thing;

static inline bool thing_equal(Thing a, Thing b) {
    return a.kind == b.kind && a.id == b.id;
}

/* The first grounds of every rule set. */
enum {
    GROUND_UNSEEN,
    GROUND_VOID,
    GROUND_WALL,
    GROUND_FLOOR
};

/* What a thing is made of, for the view to colour. */
typedef enum {
    HUE_PLAIN,
    HUE_STONE,
    HUE_WOOD,
    HUE_PLANT,
    HUE_WATER,
    HUE_OIL,
    HUE_FIRE,
    HUE_WAX,
    HUE_BONE,
    HUE_IRON,
    HUE_BRONZE,
    HUE_GOLD,
    HUE_FLESH,
    HUE_SHADOW,
    HUE_ABYSS,
    HUE_COUNT
} Hue;

typedef enum {
    LORE_SOLID = 1 << 0,    /* ground that nobody can stand on */
    LORE_HARMFUL = 1 << 1,  /* ground that a map should warn of */
    LORE_LANDMARK = 1 << 2, /* ground that a map should point out */
    LORE_AIMED = 1 << 3,    /* an item that is used on a cell */
    LORE_INTERNAL = 1 << 4, /* only comes about in play, so `place` and `give` do not know it */
    LORE_CROWN = 1 << 5,    /* a gift that is earned, not chosen */
    LORE_NAMED = 1 << 6,    /* a key, lock or sign, which only a quest can give its name or text */
    LORE_BULKY = 1 << 7,    /* ground that fills its cell as a wall does: a door */
    LORE_SPREAD = 1 << 8    /* ground whose glyph is a pattern, repeated all over a zoomed tile */
} LoreFlag;

typedef struct {
    const char *name;   /* one word, as in scripts */
    const char *family; /* of a gift, or NULL */
    char glyph;         /* ASCII; a space if it is never on the map */
    uint32_t symbol;    /* where Unicode has a better glyph, one column wide; else 0 */
    Hue hue;
    uint32_t flags;
} Lore;

typedef enum {
    MOOD_ASLEEP,
    MOOD_WANDERING,
    MOOD_HUNTING,
    MOOD_COUNT
} Mood;

static inline const char *mood_name(Mood mood) {
    static const char *const names[MOOD_COUNT] = {"asleep", "wandering", "hunting"};
    return names[mood];
}
