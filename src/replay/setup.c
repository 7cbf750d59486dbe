#include "replay/setup.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/ink.h"
#include "base/memory.h"
#include "base/progress.h"
#include "gen/generate.h"
#include "replay/shipped_folder.h"
#include "session/registry.h"
#include "session/things.h"

const char *const setup_mode_names[MODE_COUNT + 1] = {
    [MODE_ROGUE] = "rogue", [MODE_WALK] = "walk", [MODE_ARENA] = "arena"};

void setup_init(Setup *setup) {
    *setup = (Setup){.format = 1, .rules = registry_find(1), .size = {80, 24}};
}

static void close_map(SetupMap *map) {
    map_free(map->opened);
    quest_free(map->quest);
    map->opened = NULL;
    map->quest = NULL;
}

void setup_drop_last_map(Setup *setup) {
    SetupMap *map = &setup->maps[--setup->map_count];
    free(map->path);
    text_free(&map->rows);
    close_map(map);
}

void setup_close_maps(Setup *setup) {
    for (int32_t i = 0; i < setup->map_count; i++) {
        close_map(&setup->maps[i]);
    }
}

bool setup_finish_map(Setup *setup, Error *error) {
    const SetupMap *map = &setup->maps[setup->map_count - 1];
    if (setup->map_count > 1 && (map->is_quest || setup->maps[0].is_quest)) {
        return error_set(
            error, STATUS_TROUBLE,
            "a quest is a whole game, so no other map goes with it; add a level to it");
    }
    if (map->is_quest && !setup->has_rules) {
        Quest *quest = quest_peek(map->path, map->origin == ORIGIN_INLINE ? &map->rows : NULL,
                                  registry_catalogue());
        setup->rules = registry_find(quest ? quest->rules : QUEST_DEFAULT_RULES);
        quest_free(quest);
    }
    return true;
}

void setup_free(Setup *setup) {
    while (setup->map_count > 0) {
        setup_drop_last_map(setup);
    }
    free(setup->solid_layer);
    free(setup->wall);
    free(setup->floor);
    free(setup->start);
    inputs_free(&setup->inputs);
}

SetupMap *setup_add_map(Setup *setup, MapOrigin origin, char *path) {
    if (setup->map_count == CAMPAIGN_LIMIT) {
        free(path);
        return NULL;
    }
    setup->maps[setup->map_count] = (SetupMap){
        .origin = origin, .path = path, .is_quest = origin == ORIGIN_FILE && quest_is_quest(path)};
    return &setup->maps[setup->map_count++];
}

static void name_first_fault(Report *report, Error *error) {
    const Diagnostic *fault;
    for (size_t i = 0; (fault = report_get(report, i)); i++) {
        if (fault->severity == SEVERITY_ERROR) {
            error_set(error, error->status, "%s:%d:%d: error: %s [%s]", fault->file,
                      int_max(fault->line, 1), int_max(fault->column, 1), fault->message,
                      fault->code);
            return;
        }
    }
}

static void explain_failure(const Setup *setup, Report *report, Error *error) {
    if (setup->is_quiet) {
        name_first_fault(report, error);
    } else {
        progress_clear();
        report_print_text(report, stderr, ink_is_wanted(stderr));
    }
}

static Map *conclude(const Setup *setup, Map *map, Report *report, Error *error) {
    if (!map) {
        explain_failure(setup, report, error);
    }
    report_free(report);
    return map;
}

static char *clone_option(const char *value) {
    return value ? string_clone(value) : NULL;
}

void setup_take_map_options(Setup *setup, const MapOptions *options) {
    setup->solid_layer = clone_option(options->solid_layer);
    setup->wall = clone_option(options->glyphs.wall);
    setup->floor = clone_option(options->glyphs.floor);
    setup->start = clone_option(options->glyphs.start);
}

MapOptions setup_map_options(const Setup *setup) {
    return (MapOptions){.solid_layer = setup->solid_layer,
                        .reading = setup->format == 1 ? READING_1 : READING_2,
                        .glyphs = {setup->wall, setup->floor, setup->start}};
}

static Map *load_map(Setup *setup, const char *path, Error *error) {
    Report *report = report_new(path, REPORT_DEFAULT_LIMIT);
    MapOptions options = setup_map_options(setup);
    Map *map = map_file_open(path, &options, report, error);
    inputs_add_all(&setup->inputs, report_inputs(report));
    return conclude(setup, map, report, error);
}

static Map *parse_inline_map(const Setup *setup, const SetupMap *map, Error *error) {
    Report *report = report_new(map->path, REPORT_DEFAULT_LIMIT);
    return conclude(setup, map_file_parse(map->path, &map->rows, report, error), report, error);
}

