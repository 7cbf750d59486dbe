/* The things that a quest may name. The reader knows no rule set, so its caller lists them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Bits, so that a set of kinds is their sum. */
typedef enum {
    QUEST_GROUND = 1 << 0,
    QUEST_MONSTER = 1 << 1,
    QUEST_ITEM = 1 << 2,
    QUEST_GIFT = 1 << 3,
    QUEST_HERO = 1 << 4,
    QUEST_BIOME = 1 << 5
} QuestKind;

#define QUEST_PLACEABLE (QUEST_GROUND | QUEST_MONSTER | QUEST_ITEM)
#define QUEST_ANY_KIND UINT32_MAX

typedef struct {
    const char *name; /* in small letters; it outlives all that is read */
    QuestKind kind;
    char glyph;      /* a space or 0 if it has none; of two with one glyph, the first has it */
    bool is_solid;   /* ground that nobody can stand on */
    bool takes_room; /* an item that goes in the pack */
} QuestThing;

/* The format gives a meaning to five names: `stairs` and `bell` are the ways on, the item `key` and
 * the ground `lock` take a key's name, and the ground `sign` takes a text. */
typedef struct {
    /* The nth thing of `rules N`, from 0; false past the last. Rules with none play no quests. */
    bool (*thing)(int32_t rules, int32_t nth, QuestThing *thing);
} QuestCatalogue;

/* In any letter case, among these kinds. */
bool catalogue_find(const QuestCatalogue *catalogue, int32_t rules, uint32_t kinds,
                    const char *name, QuestThing *thing);
/* What the glyph draws where no legend says otherwise. */
bool catalogue_find_glyph(const QuestCatalogue *catalogue, int32_t rules, char glyph,
                          QuestThing *thing);
/* False if no name of these kinds is close. */
bool catalogue_find_nearest(const QuestCatalogue *catalogue, int32_t rules, uint32_t kinds,
                            const char *typed, QuestThing *thing);
/* "a monster", "an item or a gift". */
const char *catalogue_kinds_name(uint32_t kinds);

bool name_is_exit(const char *name);
bool name_is_key(const char *name);
bool name_is_lock(const char *name);
bool name_is_sign(const char *name);
