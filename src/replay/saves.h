/* `reset`, `save` and `restore`: how a script leaves one line of play for another. */
#pragma once

#include "ui/ui.h"

#define SAVE_LIMIT 1024

/* Starts as {0}. */
typedef struct {
    struct Save *all;
    size_t count, capacity;
} Saves;

/* Where a script stands, apart from its game. */
typedef struct {
    int64_t told;         /* the serial of the last message printed */
    int64_t checked_turn; /* of the last hash that agreed */
    size_t step;          /* for a listener to keep; it is 0 when a game begins */
} Bookmark;

/* Replaces any of that name, in any letter case. False if there is no room for another. */
bool saves_keep(Saves *saves, const char *name, const Ui *ui, Bookmark bookmark, Error *error);
/* False if there is none of that name. */
bool saves_restore(const Saves *saves, const char *name, Ui *ui, Bookmark *bookmark, Error *error);
void saves_free(Saves *saves);
