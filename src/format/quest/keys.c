#include "format/quest/keys.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"

int32_t keys_find(const Keys *keys, const Prop *prop) {
    for (int32_t i = 0; prop->argument && i < keys->count; i++) {
        if (strcmp(keys->names[i], prop->argument) == 0) {
            return i;
        }
    }
    return KEY_ABSENT;
}

static Keys collect(const Scene *scene) {
    Keys keys = {0};
    for (const Prop *key = scene->props; key < scene->props + scene->count; key++) {
        if (!name_is_key(key->name) || keys_find(&keys, key) != KEY_ABSENT) {
            continue;
        }
        if (!key->argument) {
            keys.is_partial = true;
        } else if (keys.count < QUEST_KEY_LIMIT) {
            keys.names[keys.count++] = key->argument;
        } else {
            source_fault(scene->source,
                         (Fault){.code = "too-large",
                                 .at = key->at,
                                 .help = "one key opens any number of locks of its name"},
                         "a level has keys of at most %d names, and '%s' is one more",
                         QUEST_KEY_LIMIT, key->argument);
            keys.is_partial = true;
            break;
        }
    }
    return keys;
}

static void reject_lock(const Scene *scene, const Keys *keys, const Prop *lock) {
    if (!source_wants(scene->source, SEVERITY_ERROR, "no-key")) {
        return;
    }
    Suggestion suggestion = {.typed = lock->argument};
    for (int32_t i = 0; i < keys->count; i++) {
        suggestion_offer(&suggestion, keys->names[i]);
    }
    Text help = {0};
    if (suggestion.nearest) {
        text_format(&help, "did you mean '%s'? The level has a key of that name",
                    suggestion.nearest);
    } else {
        text_append(&help, "keys stay on their own level; draw one here, with: legend k key ");
        line_quote(&help, lock->argument);
    }
    source_fault(scene->source, (Fault){.code = "no-key", .at = lock->at, .help = help.bytes},
                 "the %s lock at %d,%d has no key on this level", lock->argument, lock->cell.x,
                 lock->cell.y);
    text_free(&help);
}

Keys keys_check(const Scene *scene, bool lost_one) {
    Keys keys = collect(scene);
    keys.is_partial |= lost_one;
    for (size_t i = 0; !keys.is_partial && i < scene->count; i++) {
        const Prop *prop = &scene->props[i];
        if (name_is_lock(prop->name) && prop->argument && keys_find(&keys, prop) == KEY_ABSENT) {
            reject_lock(scene, &keys, prop);
        }
    }
    return keys;
}
