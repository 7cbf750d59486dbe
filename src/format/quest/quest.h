/* A quest: an adventure in one text file. Reading one also checks it, and reports every fault. */
#pragma once

#include "format/map_file.h"
#include "format/quest/bounds.h"
#include "format/quest/catalogue.h"

#define QUEST_DEFAULT_RULES 2
#define QUEST_USUAL_WAX (-1)
#define QUEST_WAX_LIMIT 1000000

/* Every name is the catalogue's own string. Titles, signs and key names are safe to show. */
typedef struct {
    char *title; /* NULL if there is none, as for `biome` and `map_path` */
    const char *biome;
    const char *offers[QUEST_OFFER_LIMIT];
    int32_t offer_count;
    bool populate;
    /* Its placements are what is drawn, as drawing.h has them, and then the `place` lines in their
     * order. Each stands on floor. A cell has at most one ground and one monster. */
    Map *map;
    char *map_path;   /* where a `map` line led, from the working folder */
    int32_t line;     /* of `level` */
    int32_t map_line; /* of `map`; 0 for a drawing */
} QuestLevel;

typedef struct {
    char *title; /* NULL if there is none, as for `hero` */
    const char *hero;
    int32_t rules;
    const char *gives[QUEST_GIVE_LIMIT]; /* items and gifts */
    int32_t give_count;
    int32_t wax;
    uint64_t seed;
    QuestLevel levels[QUEST_LEVEL_LIMIT];
    int32_t level_count; /* at least 1 */
    Text text;           /* as it was read */
} Quest;

typedef struct {
    const QuestCatalogue *catalogue;
    MapOptions maps;  /* for the files that `map` lines name */
    bool is_confined; /* then a `map` line is a fault, and no file is read */
} QuestOptions;

/* By its name. */
bool quest_is_quest(const char *path);
/* Diagnostics call the text `path`, and `map` lines are relative to it. NULL if it has an error;
 * the report may hold warnings either way. */
Quest *quest_parse(const char *path, const char *bytes, size_t length, const QuestOptions *options,
                   Report *report);
/* The contract of map_file_open. */
Quest *quest_open(const char *path, const QuestOptions *options, Report *report, Error *error);
/* Frees the levels' maps too: to keep one, set its pointer to NULL. */
void quest_free(Quest *quest);
