#include "replay/operands.h"

#include <inttypes.h>

#include "base/words.h"
#include "session/things.h"
#include "ui/settings.h"

bool operands_take_point(Line *line, Point *point, Error *error) {
    return line_take_int(line, "x", -COORDINATE_LIMIT, COORDINATE_LIMIT, &point->x, error) &&
           line_take_int(line, "y", -COORDINATE_LIMIT, COORDINATE_LIMIT, &point->y, error);
}

bool operands_take_seed(Line *line, uint64_t *seed, Error *error) {
    const char *word;
    uint64_t number;
    if (!line_take(line, "the seed", &word, error)) {
        return false;
    }
    if (!word_to_seed(word, &number)) {
        return line_fail(line, line->next - 1, error,
                         "a seed is a number from 0 to %" PRIu64 ", not '%.40s'", UINT64_MAX, word);
    }
    *seed = number;
    return true;
}

bool operands_take_size(Line *line, int32_t limit, Size *size, Error *error) {
    const char *word;
    return line_take(line, "a size", &word, error) &&
           (word_to_size(word, limit, size) ||
            line_fail(line, line->next - 1, error,
                      "a size is WxH with each side from 1 to %d, not '%.40s'", limit, word));
}

static bool take_count(Line *line, int32_t *count, Error *error) {
    *count = 1;
    return !line_has_more(line) || line_take_int(line, "the count", 0, COUNT_LIMIT, count, error);
}

static bool take_direction(const NameList *lists, Line *line, Command *command, Error *error) {
    int32_t nth;
    if (!line_take_choice(line, "a direction", lists[NAMES_DIRECTION].names, &nth, error)) {
        return false;
    }
    command->direction = (Direction)nth;
    return true;
}

static bool take_thing(const NameList *list, const char *what, Line *line, Command *command,
                       Error *error) {
    int32_t nth;
    if (!line_take_choice(line, what, list->names, &nth, error)) {
        return false;
    }
    command->thing = list->things[nth];
    return true;
}

static bool take_aim(const RuleSet *rules, Line *line, Command *command, Error *error) {
    if (!things_is_aimed(rules, command->thing.id)) {
        return true;
    }
    if (!line_has_more(line)) {
        const char *name = rules->lore(command->thing)->name;
        return line_fail(line, line->count, error, "'%s' is aimed at a cell: write 'use %s X Y'",
                         name, name);
    }
    return operands_take_point(line, &command->point, error);
}

static bool take_mood(const NameList *lists, Line *line, Command *command, Error *error) {
    int32_t mood = MOOD_HUNTING;
    if (command->thing.kind == THING_MONSTER && line_has_more(line) &&
        !line_take_choice(line, "a mood", lists[NAMES_MOOD].names, &mood, error)) {
        return false;
    }
    command->mood = (Mood)mood;
    return true;
}

static bool take_scale(Line *line, Command *command, Error *error) {
    static const char *const scales[] = {"1", "2", "4", "8", "16", NULL};
    int32_t power;
    if (!line_take_choice(line, "a scale", scales, &power, error)) {
        return false;
    }
    command->count = 1 << power;
    return true;
}

static bool take_layer(Line *line, Command *command, Error *error) {
    static const char *const switches[] = {"off", "on", NULL};
    int32_t nth = 0;
    bool ok = line_take(line, "a layer's name", &command->layer, error) &&
              line_take_choice(line, "on or off", switches, &nth, error);
    command->shown = nth == 1;
    return ok;
}

bool operands_take(const Vocabulary *vocabulary, Line *line, Command *command, Error *error) {
    const NameList *lists = vocabulary->lists;
    switch (verb_info(command->verb)->operands) {
    case TAKES_DIRECTION:
        return take_direction(lists, line, command, error);
    case TAKES_DIRECTION_COUNT:
        return take_direction(lists, line, command, error) &&
               take_count(line, &command->count, error);
    case TAKES_COUNT:
        return take_count(line, &command->count, error);
    case TAKES_POINT:
        return operands_take_point(line, &command->point, error);
    case TAKES_GIFT:
        return !line_has_more(line) ||
               take_thing(&lists[NAMES_GIFT],
                          vocabulary->rules->version > 1 ? "a gift" : "an upgrade", line, command,
                          error);
    case TAKES_ITEM:
        return take_thing(&lists[NAMES_ITEM], "an item", line, command, error);
    case TAKES_ITEM_AT:
        return take_thing(&lists[NAMES_ITEM], "an item", line, command, error) &&
               take_aim(vocabulary->rules, line, command, error);
    case TAKES_SIZE:
        return operands_take_size(line, ZOOM_LIMIT, &command->size, error);
    case TAKES_SCALE:
        return take_scale(line, command, error);
    case TAKES_LAYER:
        return take_layer(line, command, error);
    case TAKES_THING_AT:
        return take_thing(&lists[NAMES_TO_PLACE], "a thing", line, command, error) &&
               operands_take_point(line, &command->point, error) &&
               take_mood(lists, line, command, error);
    case TAKES_THING:
        return take_thing(&lists[NAMES_TO_GIVE], "a thing", line, command, error) &&
               take_mood(lists, line, command, error);
    default:
        return true;
    }
}

void operands_spell_action(const RuleSet *rules, Action action, Text *text) {
    things_vet_action(rules, &action);
    const char *thing = action.thing.id ? rules->lore(action.thing)->name : NULL;
    if (action.kind == ACTION_HERO_MOVE) {
        text_append(text, thing);
    } else {
        text_append(text, verb_info(verb_of_action(action.kind))->name);
        text_format(text, "%s%s", thing ? " " : "", thing ? thing : "");
    }
    if (action.kind == ACTION_MOVE || action.kind == ACTION_HERO_MOVE) {
        text_format(text, " %s", direction_name(action.direction));
    }
    if (action.kind == ACTION_PLACE ||
        (action.kind == ACTION_USE && things_is_aimed(rules, action.thing.id))) {
        text_format(text, " %d %d", action.target.x, action.target.y);
    }
    if (action.kind == ACTION_PLACE && action.thing.kind == THING_MONSTER) {
        text_format(text, " %s", mood_name(action.mood));
    }
    text_append(text, "\n");
}
