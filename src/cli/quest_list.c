#include "cli/quest_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/quest/pin.h"
#include "replay/shipped_folder.h"
#include "session/registry.h"
#include "ui/xdg.h"

static void add(QuestList *list, const char *path, const Quest *quest, bool is_shipped) {
    const char *file = path_name(path);
    char *name = string_format("%.*s", (int)(strrchr(file, '.') - file), file);
    Text title = {0};
    text_append_safe(&title, quest->title ? quest->title : name);
    list->entries =
        memory_reserve(list->entries, &list->capacity, list->count + 1, sizeof(QuestEntry));
    list->entries[list->count++] =
        (QuestEntry){name,       string_clone(path), title.bytes,
                     quest->par, quest->level_count, quest_fingerprint(quest),
                     is_shipped};
}

void quest_list_add_folder(QuestList *list, const char *folder, bool is_shipped) {
    Listing listing;
    listing_read(folder, &listing, &(Error){0});
    for (size_t i = 0; i < listing.count; i++) {
        char *path = path_join(folder, listing.names[i]);
        Quest *quest = quest_is_quest(path) ? quest_peek(path, NULL, registry_catalogue()) : NULL;
        if (quest) {
            add(list, path, quest, is_shipped);
        }
        quest_free(quest);
        free(path);
    }
    listing_free(&listing);
}

static int32_t rank_of(const QuestEntry *entry) {
    if (strcmp(entry->name, QUEST_LIST_TUTORIAL) == 0) {
        return 0;
    }
    return entry->par > 0 ? entry->par : INT32_MAX;
}

static int compare_shipped(const void *first, const void *second) {
    const QuestEntry *a = first;
    const QuestEntry *b = second;
    return rank_of(a) != rank_of(b) ? rank_of(a) - rank_of(b) : strcmp(a->name, b->name);
}

QuestList quest_list_read(void) {
    QuestList list = {0};
    char *shipped = shipped_folder_path(SHIPPED_QUESTS);
    quest_list_add_folder(&list, shipped, true);
    free(shipped);
    if (list.count > 0) {
        qsort(list.entries, list.count, sizeof(QuestEntry), compare_shipped);
    }
    char *data = xdg_data_folder();
    if (data) {
        char *own = path_join(data, SHIPPED_QUESTS);
        quest_list_add_folder(&list, data, false);
        quest_list_add_folder(&list, own, false);
        free(own);
    }
    free(data);
    return list;
}

void quest_list_free(QuestList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->entries[i].name);
        free(list->entries[i].path);
        free(list->entries[i].title);
    }
    free(list->entries);
    *list = (QuestList){0};
}
