#include "map/placement.h"

#include <stdlib.h>

#include "base/memory.h"

void placements_add(Placements *placements, Placement placement) {
    placement.name = string_clone(placement.name);
    if (placement.argument) {
        placement.argument = string_clone(placement.argument);
    }
    placements->items = memory_reserve(placements->items, &placements->capacity,
                                       placements->count + 1, sizeof placement);
    placements->items[placements->count++] = placement;
}

void placements_free(Placements *placements) {
    for (size_t i = 0; i < placements->count; i++) {
        free((char *)placements->items[i].name);
        free((char *)placements->items[i].argument);
    }
    free(placements->items);
    *placements = (Placements){0};
}
