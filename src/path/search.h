/* A breadth-first search that its caller drives: take the nodes in order, and offer neighbours. */
#pragma once

#include "base/point_table.h"

typedef struct {
    Point at;
    int32_t steps;
    int32_t parent; /* an index; the first node is its own */
} SearchNode;

typedef struct {
    SearchNode *nodes;
    int32_t count;
    size_t capacity;
    PointTable known;
} Search;

Search search_from(Point start);
void search_add(Search *search, int32_t parent, Point at);
void search_free(Search *search);

static inline bool search_has(const Search *search, Point p) {
    return point_table_get(&search->known, p) != POINT_ABSENT;
}
