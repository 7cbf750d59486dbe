#include "format/fix.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/obx/file.h"
#include "format/world/world.h"

#define BYTE_LIMIT ((size_t)OBX_MAX_SIDE * (OBX_MAX_SIDE + 2) + 3)

static size_t ending_at(const char *bytes) {
    return bytes[0] == '\n' ? 1 : bytes[0] == '\r' && bytes[1] == '\n' ? 2 : 0;
}

static size_t ending_before(const char *first, const char *end) {
    if (end == first || end[-1] != '\n') {
        return 0;
    }
    return end - 1 > first && end[-2] == '\r' ? 2 : 1;
}

/* In a chunk, an empty first line places the rest, so it stays. A file of nothing else stays too.
 */
static int64_t trim_empty_lines(Text *text, bool at_start_too) {
    char *body = text->bytes + text_mark_length(text->bytes, text->length);
    char *first = body;
    char *end = text->bytes + text->length;
    int64_t count = 0;
    if (strspn(body, "\r\n") == (size_t)(end - body)) {
        return 0;
    }
    for (; at_start_too && ending_at(first); count++) {
        first += ending_at(first);
    }
    for (size_t last; (last = ending_before(first, end)) && ending_before(first, end - last);
         count++) {
        end -= last;
    }
    memmove(body, first, (size_t)(end - first));
    text->length = (size_t)(body - text->bytes) + (size_t)(end - first);
    text->bytes[text->length] = '\0';
    return count;
}

/* UTF-16 has no lines to speak of, and with lone CRs there is no telling which rows were meant. */
static bool has_plain_lines(const Text *text) {
    bool is_plain = !reader_foreign_kind(text->bytes, text->length);
    const char *end = text->bytes + text->length;
    for (const char *at = text->bytes; is_plain && (at = memchr(at, '\r', (size_t)(end - at)));) {
        is_plain = *++at == '\n';
    }
    return is_plain;
}

/* The walls that close the cells, in a grid with a margin of one. */
static Grid find_missing_walls(const Grid *cells) {
    Rect frame = rect_grow((Rect){0, 0, cells->size.w, cells->size.h}, 1);
    Grid drawn = grid_copy(cells, frame);
    Grid missing = grid_copy(cells, frame);
    grid_close(&missing);
    for (int32_t y = 0; y < frame.h; y++) {
        for (size_t i = 0; i < grid_words(frame.w); i++) {
            missing.rows[y].wall[i] &= ~drawn.rows[y].wall[i];
            missing.rows[y].floor[i] = 0;
        }
    }
    grid_free(&drawn);
    return missing;
}

static bool is_missing(const Grid *missing, int32_t x, int32_t y) {
    return grid_get(missing, (Point){x, y}) == TILE_WALL;
}

/* One past the last missing wall of the area's row, or the area's left. */
static int32_t missing_end(const Grid *missing, Rect area, int32_t y) {
    int32_t end = area.x + area.w;
    while (end > area.x && !is_missing(missing, end - 1, y)) {
        end--;
    }
    return end;
}

typedef struct {
    const Grid *missing;
    Rect area;    /* of `missing`, which the new text covers */
    Point corner; /* where the old text begins */
    Text out;
    int64_t added;
} Mender;

static void mend_line(Mender *mender, int32_t y, const char *line, size_t length) {
    int32_t end = missing_end(mender->missing, mender->area, y);
    size_t at = 0;
    int32_t x = mender->area.x;
    for (; x < end || x < mender->corner.x; x++) {
        size_t step = x >= mender->corner.x && at < length
                          ? text_decode(line + at, length - at, &(uint32_t){0})
                          : 0;
        bool is_wall = is_missing(mender->missing, x, y);
        mender->added += is_wall;
        text_append_bytes(&mender->out, is_wall ? "1" : step ? line + at : " ", step ? step : 1);
        at += step;
    }
    text_append_bytes(&mender->out, line + at, length - at);
}

static void mend_text(Mender *mender, const Text *text) {
    const char *at = text_string(text) + text_mark_length(text->bytes, text->length);
    const char *end = text_string(text) + text->length;
    const char *newline = strchr(at, '\n');
    const char *usual = newline && ending_before(at, newline + 1) == 2 ? "\r\n" : "\n";
    int32_t bottom = mender->area.y + mender->area.h;
    while (bottom > mender->area.y &&
           missing_end(mender->missing, mender->area, bottom - 1) == mender->area.x) {
        bottom--;
    }
    text_append_bytes(&mender->out, text_string(text), text_mark_length(text->bytes, text->length));
    for (int32_t y = mender->area.y; at < end || y < bottom; y++) {
        const char *next = at;
        if (y >= mender->corner.y && at < end) {
            newline = memchr(at, '\n', (size_t)(end - at));
            next = newline ? newline + 1 : end;
        }
        size_t ending = ending_before(at, next);
        size_t length = (size_t)(next - at) - ending;
        size_t line_start = mender->out.length;
        if (length > 0 || next == at) {
            mend_line(mender, y, at, length);
            text_append(&mender->out, mender->out.length == line_start ? " " : "");
        }
        bool is_last = next == end && y + 1 >= bottom;
        bool wants_ending = !is_last || text->length == 0 || end[-1] == '\n';
        text_append(&mender->out, ending == 2    ? "\r\n"
                                  : ending == 1  ? "\n"
                                  : wants_ending ? usual
                                                 : "");
        at = next;
    }
}

