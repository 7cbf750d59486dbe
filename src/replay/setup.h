/* All that a game starts from: a script's header, or the arguments of `obx play`. */
#pragma once

#include "base/inputs.h"
#include "base/line.h"
#include "format/map_file.h"
#include "replay/choices.h"
#include "ui/ui.h"

#define FORMAT_LATEST 2
#define CAMPAIGN_LIMIT 256

typedef enum {
    ORIGIN_FILE,
    ORIGIN_INLINE,
    ORIGIN_ENDLESS
} MapOrigin;

typedef struct {
    MapOrigin origin;
    char *path; /* as it can be opened; of an inline map, what to call it */
    Text rows;
    bool has_sum;
    uint64_t sum;
    bool is_quest;
    Map *opened;  /* until a game takes it */
    Quest *quest; /* in its place */
} SetupMap;

typedef struct {
    int32_t format; /* of the `obx` line */
    const RuleSet *rules;
    Choices choices;
    uint64_t seed;
    bool has_rules, has_seed; /* were asked for; else a quest has its own */
    Mode mode;
    Entrance entrance;
    Size size;
    bool is_recorded;
    bool is_taken_over; /* from a replay, so it sets no record */
    bool is_quiet; /* an invalid map's first fault goes into the error, and nothing is printed */
    char *solid_layer;
    char *wall, *floor, *start; /* more characters for drawings; each may be NULL */
    SetupMap maps[CAMPAIGN_LIMIT];
    int32_t map_count;
    Inputs inputs; /* the files of the maps that have been opened */
} Setup;

static inline bool setup_starts_elsewhere(const Setup *setup) {
    return setup->entrance.depth > 1 || setup->entrance.has_cell;
}

void setup_init(Setup *setup);
void setup_free(Setup *setup);
/* Takes the path over. NULL if there are too many. */
SetupMap *setup_add_map(Setup *setup, MapOrigin origin, char *path);
void setup_drop_last_map(Setup *setup);
/* Forgets what has been opened, so that it is read afresh. */
void setup_close_maps(Setup *setup);
/* Once the last map is whole. False if it cannot join the others; a quest brings its rule set. */
bool setup_finish_map(Setup *setup, Error *error);
/* Copies the layer and the characters into a setup that has none. */
void setup_take_map_options(Setup *setup, const MapOptions *options);
/* How its map files are read. Valid until the setup changes. */
MapOptions setup_map_options(const Setup *setup);
/* An invalid map's report goes to standard error. */
bool setup_open_map(Setup *setup, SetupMap *map, Error *error);
/* A quest's seed and hero stand unless the setup asks for others. */
Session *setup_start_session(Setup *setup, Error *error);
Ui *setup_start(Setup *setup, const Settings *settings, Error *error);

/* In the order of Mode, then NULL. */
extern const char *const setup_mode_names[MODE_COUNT + 1];
