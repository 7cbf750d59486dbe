/* The words and pictures of each fault of an .obx map. */
#pragma once

#include "base/report.h"
#include "format/obx/areas.h"
#include "format/obx/row.h"

#define GLIMPSE_WIDTH 64
#define GLIMPSE_ROWS 4 /* one above the fault, and two below */

/* Where a cell is written, and where it lies in its map. */
typedef struct {
    const char *file;
    int32_t line, column;
    Point cell;
} Place;

typedef struct {
    Area area;
    int32_t left; /* the column of the first cell shown, from 0; -1 is outside the map */
    bool continues;
    char cells[GLIMPSE_ROWS][GLIMPSE_WIDTH];
} Leak;

typedef struct {
    Area area;
    int32_t left;
    bool continues;
    uint64_t floor, solid;
} Pocket;

/* The first column to show of a row with a fault at `x`. */
static inline int32_t glimpse_left(int32_t x) {
    return x < GLIMPSE_WIDTH - 8 ? 0 : x - GLIMPSE_WIDTH / 2;
}

/* Fills in a leak whose first cell lies in rows[1]. */
void glimpse_leak(Leak *leak, const Row *const rows[GLIMPSE_ROWS]);
/* The row with a caret under `x`. The caller frees it. */
char *excerpt_of_row(const Row *row, int32_t x, int32_t line);

/* An error that concerns the whole file. */
void explain_file(Report *report, const char *file, const char *code, const char *message,
                  const char *help);
/* `kind` is as reader_foreign_kind gives it. */
void explain_foreign(Report *report, const char *file, const char *kind);
void explain_bad_character(Report *report, Place place, const Row *row, int32_t x);
void explain_extra_start(Report *report, Place place, const Row *row, int32_t x, const Note *first);
/* `count` empty lines from `place` on. */
void explain_empty_lines(Report *report, Place place, int32_t count, bool at_end);
void explain_leak(Report *report, Place place, const Leak *leak);
/* `start_x` is the start's column if it is in the same row, else -1. */
void explain_pocket(Report *report, Place place, const Pocket *pocket, int32_t start_x);
