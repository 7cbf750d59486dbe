#include "format/txt.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/progress.h"
#include "format/excerpt.h"
#include "format/glyphs.h"
#include "format/obx/characters.h"
#include "format/obx/explain.h"
#include "format/obx/reader.h"

#define ASCII_COUNT 128
#define NO_BREAK_SPACE 0xa0
/* Enough for one character too many, however they are spelled. */
#define LINE_BYTES ((size_t)4 * (OBX_MAX_SIDE + 4))

typedef struct {
    const char *path;
    const DrawingGlyphs *glyphs;
    Report *report;
    uint8_t ascii[ASCII_COUNT];
    Grid grid;
    Point start;
    bool has_start;
    char line[LINE_BYTES];
    size_t length;
    Tile tiles[OBX_MAX_SIDE];
} Drawing;

bool txt_is_map(const char *path) {
    (void)path;
    return false;
}

/* Takes the message over. */
static void fail_at(Drawing *drawing, int32_t x, const char *code, char *message,
                    const char *help) {
    int32_t line = drawing->grid.size.h + 1;
    char *excerpt = excerpt_of_line(drawing->line, drawing->length, line, x + 1);
    report_add(drawing->report, &(Diagnostic){.code = code,
                                              .file = drawing->path,
                                              .line = line,
                                              .column = x + 1,
                                              .message = message,
                                              .help = help,
                                              .excerpt = excerpt});
    free(excerpt);
    free(message);
}

static const char *advice_for(uint32_t character) {
    if (character == '0' || character == '1') {
        return "a map of 0 and 1 has a name that ends in .obx";
    }
    if (text_character_width(character) > 0 && character != NO_BREAK_SPACE) {
        return "a drawing has # (wall), . (floor), space (void) and one @ or S (start); "
               "--wall, --floor and --start add other characters";
    }
    bool is_known = character == '\t' || character == '\r' || character == NO_BREAK_SPACE ||
                    (character & STRAY_BYTE);
    return is_known ? character_advice(character) : "it is invisible; delete it";
}

static bool has_room(Drawing *drawing, const char *code) {
    bool has = report_has_room(drawing->report, SEVERITY_ERROR, code);
    report_omit(drawing->report, SEVERITY_ERROR, code, !has);
    return has;
}

static Tile take_odd(Drawing *drawing, int32_t x, uint32_t character, uint8_t meaning) {
    if (meaning == GLYPH_START && !drawing->has_start) {
        drawing->start = (Point){x, drawing->grid.size.h};
        drawing->has_start = true;
    } else if (meaning == GLYPH_START && has_room(drawing, "extra-start")) {
        fail_at(drawing, x, "extra-start",
                string_format("another start; the first is at line %d, column %d",
                              drawing->start.y + 1, drawing->start.x + 1),
                "a map has exactly one start; turn the others into floor");
    } else if (meaning == GLYPH_BAD && has_room(drawing, "bad-char")) {
        Text message = {0};
        character_name(character, &message);
        text_append(&message, " is not a character of this drawing");
        fail_at(drawing, x, "bad-char", message.bytes, advice_for(character));
    }
    return TILE_FLOOR;
}

/* False if it is too long. */
static bool add_row(Drawing *drawing) {
    int32_t x = 0;
    for (size_t at = 0; at < drawing->length; x++) {
        if (x == OBX_MAX_SIDE) {
            return false;
        }
        uint32_t character;
        size_t length = text_decode(drawing->line + at, drawing->length - at, &character);
        if (character == NOT_UTF8) {
            character = STRAY_BYTE | (uint8_t)drawing->line[at];
        }
        uint8_t meaning = character < ASCII_COUNT ? drawing->ascii[character]
                                                  : glyphs_meaning(drawing->glyphs, character);
        drawing->tiles[x] =
            meaning <= TILE_FLOOR ? meaning : take_odd(drawing, x, character, meaning);
        at += length;
    }
    /* An empty line is kept as one cell of void, as an .obx file must spell it. */
    if (x == 0) {
        drawing->tiles[x++] = TILE_VOID;
    }
    grid_add_tiles(&drawing->grid, drawing->tiles, x);
    return true;
}

/* False at the end of the file. */
static bool read_line(Drawing *drawing, FILE *stream) {
    int byte = EOF;
    size_t length = 0;
    while (length < LINE_BYTES && (byte = getc_unlocked(stream)) != EOF && byte != '\n') {
        drawing->line[length++] = (char)byte;
    }
    drawing->length = length - (length > 0 && drawing->line[length - 1] == '\r');
    return byte != EOF || length > 0;
}

/* False if the file is not UTF-8 text. */
static bool take_file_start(Drawing *drawing) {
    const char *kind = reader_foreign_kind(drawing->line, drawing->length);
    if (kind) {
        explain_foreign(drawing->report, drawing->path, kind);
        return false;
    }
    size_t mark = text_mark_length(drawing->line, drawing->length);
    drawing->length -= mark;
    memmove(drawing->line, drawing->line + mark, drawing->length);
    return true;
}

/* False if it was refused before its end. */
static bool read_rows(Drawing *drawing, FILE *stream) {
    while (read_line(drawing, stream)) {
        if (drawing->grid.size.h == 0 && !take_file_start(drawing)) {
            return false;
        }
        if (drawing->grid.size.h == OBX_MAX_SIDE || !add_row(drawing)) {
            explain_file(drawing->report, drawing->path, "too-large",
                         "a drawing has at most 32768 rows and 32768 columns", NULL);
            return false;
        }
        progress_update(drawing->path, 0, 0);
    }
    return true;
}

static void judge(const Drawing *drawing) {
    Point leak;
    if (drawing->grid.size.h == 0) {
        explain_file(drawing->report, drawing->path, "empty-file", "the file is empty", NULL);
    } else if (!drawing->has_start) {
        explain_file(
            drawing->report, drawing->path, "no-start", "the map has no start",
            "put an @ on the floor where the player begins, or name its character with --start");
    } else if (report_count(drawing->report, SEVERITY_ERROR) == 0 &&
               grid_find_leak(&drawing->grid, &leak)) {
        report_add(drawing->report,
                   &(Diagnostic){.severity = SEVERITY_WARNING,
                                 .code = "open",
                                 .file = drawing->path,
                                 .line = leak.y + 1,
                                 .column = leak.x + 1,
                                 .message = "this is the first floor that has void beside it",
                                 .help = "void stops the player; an .obx map gets walls there"});
    }
}

Map *txt_open(const char *path, const MapOptions *options, Report *report, Error *error) {
    inputs_add(report_inputs(report), path);
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        error_from_errno(error, "read", path);
        return NULL;
    }
    Drawing *drawing = memory_new(1, sizeof(Drawing));
    drawing->path = path;
    drawing->glyphs = &options->glyphs;
    drawing->report = report;
    for (uint32_t character = 0; character < ASCII_COUNT; character++) {
        drawing->ascii[character] = glyphs_meaning(drawing->glyphs, character);
    }
    bool is_whole = read_rows(drawing, stream);
    bool is_read = !ferror(stream) || error_from_errno(error, "read", path);
    fclose(stream);
    if (is_whole && is_read) {
        judge(drawing);
    }
    Map *map = NULL;
    if (is_read && report_count(report, SEVERITY_ERROR) == 0) {
        map = map_from_grid(&drawing->grid, drawing->start);
    } else {
        grid_free(&drawing->grid);
    }
    free(drawing);
    return map;
}
