#include "ui/setting_entry.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/words.h"

#define ACTION_NAME_SIZE 32

/* The index of the word. If it is none of them, -1 and an error that offers the nearest. */
static int32_t choose(const char *what, const char *word, const char *const *known, int32_t count,
                      Error *error) {
    for (int32_t i = 0; i < count; i++) {
        if (strcasecmp(word, known[i]) == 0) {
            return i;
        }
    }
    Suggestion suggestion = {.typed = word};
    Text all = {0};
    for (int32_t i = 0; i < count; i++) {
        suggestion_offer(&suggestion, known[i]);
        text_format(&all, "%s%s", i == 0 ? "" : i == count - 1 ? " or " : ", ", known[i]);
    }
    if (suggestion.nearest) {
        error_set(error, STATUS_TROUBLE, "unknown %s '%s'; did you mean '%s'?", what, word,
                  suggestion.nearest);
    } else {
        error_set(error, STATUS_TROUBLE, "unknown %s '%s'; use %s", what, word, text_string(&all));
    }
    text_free(&all);
    return -1;
}

static bool set_theme(Settings *settings, const char *value, Error *error) {
    const char *themes[THEME_COUNT + 1] = {[THEME_COUNT] = "auto"};
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        themes[theme] = theme_name(theme);
    }
    int32_t theme = choose("theme", value, themes, THEME_COUNT + 1, error);
    settings->theme_chosen = theme >= 0 && theme < THEME_COUNT;
    settings->theme = settings->theme_chosen ? (Theme)theme : THEME_DARK;
    return theme >= 0;
}

static bool set_colours(Settings *settings, const char *value, Error *error) {
    const char *depths[PALETTE_DEPTHS + 1] = {[PALETTE_DEPTHS] = "auto"};
    for (int32_t i = 0; i < PALETTE_DEPTHS; i++) {
        depths[i] = palette_depth_name(i);
    }
    int32_t nth = choose("number of colours", value, depths, PALETTE_DEPTHS + 1, error);
    settings->colours = nth >= 0 && nth < PALETTE_DEPTHS ? palette_depth(nth) : COLOURS_AUTO;
    return nth >= 0;
}

static bool set_zoom(Settings *settings, const char *value, Error *error) {
    settings->zoom = (Size){0, 0};
    return strcasecmp(value, "auto") == 0 || word_to_size(value, ZOOM_LIMIT, &settings->zoom) ||
           error_set(error, STATUS_TROUBLE,
                     "zoom is a size from 1x1 to %dx%d, such as 2x1, not '%s'", ZOOM_LIMIT,
                     ZOOM_LIMIT, value);
}

static bool set_minimap(Settings *settings, const char *value, Error *error) {
    static const char *const scales[] = {"1", "2", "4", "8", "16"};
    if (strcasecmp(value, "auto") == 0) {
        settings->minimap_scale = 0;
        return true;
    }
    int32_t power = choose("scale", value, scales, COUNT_OF(scales), error);
    settings->minimap_scale = power < 0 ? 0 : 1 << power;
    return power >= 0;
}

static bool set_pane(Settings *settings, const char *value, Error *error) {
    static const char *const sides[] = {"left", "right"};
    int32_t side = choose("side", value, sides, COUNT_OF(sides), error);
    settings->pane_on_left = side == 0;
    return side >= 0;
}

static bool set_switch(bool *is_on, const char *value, Error *error) {
    static const char *const answers[] = {"true", "false", "yes", "no", "on", "off", "1", "0"};
    int32_t answer = choose("answer", value, answers, COUNT_OF(answers), error);
    *is_on = answer % 2 == 0;
    return answer >= 0;
}

static bool set_ascii(Settings *settings, const char *value, Error *error) {
    return set_switch(&settings->ascii, value, error);
}

static bool set_animations(Settings *settings, const char *value, Error *error) {
    return set_switch(&settings->animates, value, error);
}

static bool apply_display(Settings *settings, const char *name, const char *value, Error *error) {
    static const char *const names[] = {"theme", "zoom",    "minimap",   "pane",
                                        "ascii", "colours", "animations"};
    static bool (*const setters[])(Settings *, const char *, Error *) = {
        set_theme, set_zoom, set_minimap, set_pane, set_ascii, set_colours, set_animations};
    int32_t index = choose("setting", name, names, COUNT_OF(names), error);
    return index >= 0 && setters[index](settings, value, error);
}

