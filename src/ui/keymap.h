/* Which key asks for what. */
#pragma once

#include "ui/verb.h"

#define KEYMAP_LIMIT 256

typedef struct {
    Key key;
    Verb verb;
    Direction direction; /* for move and run; otherwise 0 */
} Binding;

typedef struct {
    Binding bindings[KEYMAP_LIMIT];
    int32_t count;
} Keymap;

void keymap_init(Keymap *keymap);
/* NULL if the key is not bound. */
const Binding *keymap_find(const Keymap *keymap, Key key);
/* Takes the key away from whatever had it. False if the keymap is full. */
bool keymap_bind(Keymap *keymap, Binding binding);
void keymap_unbind(Keymap *keymap, Verb verb, Direction direction);
/* The nth key that asks for this, or PRESS_NONE. */
Key keymap_key(const Keymap *keymap, Verb verb, Direction direction, int32_t nth);
