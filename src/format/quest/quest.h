/* A quest: an adventure in one text file. Reading one also checks it, and reports every fault. */
#pragma once

#include "format/map_file.h"
#include "format/quest/bounds.h"
#include "format/quest/catalogue.h"

#define QUEST_DEFAULT_RULES 2
#define QUEST_USUAL_WAX (-1)
#define QUEST_WAX_LIMIT 1000000
#define QUEST_HEALTH_LIMIT 99

/* Every name is the catalogue's own string. Titles, signs and key names are safe to show. */
typedef struct {
    char *title; /* NULL if there is none, as for `biome` and `map_path` */
    const char *biome;
    const char *offers[QUEST_OFFER_LIMIT];
    int32_t offer_count;
    bool populate;
    bool is_known; /* the player knows its ground from the start */
    /* Its placements are what is drawn, as drawing.h has them, and then the `place` lines in their
     * order. Each stands on floor. A cell has at most one ground, item and monster. */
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
    int32_t health; /* 0 for the hero's own */
    int32_t wax;
    uint64_t seed;
    int32_t par; /* the turns that a good win takes; 0 if it names none */
    QuestLevel levels[QUEST_LEVEL_LIMIT];
    int32_t level_count; /* at least 1 */
    Text text;           /* as it was read */
} Quest;

typedef struct {
    const QuestCatalogue *catalogue;
    MapOptions maps;  /* for the files that `map` lines name */
    bool is_confined; /* then a `map` line is a fault, and no file is read */
    /* Then a quest with errors is given as far as it could be read, to be shown but not played. It
     * may have no levels, and a level no map. */
    bool keeps_faulty;
} QuestOptions;

/* By its name. */
bool quest_is_quest(const char *path);
/* Diagnostics call the text `path`, and `map` lines are relative to it. NULL if it has an error;
 * the report may hold warnings either way. */
Quest *quest_parse(const char *path, const char *bytes, size_t length, const QuestOptions *options,
                   Report *report);
/* The contract of map_file_open. */
Quest *quest_open(const char *path, const QuestOptions *options, Report *report, Error *error);
/* For the table of readers: the first level's map. */
Map *quest_open_first_map(const char *path, const MapOptions *options, Report *report,
                          Error *error);
/* What a quest says of itself, whatever its faults, with no other file read. The text is the file's
 * unless it is given. NULL if there is none to read. */
Quest *quest_peek(const char *path, const Text *text, const QuestCatalogue *catalogue);
/* Frees the levels' maps too: to keep one, set its pointer to NULL. */
void quest_free(Quest *quest);
