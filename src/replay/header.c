#include "replay/header.h"

#include <stdlib.h>

#include "base/memory.h"
#include "format/glyphs.h"
#include "replay/operands.h"
#include "session/registry.h"

static HeaderLine take_version(Line *line, const char *what, int32_t known, int32_t *version,
                               Error *error) {
    int32_t asked;
    if (!line_take_int(line, "the version", 1, INT32_MAX, &asked, error) ||
        !line_finish(line, error)) {
        return HEADER_FAULT;
    }
    if (asked > known) {
        line_fail(line, 1, error,
                  "%s %d is newer than this obx, which knows up to %d; it needs a newer obx", what,
                  asked, known);
        return HEADER_FUTURE;
    }
    *version = asked;
    return HEADER_TAKEN;
}

static HeaderLine take_rules(Line *line, Setup *setup, Error *error) {
    int32_t version = 0;
    HeaderLine result = take_version(line, "rule set", registry_latest()->version, &version, error);
    if (result == HEADER_TAKEN) {
        setup->rules = registry_find(version);
        setup->has_rules = true;
    }
    return result;
}

static bool take_seed(Line *line, Setup *setup, Error *error) {
    if (!operands_take_seed(line, &setup->seed, error)) {
        return false;
    }
    setup->has_seed = true;
    return true;
}

/* A live script's maps are opened as they come, perhaps before the line that says how. */
static bool take_map_option(Line *line, const char *what, Setup *setup, char **option,
                            Error *error) {
    const char *word;
    if (!line_take(line, what, &word, error)) {
        return false;
    }
    char *before = *option;
    *option = string_clone(word);
    MapOptions options = setup_map_options(setup);
    Error why;
    if (!glyphs_check(&options.glyphs, &why)) {
        free(*option);
        *option = before;
        return line_fail(line, 1, error, "%s", why.message);
    }
    free(before);
    setup_close_maps(setup);
    return true;
}

static bool take_solid_layer(Line *line, Setup *setup, Error *error) {
    return take_map_option(line, "the layer's name", setup, &setup->solid_layer, error);
}

static bool take_wall(Line *line, Setup *setup, Error *error) {
    return take_map_option(line, "the characters", setup, &setup->wall, error);
}

static bool take_floor(Line *line, Setup *setup, Error *error) {
    return take_map_option(line, "the characters", setup, &setup->floor, error);
}

static bool take_start(Line *line, Setup *setup, Error *error) {
    return take_map_option(line, "the characters", setup, &setup->start, error);
}

static bool take_size(Line *line, Setup *setup, Error *error) {
    Size size;
    if (!operands_take_size(line, SCREEN_MAX_SIDE, &size, error)) {
        return false;
    }
    setup->size = size;
    return true;
}

static bool take_mode(Line *line, Setup *setup, Error *error) {
    int32_t mode;
    if (!line_take_choice(line, "a mode", setup_mode_names, &mode, error)) {
        return false;
    }
    setup->mode = (Mode)mode;
    return true;
}

/* The `rules` line may be yet to come, so the latest rule set stands in for one that has no choice.
 * The parser checks again at the header's end. */
static bool take_hero(Line *line, Setup *setup, Error *error) {
    const RuleSet *rules = choices_has_heroes(setup->rules) ? setup->rules : registry_latest();
    const char *word;
    Error why;
    return line_take(line, "the hero's name", &word, error) &&
           (choices_take_hero(&setup->choices, rules, word, &why) ||
            line_fail(line, 1, error, "%s", why.message));
}

static bool take_hour(Line *line, Setup *setup, Error *error) {
    const RuleSet *rules = choices_has_hours(setup->rules) ? setup->rules : registry_latest();
    const char *word;
    Error why;
    return line_take(line, "the hour", &word, error) &&
           (choices_take_hour(&setup->choices, rules, word, &why) ||
            line_fail(line, 1, error, "%s", why.message));
}

static bool take_level(Line *line, Setup *setup, Error *error) {
    return line_take_int(line, "the level", 1, CAMPAIGN_LIMIT, &setup->entrance.depth, error);
}

static bool take_at(Line *line, Setup *setup, Error *error) {
    setup->entrance.has_cell = operands_take_point(line, &setup->entrance.cell, error);
    return setup->entrance.has_cell;
}

static HeaderLine finish(const Line *line, bool ok, Error *error) {
    return ok && line_finish(line, error) ? HEADER_TAKEN : HEADER_FAULT;
}

HeaderLine header_parse(Line *line, Setup *setup, Error *error) {
    static const struct {
        const char *word;
        bool (*take)(Line *line, Setup *setup, Error *error);
    } lines[] = {{"seed", take_seed},   {"solid-layer", take_solid_layer},
                 {"size", take_size},   {"mode", take_mode},
                 {"hero", take_hero},   {"hour", take_hour},
                 {"wall", take_wall},   {"floor", take_floor},
                 {"start", take_start}, {"level", take_level},
                 {"at", take_at}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (line_accept(line, lines[i].word)) {
            return finish(line, lines[i].take(line, setup, error), error);
        }
    }
    if (line_accept(line, "obx")) {
        setup_close_maps(setup);
        return take_version(line, "format", FORMAT_LATEST, &setup->format, error);
    }
    if (line_accept(line, "rules")) {
        return take_rules(line, setup, error);
    }
    if (line_accept(line, "recorded")) {
        setup->is_recorded = true;
    } else if (line_accept(line, "taken-over")) {
        setup->is_taken_over = true;
    } else {
        return HEADER_NONE;
    }
    return finish(line, true, error);
}
