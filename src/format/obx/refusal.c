#include "format/obx/refusal.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/guess.h"
#include "format/obx/explain.h"

bool obx_refuse_outright(const Reader *reader, const char *name, Report *report) {
    const char *kind = reader_foreign_kind(reader->bytes, reader->end);
    if (kind) {
        explain_foreign(report, name, kind);
    } else if (reader->at == reader->end) {
        explain_file(report, name, "empty-file", "the file is empty",
                     "the smallest map is three lines: 111, 1S1 and 111");
    }
    return kind || reader->at == reader->end;
}

/* What to do with a drawing, as a command that can be pasted. The caller frees it. */
static char *advise_converting(const char *name) {
    bool is_txt = path_has_extension(name, ".txt");
    if (!is_txt && !path_has_extension(name, ".obx")) {
        return string_clone("save it as map.txt, and run 'obx convert map.txt map.obx'");
    }
    int stem = (int)(strlen(name) - strlen(".txt"));
    const char *quote = strpbrk(name, " '()&;") ? "\"" : "";
    if (is_txt) {
        return string_format("for a drawing in # and ., run 'obx convert %s%s%s %s%.*s.obx%s'; "
                             "rename a map of 0 and 1",
                             quote, name, quote, quote, stem, name, quote);
    }
    return string_format("rename it to %.*s.txt, and run 'obx convert %s%.*s.txt%s %s%s%s'", stem,
                         name, quote, stem, name, quote, quote, name, quote);
}

/* Of the first character that an .obx map cannot have. */
static Point find_foreign_cell(const char *bytes, size_t length) {
    Point cell = {0, 0};
    for (size_t i = 0; i < length && bytes[i] && strchr(OBX_BYTES, bytes[i]); i++) {
        cell = bytes[i] == '\n' ? (Point){0, cell.y + 1} : (Point){cell.x + 1, cell.y};
    }
    return cell;
}

/* One diagnostic says what the file is, where each of its characters would get its own. */
static void explain_other_kind(const Reader *reader, const char *name, bool is_misnamed,
                               Guess guess, Report *report) {
    char *message = string_format("this seems to be %s, not an .obx map", guess.kind);
    Diagnostic diagnostic = {
        .code = "extension", .file = name, .message = message, .help = guess.help};
    if (!is_misnamed) {
        Point cell = find_foreign_cell(reader->bytes + reader->at,
                                       guess.is_drawing ? reader->end - reader->at : 0);
        diagnostic.code = "bad-char";
        diagnostic.line = cell.y + 1;
        diagnostic.column = cell.x + 1;
    }
    report_add(report, &diagnostic);
    free(message);
}

bool obx_refuse_at_a_glance(const Reader *reader, const char *name, bool is_misnamed,
                            Report *report) {
    Guess guess = guess_file(name, reader->bytes + reader->at, reader->end - reader->at);
    char *advice =
        guess.is_drawing || path_has_extension(name, ".txt") ? advise_converting(name) : NULL;
    if (guess.kind) {
        guess.help = advice ? advice : guess.help;
        explain_other_kind(reader, name, is_misnamed, guess, report);
    } else if (is_misnamed) {
        explain_file(report, name, "extension", "the name does not end in .obx",
                     advice ? advice : "rename it; a Tiled map ends in .tmx, .tmj or .json");
    }
    free(advice);
    return guess.kind || obx_refuse_outright(reader, name, report);
}
