/* What all the past runs together know of one thing. */
#pragma once

#include "ui/ui.h"

#define SHELF_LIMIT 256

typedef struct {
    Thing thing;
    int32_t runs;   /* that met it; with 0 it is unknown */
    int32_t count;  /* the sum of Encounter's */
    int32_t harm;   /* likewise */
    int32_t deaths; /* that it caused */
    int32_t wins;   /* of runs that held it, or were played with it */
} BookEntry;

/* Every thing of that kind that the book has a place for. Returns the count. */
int32_t book_entry_list(const Ui *ui, ThingKind kind, BookEntry entries[SHELF_LIMIT]);
/* Appends markup. */
void book_entry_describe(const Ui *ui, const BookEntry *entry, Text *text);
