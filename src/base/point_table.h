/* A hash table from points to indices. Starts as {0}. */
#pragma once

#include <stddef.h>

#include "base/geometry.h"

#define POINT_ABSENT (-1)

typedef struct {
    Point key;
    int32_t index_plus_one; /* 0 in a free slot */
} PointSlot;

typedef struct {
    PointSlot *slots;
    uint32_t mask, count;
} PointTable;

/* The key's slot, or the free one where it belongs. The table must have slots. */
static inline PointSlot *point_table_slot(const PointTable *table, Point key) {
    uint32_t hash = (uint32_t)key.x * 0x9e3779b1U + (uint32_t)key.y * 0x85ebca77U;
    uint32_t i = (hash ^ hash >> 15) & table->mask;
    while (table->slots[i].index_plus_one && !point_equal(table->slots[i].key, key)) {
        i = (i + 1) & table->mask;
    }
    return &table->slots[i];
}

/* The index, or POINT_ABSENT. */
static inline int32_t point_table_get(const PointTable *table, Point key) {
    return table->slots ? point_table_slot(table, key)->index_plus_one - 1 : POINT_ABSENT;
}

/* `index` is 0 or more. */
void point_table_set(PointTable *table, Point key, int32_t index);
PointTable point_table_clone(const PointTable *table);
/* Leaves the table empty and ready for use. */
void point_table_free(PointTable *table);
