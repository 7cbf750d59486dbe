/* What is left of the pane, filled a line at a time from the top. */
#pragma once

#include "session/session.h"
#include "view/markup.h"

/* The keys as they are bound, for a rule set whose pack has keys. Any may be NULL. */
typedef struct {
    const char *slots[PACK_LIMIT];
    const char *moves[HERO_MOVES];
} PaneKeys;

typedef struct {
    Screen *screen;
    Rect area;
    Session *session;
    const RuleSet *rules;
    const Percept *percept;
    const PaneKeys *keys;
    Text line; /* markup, until it is ended */
} Column;

/* A row of pips, with the last of the full ones about to be lost. */
typedef struct {
    int32_t value, most, at_stake;
    Ink ink;
} Gauge;

/* These three do nothing once the rows have run out. */
void column_end_line(Column *column);
void column_end_paragraph(Column *column, int32_t rows);
void column_skip(Column *column, int32_t rows);
int32_t column_rows_needed(const Column *column);

/* These draw at once on the current row, `x` columns in; the line is drawn over them. */
void column_put(Column *column, int32_t x, ScreenCell cell);
void column_print(Column *column, int32_t x, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void column_print_right(Column *column, Ink ink, const char *text);
/* A pip is a point, unless there are more points than `width`. */
void column_gauge(Column *column, int32_t x, int32_t width, Gauge gauge);

Ink column_health_ink(int32_t health, int32_t full_health);
/* As in "12 NE". */
void column_append_bearing(Text *text, Point from, Point to);
