/* The rows and legends of a quest's level, alone: a set piece to stamp on some other map. It needs
 * no start and no exit, and may be open. */
#pragma once

#include "base/report.h"
#include "format/quest/catalogue.h"
#include "map/placement.h"
#include "map/tile.h"

typedef struct {
    Size size;   /* void at the ends of rows does not count */
    Tile *tiles; /* row by row; floor under the start and under every thing */
    Point start;
    bool has_start;
    /* In reading order, and on one cell the ground first. A name is the catalogue's. An argument
     * is a mood or a key's name in small letters, or a sign's text. */
    Placement *placements;
    size_t placement_count;
    char **arguments; /* which the placements share */
    size_t argument_count;
} Drawing;

/* `text` has only rows, `legend` lines and comments. False if it has a fault, which goes in the
 * report unless that is NULL. Free the drawing either way. */
bool drawing_read(const char *text, const QuestCatalogue *catalogue, int32_t rules, Report *report,
                  Drawing *drawing);
void drawing_free(Drawing *drawing);

static inline size_t drawing_index(const Drawing *drawing, Point cell) {
    return (size_t)cell.y * (size_t)drawing->size.w + (size_t)cell.x;
}

/* Void outside it. */
static inline Tile drawing_tile(const Drawing *drawing, Point cell) {
    Rect bounds = {0, 0, drawing->size.w, drawing->size.h};
    return rect_contains(bounds, cell) ? drawing->tiles[drawing_index(drawing, cell)] : TILE_VOID;
}