/* "explore", "move ne" */
static void action_name(Binding action, char name[ACTION_NAME_SIZE]) {
    bool directed = verb_has_directions(action.verb);
    snprintf(name, ACTION_NAME_SIZE, "%s%s%s", verb_info(action.verb)->name, directed ? " " : "",
             directed ? direction_name(action.direction) : "");
}

static bool find_action(const char *name, Binding *action, Error *error) {
    Binding actions[VERB_COUNT + 2 * DIR_COUNT];
    char spellings[COUNT_OF(actions)][ACTION_NAME_SIZE];
    const char *names[COUNT_OF(actions)];
    int32_t count = 0;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        int32_t ways = !verb_has_key(verb) ? 0 : verb_has_directions(verb) ? DIR_COUNT : 1;
        for (int32_t way = 0; way < ways; way++, count++) {
            actions[count] = (Binding){.verb = verb, .direction = (Direction)way};
            action_name(actions[count], spellings[count]);
            names[count] = spellings[count];
        }
    }
    int32_t index = choose("action", name, names, count, error);
    if (index >= 0) {
        *action = actions[index];
    }
    return index >= 0;
}

static bool explain_key(const char *word, Error *error) {
    size_t bracket = word[0] == '<';
    char *name = string_format("%.*s", (int)strcspn(word + bracket, ">"), word + bracket);
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; key_known_name(i); i++) {
        suggestion_offer(&suggestion, key_known_name(i));
    }
    if (suggestion.nearest) {
        error_set(error, STATUS_TROUBLE, "unknown key '%s'; did you mean '<%s>'?", word,
                  suggestion.nearest);
    } else {
        error_set(error, STATUS_TROUBLE,
                  "unknown key '%s'; write characters or names such as <Up> and <C-p>, with "
                  "spaces between them",
                  word);
    }
    free(name);
    return false;
}

static bool bind_word(Keymap *chosen, Binding action, const char *word, Error *error) {
    if (key_parse(word, &action.key) != strlen(word)) {
        return explain_key(word, error);
    }
    if (action.key == PRESS_CONTROL('C') || action.key == PRESS_CONTROL('Z') ||
        action.key == PRESS_ESCAPE) {
        return error_set(error, STATUS_TROUBLE, "%s cannot be given another meaning", word);
    }
    const Binding *rival = keymap_find(chosen, action.key);
    if (rival && (rival->verb != action.verb || rival->direction != action.direction)) {
        char name[ACTION_NAME_SIZE];
        action_name(*rival, name);
        return error_set(error, STATUS_TROUBLE, "'%s' was already given to '%s'", word, name);
    }
    if (!rival && chosen->count == KEY_CHOICE_LIMIT) {
        return error_set(error, STATUS_TROUBLE, "more than %d keys are bound", KEY_CHOICE_LIMIT);
    }
    keymap_bind(chosen, action);
    return true;
}

static bool bind_words(Keymap *chosen, Binding action, char *words, Error *error) {
    char *rest = NULL;
    for (char *word = strtok_r(words, " \t", &rest); word; word = strtok_r(NULL, " \t", &rest)) {
        if (!bind_word(chosen, action, word, error)) {
            return false;
        }
    }
    return true;
}

static bool apply_keys(Settings *settings, const char *name, const char *value, Error *error) {
    Binding action = {0};
    if (!find_action(name, &action, error)) {
        return false;
    }
    settings->keys.drops_defaults[action.verb][action.direction] = true;
    char *words = string_clone(value);
    bool ok = bind_words(&settings->keys.bound, action, words, error);
    free(words);
    return ok;
}

bool setting_entry_apply(Settings *settings, const char *section, const char *name,
                         const char *value, Error *error) {
    static const char *const sections[] = {"display", "keys"};
    if (!*section) {
        return error_set(error, STATUS_TROUBLE, "'%s' needs a line [display] or [keys] above it",
                         name);
    }
    switch (choose("section", section, sections, COUNT_OF(sections), error)) {
    case 0:
        return apply_display(settings, name, value, error);
    case 1:
        return apply_keys(settings, name, value, error);
    default:
        return false;
    }
}
