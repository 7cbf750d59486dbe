/* The script language as one rule set speaks it. */
#pragma once

#include "replay/state_fields.h"
#include "ui/verb.h"

/* What a line's first word leads to. */
typedef enum {
    OPENING_VERB,
    OPENING_CAMERA,
    OPENING_KEYS,
    OPENING_SIZE,
    OPENING_REPEAT,
    OPENING_END,
    OPENING_EXPECT,
    OPENING_PRINT,
    OPENING_RESET,
    OPENING_SAVE,
    OPENING_RESTORE,
    OPENING_HEADER /* known only to be suggested, or sent to its place */
} OpeningKind;

typedef struct {
    OpeningKind kind;
    Verb verb;
} Opening;

typedef struct {
    Vocabulary vocabulary;
    Field *state;
    NameList first_words; /* a hero's move has its thing */
    Opening *openings;    /* one for each */
    NameList subjects;    /* of `expect`: "screen", "frame", then the state's fields */
} Grammar;

Grammar *grammar_new(const RuleSet *rules);
void grammar_free(Grammar *grammar);
