#include "format/obx/explain.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/ink.h"
#include "base/memory.h"
#include "format/obx/characters.h"

#define CROPPED "..."

static void begin_line(Text *text, int32_t line, bool cropped) {
    if (line > 0) {
        text_format(text, INK_BLUE "%5d | " INK_PLAIN, line);
    } else {
        text_append(text, INK_BLUE "      | " INK_PLAIN);
    }
    text_append(text, !cropped ? "" : line > 0 ? CROPPED : "   ");
}

static void append_caret(Text *text, bool cropped, int32_t offset, const char *ink) {
    begin_line(text, 0, cropped);
    text_format(text, "%*s%s^" INK_PLAIN "\n", offset, "", ink);
}

char *excerpt_of_row(const Row *row, int32_t x, int32_t line) {
    Text text = {0};
    int32_t left = glimpse_left(x);
    int32_t right = int_min(left + GLIMPSE_WIDTH, row->length);
    begin_line(&text, line, left > 0);
    for (int32_t at = left; at < right; at++) {
        text_append(&text, at == x ? INK_RED : "");
        character_show(row_character(row, at), &text);
        text_append(&text, at == x ? INK_PLAIN : "");
    }
    text_append(&text, right < row->length ? CROPPED "\n" : "\n");
    append_caret(&text, left > 0, x - left, INK_RED);
    return text.bytes;
}

static Diagnostic error_at(Place place, const char *code) {
    return (Diagnostic){.code = code,
                        .file = place.file,
                        .line = place.line,
                        .column = place.column,
                        .cell = place.cell};
}

/* Takes the message and the excerpt over. */
static void add(Report *report, Diagnostic diagnostic, char *message, char *excerpt,
                const char *help) {
    diagnostic.message = message;
    diagnostic.excerpt = excerpt;
    diagnostic.help = help;
    report_add(report, &diagnostic);
    free(message);
    free(excerpt);
}

void explain_file(Report *report, const char *file, const char *code, const char *message,
                  const char *help) {
    report_add(report, &(Diagnostic){.code = code, .file = file, .message = message, .help = help});
}

void explain_foreign(Report *report, const char *file, const char *kind) {
    bool is_binary = strcmp(kind, "binary") == 0;
    add(report, error_at((Place){file, 1, 1, {0, 0}}, "bad-char"),
        is_binary ? string_clone("this is a binary file, not a map")
                  : string_format("this file is saved as %s", kind),
        NULL,
        is_binary ? "a map is plain text made of 0, 1, spaces and one S" : "save it as UTF-8");
}

void explain_bad_character(Report *report, Place place, const Row *row, int32_t x) {
    Text message = {0};
    character_name(row->characters[x], &message);
    text_append(&message, " is not a map character");
    add(report, error_at(place, "bad-char"), message.bytes, excerpt_of_row(row, x, place.line),
        character_advice(row->characters[x]));
}

void explain_extra_start(Report *report, Place place, const Row *row, int32_t x,
                         const Note *first) {
    Diagnostic diagnostic = error_at(place, "extra-start");
    diagnostic.note = *first;
    add(report, diagnostic,
        string_format("another start; the first is at line %d, column %d", first->line,
                      first->column),
        excerpt_of_row(row, x, place.line), "a map has exactly one S; turn the others into 0");
}

void explain_empty_lines(Report *report, Place place, int32_t count, bool at_end) {
    const char *where = at_end            ? "at the end of the file"
                        : place.line == 1 ? "at the start of the file"
                                          : "within the map";
    const char *help = at_end || place.line == 1
                           ? "delete it, or run 'obx check --fix'"
                           : "delete it, or put a space on it to make a row of void";
    for (; count > 0 && report_has_room(report, SEVERITY_ERROR, "empty-line"); count--) {
        add(report, error_at(place, "empty-line"), string_format("empty line %s", where),
            excerpt_of_row(&(Row){0}, 0, place.line), help);
        place.line++;
        place.cell.y++;
    }
    report_omit(report, SEVERITY_ERROR, "empty-line", count);
}

/* An empty line is neither void nor anything to show. */
#define NOTHING '\n'

void glimpse_leak(Leak *leak, const Row *const rows[GLIMPSE_ROWS]) {
    int32_t left = glimpse_left(leak->area.first.x);
    leak->left = left > 0 ? left : -1;
    leak->continues = false;
    for (int32_t y = 0; y < GLIMPSE_ROWS; y++) {
        leak->continues |= rows[y] && rows[y]->length > leak->left + GLIMPSE_WIDTH;
        for (int32_t x = 0; x < GLIMPSE_WIDTH; x++) {
            uint32_t character = rows[y] ? row_character(rows[y], leak->left + x) : NOTHING;
            bool is_plain = character >= ' ' && character <= '~' && character != '+';
            leak->cells[y][x] = (char)(is_plain || !rows[y] ? character : '?');
        }
    }
}

