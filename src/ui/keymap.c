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

void keymap_init(Keymap *keymap) {
    keymap->count = 0;
    bind_directions(keymap);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        Binding binding = {.verb = verb};
        size_t length;
        for (const char *keys = verb_info(verb)->keys; (length = key_parse(keys, &binding.key));
             keys += length) {
            keymap_bind(keymap, binding);
        }
    }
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

bool keymap_bind(Keymap *keymap, Binding binding) {
    const Binding *old = keymap_find(keymap, binding.key);
    if (old) {
        remove_binding(keymap, (int32_t)(old - keymap->bindings));
    }
    if (keymap->count == KEYMAP_LIMIT) {
        return false;
    }
    keymap->bindings[keymap->count++] = binding;
    return true;
}

static bool asks_for(const Binding *binding, Verb verb, Direction direction) {
    return binding->verb == verb && binding->direction == direction;
}

void keymap_unbind(Keymap *keymap, Verb verb, Direction direction) {
    for (int32_t i = keymap->count - 1; i >= 0; i--) {
        if (asks_for(&keymap->bindings[i], verb, direction)) {
            remove_binding(keymap, i);
        }
    }
}

Key keymap_key(const Keymap *keymap, Verb verb, Direction direction, int32_t nth) {
    for (int32_t i = 0; i < keymap->count; i++) {
        if (asks_for(&keymap->bindings[i], verb, direction) && nth-- == 0) {
            return keymap->bindings[i].key;
        }
    }
    return PRESS_NONE;
}
