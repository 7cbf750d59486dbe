/* The names that a script may use under one rule set, as lists that end in NULL. */
#pragma once

#include "rules/rule_set.h"

typedef enum {
    NAMES_STATUS,
    NAMES_MOOD,
    NAMES_DIRECTION,
    NAMES_INTENT,
    NAMES_FAMILY,
    NAMES_GROUND, /* that can be stood on */
    NAMES_MONSTER,
    NAMES_ITEM,
    NAMES_GIFT,
    NAMES_MOVE,
    NAMES_HERO,
    NAMES_BIOME,
    NAMES_TO_PLACE,
    NAMES_TO_GIVE, /* the same, but where two things share a name, what can be given comes first */
    NAME_SET_COUNT
} NameSet;

typedef struct {
    const char **names;
    Thing *things; /* what each names, if it is one */
    int32_t count;
} NameList;

typedef struct {
    const RuleSet *rules;
    NameList lists[NAME_SET_COUNT];
} Vocabulary;

void vocabulary_init(Vocabulary *vocabulary, const RuleSet *rules);
void vocabulary_free(Vocabulary *vocabulary);

/* Starts as {0}. It keeps the pointer, not a copy. */
void name_list_add(NameList *list, const char *name, Thing thing);
void name_list_free(NameList *list);
