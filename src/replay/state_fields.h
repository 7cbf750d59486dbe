/* What the state can ever hold, as a table. state.c writes what this describes. */
#pragma once

#include "replay/vocabulary.h"

typedef enum {
    FIELD_NUMBER,
    FIELD_TRUTH,
    FIELD_NAME, /* one of `names` */
    FIELD_TEXT,
    FIELD_REASON, /* "ok", or a sentence */
    FIELD_HASH,
    FIELD_TUPLE,  /* exactly `length` of `inner` */
    FIELD_LIST,   /* any number of `inner`, up to `length` unless that is 0 */
    FIELD_RECORD, /* `inner` is its members, up to one with no key */
    FIELD_TALLY   /* an `inner` for each of `names` that there is any of */
} FieldType;

typedef struct Field Field;

struct Field {
    const char *key;
    const Field *inner;
    const char *const *names; /* those of its set, under the rule set */
    FieldType type;
    int32_t length;
    NameSet set;
    uint32_t needs;   /* the StateFields that a rule set must have */
    bool may_be_null; /* or missing, as in walk mode */
};

/* The whole state, a record. The vocabulary must outlive it. */
Field *state_fields_new(const Vocabulary *vocabulary);
void state_fields_free(Field *state);
