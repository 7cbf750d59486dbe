#include "ui/key_names.h"

#include <string.h>

#include "session/things.h"

void key_names_append(const Ui *ui, Verb verb, Text *text) {
    char name[KEY_NAME_SIZE];
    key_spell(keymap_key(&ui->keymap, verb, DIR_N, 0), name);
    text_append(text, *name ? name : "(no key)");
}

const char *key_names_move(const Ui *ui, Verb verb) {
    const VerbInfo *info = verb_info(verb);
    if (!verb_acts_as(verb, ACTION_HERO_MOVE)) {
        return NULL;
    }
    const Percept *percept = session_percept(ui->session);
    return info->nth < percept->move_count
               ? things_name(ui->session->rules, THING_MOVE, percept->moves[info->nth].move)
               : NULL;
}

static Verb verb_with_key_of(Verb verb) {
    switch (verb) {
    case VERB_LIGHT:
        return VERB_SNUFF;
    case VERB_SWAP:
        return VERB_TAKE;
    default:
        return verb;
    }
}

void key_names_append_for_word(const Ui *ui, const char *word, Text *text) {
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        const char *move = key_names_move(ui, verb);
        if (strcmp(word, move ? move : verb_info(verb)->name) == 0) {
            key_names_append(ui, verb_with_key_of(verb), text);
            return;
        }
    }
    text_append(text, "(no key)");
}

void key_names_hint(const Ui *ui, Verb verb, const char *what, int32_t width, Text *text) {
    size_t length = text->length;
    text_append(text, IN_KEY);
    key_names_append(ui, verb, text);
    text_format(text, IN_FAINT " %s  ", what);
    if (markup_width(text->bytes) - 2 > width) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

bool key_names_is_useful(const Ui *ui, Verb verb) {
    const RuleSet *rules = ui->session->rules;
    const VerbInfo *info = verb_info(verb);
    if (!verb_has_key(verb) || (info->needs_pack_keys && !rules->manners.has_pack_keys)) {
        return false;
    }
    switch (verb) {
    case VERB_EXPLORE:
    case VERB_STAIRS:
        return !rules->manners.shows_map;
    case VERB_DESCEND:
        return !rules->manners.shows_map || ui->session->atlas.count > 1;
    default:
        return !info->is_action || things_has_action(rules, info->action);
    }
}
