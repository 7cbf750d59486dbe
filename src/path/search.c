#include "path/search.h"

#include <stdlib.h>

#include "base/memory.h"

Search search_from(Point start) {
    Search search = {0};
    search_add(&search, 0, start);
    return search;
}

void search_add(Search *search, int32_t parent, Point at) {
    int32_t steps = search->count > 0 ? search->nodes[parent].steps + 1 : 0;
    search->nodes = memory_reserve(search->nodes, &search->capacity, (size_t)search->count + 1,
                                   sizeof(SearchNode));
    search->nodes[search->count] = (SearchNode){at, steps, parent};
    point_table_set(&search->known, at, search->count++);
}

void search_free(Search *search) {
    free(search->nodes);
    point_table_free(&search->known);
    *search = (Search){0};
}
