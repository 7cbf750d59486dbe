/* A level's things on its ground, for the checks that concern them. */
#pragma once

#include "format/quest/source.h"
#include "map/map.h"

typedef struct {
    const char *name;
    const char *argument; /* NULL for a key or a lock whose name could not be read */
    Point cell;
    Position at;
    QuestKind kind;
    bool is_solid;
    bool is_misplaced; /* and reported, so that it is to cause no other fault */
} Prop;

typedef struct {
    Source *source;
    Map *map;       /* NULL if it could not be read */
    bool has_start; /* and one that the player can stand on */
    Prop *props;
    size_t count;
} Scene;

/* Reports each thing that cannot stand where it is: `in-wall` and `overlap`. */
Scene scene_new(Source *source, Map *map, bool has_start, const Placement *placements,
                size_t count);
void scene_free(Scene *scene);
