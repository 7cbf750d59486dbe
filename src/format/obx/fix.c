#include "format/obx/fix.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/output.h"
#include "format/guess.h"
#include "format/obx/file.h"
#include "format/obx/mend.h"
#include "format/obx/reader.h"

#define BYTE_LIMIT ((size_t)OBX_MAX_SIDE * (OBX_MAX_SIDE + 2) + 3)

bool obx_fix_read(const char *path, Text *text, Error *error) {
    return file_read_regular(path, BYTE_LIMIT, text, error);
}

static bool has_lone_return(const Text *text) {
    const char *at = text_string(text);
    const char *end = at + text->length;
    while ((at = memchr(at, '\r', (size_t)(end - at)))) {
        if (*++at != '\n') {
            return true;
        }
    }
    return false;
}

const char *obx_fix_objection(const Text *text) {
    const char *bytes = text_string(text);
    size_t mark = text_mark_length(bytes, text->length);
    if (reader_foreign_kind(bytes, text->length)) {
        return "it is not UTF-8 text";
    }
    if (has_lone_return(text)) {
        return "a lone CR puts the rows in doubt";
    }
    bool has_bad_character = mark + strspn(bytes + mark, OBX_BYTES) < text->length;
    if (has_bad_character && !guess_has_map_row(bytes + mark, text->length - mark)) {
        return "it has bad characters and no row of walls, so it may not be a map";
    }
    return NULL;
}

bool obx_fix_write(const char *path, const Text *text, Repairs made, Repairs *total, Error *error) {
    if (made.lines_removed + made.walls_added == 0) {
        return true;
    }
    Draft draft;
    if (!draft_open_edit(&draft, path, error)) {
        return false;
    }
    fwrite(text->bytes, 1, text->length, draft.stream);
    if (!draft_commit(&draft, error)) {
        return false;
    }
    total->lines_removed += made.lines_removed;
    total->walls_added += made.walls_added;
    total->shift = made.shift;
    return true;
}

static void add_walls(Text *text, const Grid *cells, Repairs *made) {
    Grid missing = mend_find_missing_walls(cells);
    Size size = missing.size;
    bool left = mend_has_missing(&missing, (Rect){0, 0, 1, size.h});
    bool top = mend_has_missing(&missing, (Rect){0, 0, size.w, 1});
    bool right = mend_has_missing(&missing, (Rect){size.w - 1, 0, 1, size.h});
    bool bottom = mend_has_missing(&missing, (Rect){0, size.h - 1, size.w, 1});
    Rect area = {1 - left, 1 - top, cells->size.w + left + right, cells->size.h + top + bottom};
    if (int_max(area.w, area.h) > OBX_MAX_SIDE) {
        made->left = "with its walls the map would be too large";
    } else if (mend_has_missing(&missing, area)) {
        made->walls_added = mend_add_walls(text, &missing, area, (Point){1, 1});
        made->shift = (Point){left, top};
    }
    grid_free(&missing);
}

static Repairs repair_text(const char *path, Text *text) {
    Repairs made = {.left = obx_fix_objection(text)};
    if (made.left) {
        return made;
    }
    made.lines_removed = mend_trim_empty_lines(text, true);
    Grid cells = {0};
    Survey survey = {.report = report_new(path, 1), .cells = &cells};
    obx_survey_bytes(path, text->bytes, text->length, &survey, &(Error){0});
    if (report_has(survey.report, "bad-char")) {
        made.left = FIX_BAD_CHARACTER;
    } else if (survey.is_whole) {
        add_walls(text, &cells, &made);
    }
    report_free(survey.report);
    grid_free(&cells);
    return made;
}

static bool has_chunk_beside(const char *path) {
    Point index;
    if (!obx_parse_chunk_name(path_name(path), &index)) {
        return false;
    }
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        Point next = point_step(index, d);
        char *name = string_format("%d_%d.obx", next.x, next.y);
        char *neighbour = path_beside(path, name);
        bool exists = file_exists(neighbour);
        free(neighbour);
        free(name);
        if (exists) {
            return true;
        }
    }
    return false;
}

/* What counts is the name of the file that would change, behind any link. */
static const char *objection_to_name(const char *path) {
    char *real = realpath(path, NULL);
    const char *objection = NULL;
    if (real && !obx_is_map(real)) {
        objection = "it is a link to a file that is not named .obx";
    } else if (real && has_chunk_beside(real)) {
        objection = "it seems to be a chunk of a world, whose seams must stay open";
    }
    free(real);
    return objection;
}

bool obx_fix(const char *path, Repairs *repairs, Error *error) {
    repairs->left = objection_to_name(path);
    if (repairs->left) {
        return true;
    }
    Text text = {0};
    bool ok = obx_fix_read(path, &text, error);
    if (ok) {
        Repairs made = repair_text(path, &text);
        repairs->left = made.left;
        ok = obx_fix_write(path, &text, made, repairs, error);
    }
    text_free(&text);
    return ok;
}
