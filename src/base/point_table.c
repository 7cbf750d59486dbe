#include "base/point_table.h"

#include <stdlib.h>

#include "base/memory.h"

static void grow(PointTable *table) {
    PointTable old = *table;
    table->mask = old.slots ? old.mask * 2 + 1 : 63;
    table->slots = memory_new((size_t)table->mask + 1, sizeof(PointSlot));
    for (uint32_t i = 0; old.slots && i <= old.mask; i++) {
        if (old.slots[i].index_plus_one) {
            *point_table_slot(table, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

void point_table_set(PointTable *table, Point key, int32_t index) {
    if (table->count >= table->mask / 2) {
        grow(table);
    }
    PointSlot *slot = point_table_slot(table, key);
    table->count += slot->index_plus_one == 0;
    *slot = (PointSlot){key, index + 1};
}

PointTable point_table_clone(const PointTable *table) {
    PointTable clone = *table;
    if (table->slots) {
        clone.slots = memory_clone(table->slots, (size_t)table->mask + 1, sizeof(PointSlot));
    }
    return clone;
}

void point_table_free(PointTable *table) {
    free(table->slots);
    *table = (PointTable){0};
}