static char leak_cell(const Leak *leak, Point p) {
    return (char)(rect_contains((Rect){0, 0, GLIMPSE_WIDTH, GLIMPSE_ROWS}, p)
                      ? leak->cells[p.y][p.x]
                      : NOTHING);
}

/* `stride` is 1 for all eight neighbours and 2 for the four beside it. */
static bool is_void_by_floor(const Leak *leak, Point p, int32_t stride) {
    for (int32_t d = 0; leak_cell(leak, p) == ' ' && d < DIR_COUNT; d += stride) {
        char cell = leak_cell(leak, point_step(p, (Direction)d));
        if (cell == '0' || cell == 'S') {
            return true;
        }
    }
    return false;
}

static void append_leak_row(Text *text, const Leak *leak, int32_t y, int32_t from, int32_t line) {
    int32_t end = GLIMPSE_WIDTH;
    while (end > from && strchr(" \n", leak->cells[y][end - 1]) &&
           !is_void_by_floor(leak, (Point){end - 1, y}, 1)) {
        end--;
    }
    if (end == from) {
        return;
    }
    begin_line(text, line, leak->left > 0);
    for (int32_t x = from; x < end; x++) {
        if (is_void_by_floor(leak, (Point){x, y}, 1)) {
            text_append(text, INK_GREEN "+" INK_PLAIN);
        } else {
            character_show((uint8_t)leak->cells[y][x], text);
        }
    }
    text_append(text, leak->continues && end == GLIMPSE_WIDTH ? CROPPED "\n" : "\n");
}

static char *leak_excerpt(const Leak *leak, int32_t line) {
    int32_t from = leak->left < 0;
    for (int32_t y = 0; y < GLIMPSE_ROWS; y++) {
        if (is_void_by_floor(leak, (Point){0, y}, 1)) {
            from = 0;
        }
    }
    Text text = {0};
    for (int32_t y = 0; y < GLIMPSE_ROWS; y++) {
        append_leak_row(&text, leak, y, from, line - 1 + y);
        if (y == 1) {
            append_caret(&text, leak->left > 0, leak->area.first.x - leak->left - from, INK_RED);
        }
    }
    return text.bytes;
}

void explain_leak(Report *report, Place place, const Leak *leak) {
    Point first = {leak->area.first.x - leak->left, 1};
    Direction side = DIR_N;
    bool is_hole = false;
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        Point beside = point_step(first, d);
        if (leak_cell(leak, beside) == ' ') {
            bool is_plainer = !direction_is_diagonal(d) && direction_is_diagonal(side);
            if (is_plainer || leak_cell(leak, point_step(first, side)) != ' ') {
                side = d;
            }
            is_hole |= is_void_by_floor(leak, beside, 2);
        }
    }
    Text message = {0};
    text_format(&message, "%s: this floor is open to the %s",
                is_hole ? "hole in the wall" : "missing corner", direction_in_words(side));
    if (leak->area.size > 1) {
        text_format(&message, " (%" PRId64 " cells leak)", leak->area.size);
    }
    add(report, error_at(place, "open"), message.bytes, leak_excerpt(leak, place.line),
        is_hole ? "put a 1 at each +, or run 'obx check --fix'"
                : "diagonals need walls too: put a 1 at each +, or run 'obx check --fix'");
}

void explain_pocket(Report *report, Place place, const Pocket *pocket, int32_t start_x) {
    Text text = {0};
    int32_t width = WORD_BITS - __builtin_clzll(pocket->solid);
    begin_line(&text, place.line, pocket->left > 0);
    for (int32_t x = 0; x < width; x++) {
        size_t kind = (pocket->solid >> x & 1) + (pocket->floor >> x & 1);
        text_append_bytes(&text, pocket->left + x == start_x ? "S" : &" 10"[kind], 1);
    }
    text_append(&text, pocket->continues ? CROPPED "\n" : "\n");
    append_caret(&text, pocket->left > 0, pocket->area.first.x - pocket->left, INK_YELLOW);
    Diagnostic diagnostic = error_at(place, "unreachable");
    diagnostic.severity = SEVERITY_WARNING;
    add(report, diagnostic,
        string_format("an area of %" PRId64 " cell%s cannot be reached from the start",
                      pocket->area.size, text_plural(pocket->area.size)),
        text.bytes, "open a way in (a diagonal gap is not one), or fill it with 1");
}
