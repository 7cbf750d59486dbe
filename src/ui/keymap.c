#include "ui/keymap.h"

/* In the order of Direction. */
static const char vi_keys[] = "kulnjbhy";
static const char vi_shifted_keys[] = "KULNJBHY";
static const char numpad_keys[] = "89632147";

static void bind_directions(Keymap *keymap) {
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        Key arrow = PRESS_UP + (Key)d;
        keymap_bind(keymap, (Binding){arrow, VERB_MOVE, d});
        keymap_bind(keymap, (Binding){(Key)vi_keys[d], VERB_MOVE, d});
        keymap_bind(keymap, (Binding){(Key)numpad_keys[d], VERB_MOVE, d});
        keymap_bind(keymap, (Binding){arrow + PRESS_SHIFT, VERB_RUN, d});
        keymap_bind(keymap, (Binding){(Key)vi_shifted_keys[d], VERB_RUN, d});
    }
}

static void bind_verb(Keymap *keymap, Verb verb) {
    Binding binding = {.verb = verb};
    size_t length;
    for (const char *keys = verb_info(verb)->keys; (length = key_parse(keys, &binding.key));
         keys += length) {
        keymap_bind(keymap, binding);
    }
}

static bool applies(Verb verb, bool has_pack_keys) {
    return has_pack_keys || !verb_info(verb)->needs_pack_keys;
}

void keymap_make(Keymap *keymap, bool has_pack_keys, const KeyChoices *choices) {
    Keymap defaults = {0};
    bind_directions(&defaults);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (applies(verb, has_pack_keys)) {
            bind_verb(&defaults, verb);
        }
    }
    keymap->count = 0;
    for (int32_t i = 0; i < defaults.count; i++) {
        Binding binding = defaults.bindings[i];
        if (!choices->drops_defaults[binding.verb][binding.direction]) {
            keymap->bindings[keymap->count++] = binding;
        }
    }
    for (int32_t i = 0; i < choices->bound.count; i++) {
        if (applies(choices->bound.bindings[i].verb, has_pack_keys)) {
            keymap_bind(keymap, choices->bound.bindings[i]);
        }
    }
}

Verb keymap_verb(const Keymap *keymap, Key key) {
    const Binding *binding = keymap_find(keymap, key);
    return binding ? binding->verb : VERB_COUNT;
}

const Binding *keymap_find_direction(const Keymap *keymap, Key key) {
    const Binding *binding = keymap_find(keymap, key);
    return binding && verb_has_directions(binding->verb) ? binding : NULL;
}

const Binding *keymap_find(const Keymap *keymap, Key key) {
    for (int32_t i = 0; i < keymap->count; i++) {
        if (keymap->bindings[i].key == key) {
            return &keymap->bindings[i];
        }
    }
    return NULL;
}

static void remove_binding(Keymap *keymap, int32_t index) {
    keymap->count--;
    for (int32_t i = index; i < keymap->count; i++) {
        keymap->bindings[i] = keymap->bindings[i + 1];
    }
}

void keymap_bind(Keymap *keymap, Binding binding) {
    const Binding *old = keymap_find(keymap, binding.key);
    if (old) {
        remove_binding(keymap, (int32_t)(old - keymap->bindings));
    }
    keymap->bindings[keymap->count++] = binding;
}

static bool asks_for(const Binding *binding, Verb verb, Direction direction) {
    return binding->verb == verb && binding->direction == direction;
}

Key keymap_key(const Keymap *keymap, Verb verb, Direction direction, int32_t nth) {
    for (int32_t i = 0; i < keymap->count; i++) {
        if (asks_for(&keymap->bindings[i], verb, direction) && nth-- == 0) {
            return keymap->bindings[i].key;
        }
    }
    return PRESS_NONE;
}