static bool has_missing(const Grid *missing, Rect area) {
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        if (missing_end(missing, area, y) > area.x) {
            return true;
        }
    }
    return false;
}

static void add_walls(Text *text, const Grid *missing, Rect area, Point corner, Repairs *repairs) {
    Mender mender = {.missing = missing, .area = area, .corner = corner};
    mend_text(&mender, text);
    repairs->walls_added += mender.added;
    text_free(text);
    *text = mender.out;
}

static void close_file(const char *path, Text *text, Repairs *repairs) {
    Grid cells = {0};
    Survey survey = {.report = report_new(path, 1), .cells = &cells};
    obx_survey_bytes(path, text->bytes, text->length, &survey, &(Error){0});
    Grid missing = survey.is_whole ? find_missing_walls(&cells) : (Grid){0};
    Size size = missing.size;
    Point shift = {has_missing(&missing, (Rect){0, 0, 1, size.h}),
                   has_missing(&missing, (Rect){0, 0, size.w, 1})};
    Size grown = {size.w - 2 + shift.x + has_missing(&missing, (Rect){size.w - 1, 0, 1, size.h}),
                  size.h - 2 + shift.y + has_missing(&missing, (Rect){0, size.h - 1, size.w, 1})};
    Rect area = {1 - shift.x, 1 - shift.y, grown.w, grown.h};
    if (int_max(grown.w, grown.h) <= OBX_MAX_SIDE && has_missing(&missing, area)) {
        add_walls(text, &missing, area, (Point){1, 1}, repairs);
        repairs->shift = shift;
    }
    report_free(survey.report);
    grid_free(&missing);
    grid_free(&cells);
}

static bool fix_file(const char *path, bool is_chunk, Repairs *repairs, Error *error) {
    Text text = {0};
    Repairs before = *repairs;
    bool ok = file_read_regular(path, BYTE_LIMIT, &text, error);
    if (ok && has_plain_lines(&text)) {
        repairs->lines_removed += trim_empty_lines(&text, !is_chunk);
        if (!is_chunk) {
            close_file(path, &text, repairs);
        }
    }
    if (ok &&
        repairs->lines_removed + repairs->walls_added > before.lines_removed + before.walls_added) {
        ok = file_write(path, &text, error);
    }
    text_free(&text);
    return ok;
}

static bool close_chunk(const char *folder, const WorldIndex *index, const Grid *missing, Point at,
                        Repairs *repairs, Error *error) {
    Size size = index->chunk_size;
    Rect area = {at.x * size.w - index->bounds.x + 1, at.y * size.h - index->bounds.y + 1, size.w,
                 size.h};
    if (!has_missing(missing, area)) {
        return true;
    }
    int32_t slot = point_table_get(&index->table, at);
    char *path = slot == POINT_ABSENT ? string_format("%s/%d_%d.obx", folder, at.x, at.y)
                                      : string_clone(index->chunks[slot].path);
    Text text = {0};
    bool ok = slot == POINT_ABSENT || file_read_regular(path, BYTE_LIMIT, &text, error);
    if (ok && (text.length == 0 || has_plain_lines(&text))) {
        add_walls(&text, missing, area, (Point){area.x, area.y}, repairs);
        ok = file_write(path, &text, error);
    }
    text_free(&text);
    free(path);
    return ok;
}

static bool fix_world(const char *folder, Repairs *repairs, Error *error) {
    WorldIndex index;
    Grid cells = {0};
    Survey survey = {.report = report_new(folder, 1), .cells = &cells};
    bool ok = world_index_read(folder, &index, survey.report, error);
    for (size_t i = 0; ok && i < index.count; i++) {
        ok = fix_file(index.chunks[i].path, true, repairs, error);
    }
    if (ok && !index.has_misfit && int_max(index.bounds.w, index.bounds.h) <= OBX_MAX_SIDE) {
        ok = world_survey(folder, &index, &survey, error);
    }
    if (survey.is_whole) {
        Grid missing = find_missing_walls(&cells);
        Rect blocks = rect_blocks(rect_grow(index.bounds, 1), index.chunk_size);
        for (int32_t i = 0; ok && i < blocks.w * blocks.h; i++) {
            Point at = {blocks.x + i % blocks.w, blocks.y + i / blocks.w};
            ok = close_chunk(folder, &index, &missing, at, repairs, error);
        }
        grid_free(&missing);
    }
    report_free(survey.report);
    grid_free(&cells);
    world_index_free(&index);
    return ok;
}

bool fix_map(const char *path, Repairs *repairs, Error *error) {
    *repairs = (Repairs){0};
    return file_is_folder(path) ? fix_world(path, repairs, error)
                                : fix_file(path, false, repairs, error);
}
