/* What the state can ever hold, as a table. state.c writes what this describes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FIELD_NUMBER,
    FIELD_NAME, /* one of `names` */
    FIELD_TEXT,
    FIELD_REASON, /* "ok", or a sentence */
    FIELD_HASH,
    FIELD_TUPLE,  /* exactly `length` of `inner` */
    FIELD_LIST,   /* any number of `inner`, up to `length` unless that is 0 */
    FIELD_RECORD, /* `inner` is its members, up to one with no key */
    FIELD_TALLY   /* an `inner` for each of `names` that there is any of */
} FieldType;

typedef enum {
    NAMES_STATUS,
    NAMES_MONSTER,
    NAMES_ITEM,
    NAMES_GIFT,
    NAMES_GROUND,
    NAMES_MOOD,
    NAMES_INTENT
} NameSet;

typedef struct Field Field;

struct Field {
    const char *key;
    const Field *inner;
    FieldType type;
    int32_t length;
    NameSet names;
    bool may_be_null; /* or missing, as in walk mode */
};

/* The whole state, a record. */
const Field *state_fields(void);
/* NULL past the last. */
const char *state_name(NameSet names, int32_t nth);
