/* What can be walked to from a map's start, and the places in it that suit a level's needs. A place
 * is an index into the search's nodes. */
#pragma once

#include "map/map.h"
#include "path/search.h"

typedef struct {
    Search search;
    bool is_vast; /* too much to explore, and the map may go on beyond it */
} Reach;

/* Searches outwards from the start, as far as a level is worth. False if the map cannot be read. */
bool reach_survey(Map *map, Reach *reach);
bool reach_has_room_to_fight(const Search *reach, Point p);
/* Far off, and with room to fight round it if any such place has. */
int32_t reach_choose_goal(const Reach *reach, uint64_t seed);
/* The place so many steps back along the shortest way from the start. */
int32_t reach_back_from(const Search *reach, int32_t node, int32_t steps);
/* The cell of the longest detour, among those that are not too far from the start. */
Point reach_choose_byway(const Search *reach, Point goal);
