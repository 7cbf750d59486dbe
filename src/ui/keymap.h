/* Which key asks for what. */
#pragma once

#include "ui/verb.h"

/* Of the keys that a settings file binds; a keymap has room for the defaults as well. */
#define KEY_CHOICE_LIMIT 256
#define KEYMAP_LIMIT (KEY_CHOICE_LIMIT + 128)

typedef struct {
    Key key;
    Verb verb;
    Direction direction; /* for move and run; otherwise 0 */
} Binding;

typedef struct {
    Binding bindings[KEYMAP_LIMIT];
    int32_t count;
} Keymap;

/* What the settings file says. Starts as {0}. */
typedef struct {
    Keymap bound;
    bool drops_defaults[VERB_COUNT][DIR_COUNT];
} KeyChoices;

/* The defaults of a game with or without pack keys (see Manners), and the choices over them. */
void keymap_make(Keymap *keymap, bool has_pack_keys, const KeyChoices *choices);
/* NULL if the key is not bound. */
const Binding *keymap_find(const Keymap *keymap, Key key);
/* VERB_COUNT if the key is not bound. */
Verb keymap_verb(const Keymap *keymap, Key key);
/* NULL unless it is bound to a step or a run. */
const Binding *keymap_find_direction(const Keymap *keymap, Key key);
/* Takes the key away from whatever had it. The keymap must have room. */
void keymap_bind(Keymap *keymap, Binding binding);
/* The nth key that asks for this, or PRESS_NONE. */
Key keymap_key(const Keymap *keymap, Verb verb, Direction direction, int32_t nth);
