#include "format/quest/closure.h"

#include <stdlib.h>

#include "base/memory.h"
#include "format/quest/excerpt.h"

/* Where the cell's neighbour is of that kind, a side before a corner; DIR_COUNT if none is. */
static Direction side_with(const Drawing *drawing, Point cell, Tile tile) {
    static const Direction sides[] = {DIR_N, DIR_E, DIR_S, DIR_W, DIR_NE, DIR_SE, DIR_SW, DIR_NW};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (drawing_tile(drawing, point_step(cell, sides[i])) == tile) {
            return sides[i];
        }
    }
    return DIR_COUNT;
}

static bool leaks(const Drawing *drawing, Point cell) {
    return drawing_tile(drawing, cell) == TILE_FLOOR &&
           side_with(drawing, cell, TILE_VOID) != DIR_COUNT;
}

static bool needs_wall(const Drawing *drawing, Point cell) {
    return drawing_tile(drawing, cell) == TILE_VOID &&
           side_with(drawing, cell, TILE_FLOOR) != DIR_COUNT;
}

/* Marks the stretch that `first` begins, and returns its size. */
static int32_t mark_stretch(const Drawing *drawing, Point first, bool *is_marked) {
    size_t capacity = 0;
    size_t count = 0;
    Point *cells = memory_reserve(NULL, &capacity, 1, sizeof(Point));
    cells[count++] = first;
    is_marked[drawing_index(drawing, first)] = true;
    for (size_t i = 0; i < count; i++) {
        for (Direction d = DIR_N; d < DIR_COUNT; d++) {
            Point next = point_step(cells[i], d);
            if (leaks(drawing, next) && !is_marked[drawing_index(drawing, next)]) {
                is_marked[drawing_index(drawing, next)] = true;
                cells = memory_reserve(cells, &capacity, count + 1, sizeof(Point));
                cells[count++] = next;
            }
        }
    }
    free(cells);
    return (int32_t)count;
}

/* The | and the glyphs, with a mark wherever a wall is missing. Row y may be outside. */
static void mend_row(const Sketch *sketch, int32_t y, Text *text) {
    const Drawing *drawing = &sketch->drawing;
    Span glyphs = y >= 0 && y < drawing->size.h ? sketch->rows[y].glyphs : (Span){"", 0};
    text_append(text, needs_wall(drawing, (Point){-1, y}) ? "*" : "|");
    size_t at = 0;
    size_t drawn = text->length;
    for (int32_t x = 0; x <= drawing->size.w; x++) {
        size_t length = at < glyphs.length
                            ? text_decode(glyphs.bytes + at, glyphs.length - at, &(uint32_t){0})
                            : 0;
        if (needs_wall(drawing, (Point){x, y})) {
            text_append(text, "*");
        } else {
            text_append_bytes(text, length ? glyphs.bytes + at : " ", length ? length : 1);
        }
        drawn = text->bytes[text->length - 1] == ' ' ? drawn : text->length;
        at += length;
    }
    text->length = drawn;
}

static char *leak_excerpt(const Sketch *sketch, Point first) {
    Text excerpt = {0};
    Text row = {0};
    int32_t column = first.x + 2;
    for (int32_t y = first.y - 1; y <= first.y + 2; y++) {
        bool is_row = y >= 0 && y < sketch->drawing.size.h;
        text_clear(&row);
        mend_row(sketch, y, &row);
        if (is_row || row.length > 1) {
            excerpt_add_line(&excerpt, row.bytes, row.length,
                             is_row ? sketch->rows[y].first.line : 0, column);
        }
        if (y == first.y) {
            excerpt_add_caret(&excerpt, row.bytes, row.length, column);
        }
    }
    text_free(&row);
    return excerpt.bytes;
}

static const char *advice_for(const Sketch *sketch, Point leak) {
    const SketchRow *row = &sketch->rows[leak.y];
    if (leak.x == row->length - 1 && row->glyphs.bytes[row->glyphs.length - 1] == '|') {
        return "delete the | at the end of each row: only the first is a margin";
    }
    return leak.y == 0 || leak.y == sketch->drawing.size.h - 1
               ? "put a # at each *; a row of walls needs its | too, or it is a comment"
               : "put a # at each *; diagonals need walls too";
}

static void report_leak(const Sketch *sketch, Source *source, Point first, int32_t size) {
    if (!source_wants(source, SEVERITY_ERROR, "open")) {
        return;
    }
    Direction side = side_with(&sketch->drawing, first, TILE_VOID);
    char *excerpt = leak_excerpt(sketch, first);
    char *count = size > 1 ? string_format(" (%d cells leak)", size) : string_clone("");
    Fault fault = {.code = "open", .at = sketch_position(sketch, first), .excerpt = excerpt};
    fault.help = advice_for(sketch, first);
    source_fault(source, fault, "this floor is open to the %s%s", direction_in_words(side), count);
    free(count);
    free(excerpt);
}

void closure_check(const Sketch *sketch, Source *source) {
    const Drawing *drawing = &sketch->drawing;
    bool *is_marked = memory_new((size_t)drawing->size.w * (size_t)drawing->size.h, sizeof(bool));
    for (Point cell = {0, 0}; cell.y < drawing->size.h; cell.y++) {
        for (cell.x = 0; cell.x < sketch->rows[cell.y].length; cell.x++) {
            if (!is_marked[drawing_index(drawing, cell)] && leaks(drawing, cell)) {
                report_leak(sketch, source, cell, mark_stretch(drawing, cell, is_marked));
            }
        }
    }
    free(is_marked);
}
