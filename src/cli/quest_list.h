/* The quests that a player can choose from: those that come with obx, and their own. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define QUEST_LIST_TUTORIAL "tutorial"

typedef struct {
    char *name;  /* of the file, without its ending; it may hold anything */
    char *path;  /* for setup_add_map */
    char *title; /* safe to show; the name if it has none */
    int32_t par; /* in turns; 0 if it has none */
    int32_t level_count;
    int32_t fingerprint;
    bool is_shipped;
} QuestEntry;

typedef struct {
    QuestEntry *entries;
    size_t count, capacity;
} QuestList;

/* The tutorial, the shipped quests that have a par from the lowest up, the other shipped ones, and
 * then by name those in the user's data folder and in its folder `quests`. One with faults is
 * listed too, so that choosing it says what they are. */
QuestList quest_list_read(void);
/* Appends those in a folder, by name. */
void quest_list_add_folder(QuestList *list, const char *folder, bool is_shipped);
void quest_list_free(QuestList *list);
