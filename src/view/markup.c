#include "view/markup.h"

#include <stdarg.h>
#include <string.h>

#define INK_MARK '\037'
#define HANG_MARK '\036'
#define CELL_MARK '\035' /* then the ASCII glyph, the hue, the wash and the glyph itself */
#define CELL_HEAD 4
#define LETTERS 26 /* later inks count on from '0' */

_Static_assert(INK_TEXT == 0 && INK_KEY == 3 && INK_BAD == 7, "the IN_ letters follow the inks");
_Static_assert(INK_COUNT <= LETTERS + 'a' - '0', "each ink has a letter");

typedef struct {
    Screen *screen; /* NULL when only measuring */
    Rect area;
    Point at; /* within the area */
    int32_t hang, unwrapped, widest;
    Ink ink;
} Pen;

void markup_ink(Text *text, Ink ink) {
    text_append_bytes(
        text, (char[]){INK_MARK, (char)(ink < LETTERS ? 'a' + ink : '0' + ink - LETTERS)}, 2);
}

void markup_cell(Text *text, ScreenCell cell) {
    char head[CELL_HEAD] = {CELL_MARK, cell.ascii, (char)('a' + cell.hue), (char)('a' + cell.wash)};
    markup_ink(text, cell.ink);
    text_append_bytes(text, head, CELL_HEAD);
    size_t length = text->length;
    text_append_character(text, cell.glyph);
    /* A system with no UTF-8 locale cannot spell the glyph, and would not show it. */
    if (text->length == length) {
        text_append_bytes(text, &cell.ascii, 1);
    }
}

static bool starts_cell(const char *text) {
    return *text == CELL_MARK && strnlen(text, CELL_HEAD + 1) > CELL_HEAD;
}

static int32_t word_width(const char *text) {
    int32_t width = 0;
    for (; *text && *text != ' ' && *text != '\n'; text++) {
        text += starts_cell(text) ? CELL_HEAD : 0;
        width += *text == INK_MARK ? -1 : *text != HANG_MARK && (*text & 0xc0) != 0x80;
    }
    return width;
}

static void break_line(Pen *pen) {
    pen->at = (Point){2 * pen->hang < pen->area.w ? pen->hang : 0, pen->at.y + 1};
}

static ScreenCell cell_of(const char *head, uint32_t glyph, Ink ink) {
    ScreenCell cell = screen_cell(head[1], glyph, ink);
    cell.hue = (uint8_t)(head[2] - 'a');
    cell.wash = (uint8_t)(head[3] - 'a');
    cell.paper = cell.wash ? PAPER_FLOOR : PAPER_NONE;
    return cell;
}

static size_t put_character(Pen *pen, const char *text) {
    size_t head = starts_cell(text) ? CELL_HEAD : 0;
    const char *bytes = text + head;
    uint32_t character;
    size_t length = text_decode(bytes, *bytes & 0x80 ? strnlen(bytes, 4) : 1, &character);
    if (pen->at.x >= pen->area.w) {
        break_line(pen);
    }
    if (pen->screen && pen->at.y >= 0 && pen->at.y < pen->area.h) {
        screen_put(pen->screen, point_add(pen->at, (Point){pen->area.x, pen->area.y}),
                   head ? cell_of(text, character, pen->ink) : screen_letter(character, pen->ink));
    }
    pen->at.x++;
    pen->widest = int_max(pen->widest, ++pen->unwrapped);
    return head + length;
}

static void run(Pen *pen, const char *text, bool wraps) {
    while (*text) {
        if (*text == INK_MARK && text[1]) {
            pen->ink = (Ink)(text[1] >= 'a' ? text[1] - 'a' : text[1] - '0' + LETTERS);
            text += 2;
        } else if (*text == HANG_MARK) {
            pen->hang = pen->at.x;
            text++;
        } else if (*text == '\n') {
            pen->hang = pen->unwrapped = 0;
            break_line(pen);
            text++;
        } else if (wraps && *text == ' ' && pen->at.x + 1 + word_width(text + 1) > pen->area.w &&
                   (word_width(text + 1) <= pen->area.w || pen->at.x == pen->area.w)) {
            pen->unwrapped++;
            break_line(pen);
            text += strspn(text, " ");
        } else {
            text += put_character(pen, text);
        }
    }
}

Size markup_measure(const char *text, int32_t width) {
    Pen pen = {.area = {0, 0, width, 0}};
    run(&pen, text, true);
    return (Size){pen.widest, pen.at.y + (pen.at.x > 0)};
}

void markup_draw(Screen *screen, Rect area, const char *text, int32_t skipped) {
    if (!rect_is_empty(area)) {
        run(&(Pen){.screen = screen, .area = area, .at = {0, -skipped}}, text, true);
    }
}

void markup_line(Screen *screen, Point at, int32_t width, const char *line) {
    if (width > 0) {
        run(&(Pen){.screen = screen, .area = {at.x, at.y, width, 1}}, line, false);
    }
}

void markup_print(Screen *screen, Point at, int32_t width, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    markup_line(screen, at, width, line);
}
