#include "view/brush.h"

#include <stdlib.h>

#include "base/memory.h"

#define LONGEST_BACKSPACE 3

/* Cells side by side that one pen can write. */
typedef struct {
    Paint pen; /* its glyph is a space if they are all blank */
    Point at;
    int32_t length;
} Stroke;

typedef struct {
    const Painting *painting;
    Text *out;
    Paint pen;
    Point cursor; /* y is negative when it is not known */
} Brush;

static void append_number(Text *out, const char *before, int32_t number) {
    char digits[12];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    text_append(out, before);
    text_append_bytes(out, digits + first, sizeof digits - first);
}

/* `base` is 30 for the foreground and 40 for the background. */
static void append_colour(Text *out, const char *before, int32_t base, Colour colour) {
    if (colour < 16) {
        int32_t offset = colour < 8 ? colour : 60 + colour - 8;
        append_number(out, before, base + (colour == COLOUR_DEFAULT ? 9 : offset));
        return;
    }
    append_number(out, before, base + 8);
    if (!colour_is_rgb(colour)) {
        append_number(out, ";5;", colour);
        return;
    }
    for (int32_t i = 0; i < 3; i++) {
        append_number(out, i == 0 ? ";2;" : ";", colour_channel(colour, i));
    }
}

void brush_dip(Colour background, Text *out) {
    append_colour(out, "\x1b[", 40, background);
    text_append(out, "m");
}

void brush_rinse(Text *out) {
    text_append(out, "\x1b[m");
}

void brush_clear(Colour background, Text *out) {
    brush_dip(background, out);
    text_append(out, "\x1b[H\x1b[2J");
    brush_rinse(out);
}

static void change_pen(Brush *brush, Paint to) {
    Paint from = brush->pen;
    /* One code ends both bold and dim. */
    bool loses_weight = (from.bold && !to.bold) || (from.dim && !to.dim);
    const struct {
        bool is_needed;
        int32_t code;
    } styles[] = {{loses_weight, 22},
                  {to.bold && (loses_weight || !from.bold), 1},
                  {to.dim && (loses_weight || !from.dim), 2},
                  {to.underline != from.underline, to.underline ? 4 : 24},
                  {to.reverse != from.reverse, to.reverse ? 7 : 27}};
    const char *before = "\x1b[";
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        if (styles[i].is_needed) {
            append_number(brush->out, before, styles[i].code);
            before = ";";
        }
    }
    if (to.foreground != from.foreground) {
        append_colour(brush->out, before, 30, to.foreground);
        before = ";";
    }
    if (to.background != from.background) {
        append_colour(brush->out, before, 40, to.background);
    }
    text_append(brush->out, "m");
    brush->pen = to;
}

static void write_cells(Brush *brush, int32_t count) {
    for (int32_t i = 0; i < count; i++, brush->cursor.x++) {
        text_append_character(brush->out, painting_at(brush->painting, brush->cursor)->glyph);
    }
    /* Terminals differ on where the cursor is after the last column. */
    if (brush->cursor.x == brush->painting->size.w) {
        brush->cursor.y = -2;
    }
}

/* Writing a few cells again is shorter than a jump over them. */
static bool can_write_over(const Brush *brush, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Paint paint = painting_at(brush->painting, brush->cursor)[i];
        if (i == 3 || paint.glyph > '~' || !paint_suits(paint, brush->pen)) {
            return false;
        }
    }
    return true;
}

static void move_to(Brush *brush, Point to) {
    Point by = point_sub(to, brush->cursor);
    if (by.y == 0 && by.x >= 0 && can_write_over(brush, by.x)) {
        write_cells(brush, by.x);
    } else if (by.y == 0) {
        append_number(brush->out, "\x1b[", int_abs(by.x));
        text_append(brush->out, by.x > 0 ? "C" : "D");
    } else if (by.y == 1 && by.x <= 0 && by.x >= -LONGEST_BACKSPACE) {
        text_append_bytes(brush->out, "\x1b[B\b\b\b", (size_t)(3 - by.x));
    } else {
        append_number(brush->out, "\x1b[", to.y + 1);
        append_number(brush->out, ";", to.x + 1);
        text_append(brush->out, "H");
    }
    brush->cursor = to;
}

/* Blanks go with the glyphs of their background, since any foreground will do for them. */
static int compare_strokes(const void *first, const void *second) {
    const Stroke *a = first;
    const Stroke *b = second;
    if (a->pen.background != b->pen.background) {
        return a->pen.background - b->pen.background;
    }
    if (a->pen.foreground != b->pen.foreground) {
        return a->pen.foreground - b->pen.foreground;
    }
    return a->pen.bold != b->pen.bold ? a->pen.bold - b->pen.bold : point_compare(a->at, b->at);
}

static bool extend(Stroke *stroke, Point p, Paint paint) {
    if (stroke->at.y != p.y || stroke->at.x + stroke->length != p.x) {
        return false;
    }
    if (paint_is_blank(stroke->pen) && !paint_is_blank(paint) && paint_suits(stroke->pen, paint)) {
        stroke->pen = paint;
    }
    bool suits = paint_suits(paint, stroke->pen);
    stroke->length += suits;
    return suits;
}

static size_t find_strokes(Painting *shown, const Painting *next, Stroke **strokes) {
    size_t count = 0;
    size_t capacity = 0;
    for (Point p = {0, 0}; p.y < next->size.h; p.y++) {
        for (p.x = 0; p.x < next->size.w; p.x++) {
            Paint paint = *painting_at(next, p);
            if (paint_looks_same(paint, *painting_at(shown, p))) {
                continue;
            }
            *painting_at(shown, p) = paint;
            if (count == 0 || !extend(&(*strokes)[count - 1], p, paint)) {
                *strokes = memory_reserve(*strokes, &capacity, count + 1, sizeof(Stroke));
                (*strokes)[count++] = (Stroke){paint, p, 1};
            }
        }
    }
    return count;
}

void brush_repaint(Painting *shown, const Painting *next, Text *out) {
    Stroke *strokes = NULL;
    size_t count = find_strokes(shown, next, &strokes);
    if (count == 0) {
        return;
    }
    qsort(strokes, count, sizeof *strokes, compare_strokes);
    Brush brush = {next, out, {' ', COLOUR_DEFAULT, COLOUR_DEFAULT, .bold = false}, {0, -2}};
    for (const Stroke *stroke = strokes; stroke < strokes + count; stroke++) {
        Paint pen = stroke->pen;
        move_to(&brush, stroke->at);
        if (paint_is_blank(pen)) {
            pen.foreground = brush.pen.foreground;
            pen.bold = brush.pen.bold;
            pen.dim = brush.pen.dim;
        }
        if (!paint_suits(pen, brush.pen)) {
            change_pen(&brush, pen);
        }
        write_cells(&brush, stroke->length);
    }
    brush_rinse(out);
    free(strokes);
}
