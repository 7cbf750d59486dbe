#include "view/column.h"

#include <ctype.h>
#include <stdarg.h>

#define FULL_PIP 0x25a0
#define HOLLOW_PIP 0x25a1
#define SPENT_PIP MIDDLE_DOT

void column_skip(Column *column, int32_t rows) {
    rows = int_min(rows, column->area.h);
    column->area.y += rows;
    column->area.h -= rows;
    text_clear(&column->line);
}

void column_end_line(Column *column) {
    if (column->area.h > 0) {
        markup_line(column->screen, (Point){column->area.x, column->area.y}, column->area.w,
                    text_string(&column->line));
    }
    column_skip(column, 1);
}

int32_t column_rows_needed(const Column *column) {
    return markup_measure(text_string(&column->line), column->area.w).h;
}

void column_end_paragraph(Column *column, int32_t rows) {
    Rect area = column->area;
    area.h = int_min(rows, area.h);
    markup_draw(column->screen, area, text_string(&column->line), 0);
    column_skip(column, rows);
}

void column_put(Column *column, int32_t x, ScreenCell cell) {
    if (column->area.h > 0 && x < column->area.w) {
        screen_put(column->screen, (Point){column->area.x + x, column->area.y}, cell);
    }
}

void column_print(Column *column, int32_t x, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (column->area.h > 0) {
        markup_line(column->screen, (Point){column->area.x + x, column->area.y}, column->area.w - x,
                    line);
    }
}

void column_print_right(Column *column, Ink ink, const char *text) {
    for (int32_t x = int_max(column->area.w - (int32_t)strlen(text), 0); *text; text++, x++) {
        column_put(column, x, screen_letter((uint8_t)*text, ink));
    }
}

/* Rounded up, so that the last pip goes with the last point. */
static int32_t pips_of(int32_t value, int32_t most, int32_t width) {
    return (int_max(value, 0) * width + most - 1) / most;
}

void column_gauge(Column *column, int32_t x, int32_t width, Gauge gauge) {
    width = int_min(width, gauge.most);
    if (width <= 0) {
        return;
    }
    int32_t full = pips_of(gauge.value, gauge.most, width);
    int32_t safe = pips_of(gauge.value - gauge.at_stake, gauge.most, width);
    safe = int_min(safe, full - (gauge.at_stake > 0));
    for (int32_t i = 0; i < width; i++) {
        ScreenCell pip = screen_cell('-', SPENT_PIP, INK_FRAME);
        if (i < safe) {
            pip = screen_cell('=', FULL_PIP, gauge.ink);
        } else if (i < full) {
            pip = screen_cell('x', HOLLOW_PIP, INK_BAD);
        }
        column_put(column, x + i, pip);
    }
}

Ink column_health_ink(int32_t health, int32_t full_health) {
    if (3 * health <= full_health) {
        return INK_BAD;
    }
    return 3 * health <= 2 * full_health ? INK_WARNING : INK_GOOD;
}

void column_append_bearing(Text *text, Point from, Point to) {
    if (point_equal(from, to)) {
        text_append(text, "here");
        return;
    }
    text_format(text, "%d ", point_distance(from, to));
    for (const char *name = direction_name(direction_towards(from, to)); *name; name++) {
        text_append_character(text, (uint32_t)toupper(*name));
    }
}
