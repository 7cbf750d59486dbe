/* The rules of .obx that concern cells, applied to rows as they stream by. A file and a whole world
 * go through the same checker; they differ in how a cell is traced back to its line. */
#pragma once

#include "format/obx/explain.h"
#include "map/grid.h"

typedef struct {
    Report *report;
    Place (*locate)(const void *self, Point cell);
    const void *self;
    bool finds_leaks, finds_pockets;
    Grid *cells;  /* if not NULL, receives the rows; a bad character is wall */
    Grid *faults; /* if not NULL, receives a floor for each cell at fault */
} CheckerPlan;

typedef struct Checker Checker;

Checker *checker_new(CheckerPlan plan);
void checker_free(Checker *checker);
/* The row to fill in next. */
Row *checker_row(Checker *checker);
/* Takes that row. Beside an empty line, no floor counts as leaking. */
void checker_advance(Checker *checker, bool is_empty_line);
/* Reports what needed the whole map to be seen. `file` is the map's name. */
void checker_finish(Checker *checker, const char *file);
/* False if there has been none. */
bool checker_start(const Checker *checker, Point *start);