static bool open_quest(Setup *setup, SetupMap *map, Error *error) {
    if (map->has_sum) {
        return error_set(error, STATUS_TROUBLE,
                         "a quest has no checksum; 'map inline quest' holds its text");
    }
    Report *report = report_new(map->path, REPORT_DEFAULT_LIMIT);
    QuestOptions options = {.catalogue = registry_catalogue(), .maps = setup_map_options(setup)};
    if (map->origin == ORIGIN_INLINE) {
        map->quest =
            quest_parse(map->path, text_string(&map->rows), map->rows.length, &options, report);
        error_set(error, STATUS_INVALID, "%s is not a valid quest", map->path);
    } else if (!setup->is_recorded || file_refuse_special(map->path, error)) {
        map->quest = quest_open(map->path, &options, report, error);
    }
    inputs_add_all(&setup->inputs, report_inputs(report));
    if (!map->quest) {
        explain_failure(setup, report, error);
    }
    report_free(report);
    return map->quest != NULL;
}

/* Recordings of obx 1.0.0 name a shipped map by where it was installed. */
static bool open_moved_shipped_map(Setup *setup, SetupMap *map) {
    char *path = shipped_folder_path(path_name(map->path));
    Map *found =
        map_file_is_map(path) && file_exists(path) ? load_map(setup, path, &(Error){0}) : NULL;
    if (!found || found->checksum != map->sum) {
        map_free(found);
        free(path);
        return false;
    }
    free(map->path);
    map->path = path;
    map->opened = found;
    return true;
}

bool setup_open_map(Setup *setup, SetupMap *map, Error *error) {
    if (map->origin == ORIGIN_ENDLESS || map->opened || map->quest) {
        return true;
    }
    if (map->is_quest) {
        return open_quest(setup, map, error);
    }
    if (map->origin == ORIGIN_INLINE) {
        map->opened = parse_inline_map(setup, map, error);
    } else if (map->has_sum && !file_exists(map->path)) {
        return (setup->is_recorded && open_moved_shipped_map(setup, map)) ||
               error_set(error, STATUS_TROUBLE,
                         "the map %s is missing; put it back, or mend the 'map' line", map->path);
    } else if (!setup->is_recorded || file_refuse_special(map->path, error)) {
        map->opened = load_map(setup, map->path, error);
    }
    if (map->opened && map->has_sum && map->opened->checksum != map->sum) {
        error_set(error, STATUS_INVALID,
                  "the map %s has changed: its checksum is %016" PRIx64 ", not %016" PRIx64,
                  map->path, map->opened->checksum, map->sum);
        map_free(map->opened);
        map->opened = NULL;
    }
    return map->opened != NULL;
}

static SessionSetup session_setup_of(const Setup *setup) {
    const char *hero = setup->choices.hero;
    return (SessionSetup){.rules = setup->rules,
                          .mode = setup->mode,
                          .seed = setup->seed,
                          .hero = hero ? things_find(setup->rules, THING_HERO, hero) : 0,
                          .hour = setup->choices.hour,
                          .entrance = setup->entrance};
}

static Session *start_quest(Setup *setup, Error *error) {
    Quest *quest = setup->maps[0].quest;
    setup->maps[0].quest = NULL;
    if (!setup->has_seed) {
        setup->seed = quest->seed;
    }
    SessionSetup start = session_setup_of(setup);
    if (!start.hero && quest->hero) {
        start.hero = things_find(setup->rules, THING_HERO, quest->hero);
    }
    return session_new_quest(&start, quest, error);
}

Session *setup_start_session(Setup *setup, Error *error) {
    Map *maps[CAMPAIGN_LIMIT];
    for (int32_t i = 0; i < setup->map_count; i++) {
        if (!setup_open_map(setup, &setup->maps[i], error)) {
            return NULL;
        }
    }
    if (setup->map_count > 0 && setup->maps[0].is_quest) {
        return start_quest(setup, error);
    }
    for (int32_t i = 0; i < setup->map_count; i++) {
        maps[i] = setup->maps[i].opened ? setup->maps[i].opened
                                        : generate_endless(setup->seed + (uint64_t)i);
        setup->maps[i].opened = NULL;
    }
    SessionSetup start = session_setup_of(setup);
    return session_new(&start, maps, setup->map_count, error);
}

Ui *setup_start(Setup *setup, const Settings *settings, Error *error) {
    Session *session = setup_start_session(setup, error);
    return session ? ui_new(session, settings, setup->size) : NULL;
}
