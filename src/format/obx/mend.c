#include "format/obx/mend.h"

#include <string.h>

static size_t ending_at(const char *bytes) {
    if (bytes[0] == '\n') {
        return 1;
    }
    return bytes[0] == '\r' && bytes[1] == '\n' ? 2 : 0;
}

static size_t ending_before(const char *first, const char *end) {
    if (end == first || end[-1] != '\n') {
        return 0;
    }
    return end - 1 > first && end[-2] == '\r' ? 2 : 1;
}

int64_t mend_trim_empty_lines(Text *text, bool at_start_too) {
    char *body = text->bytes + text_mark_length(text->bytes, text->length);
    char *first = body;
    char *end = text->bytes + text->length;
    int64_t count = 0;
    if (strspn(body, "\r\n") == (size_t)(end - body)) {
        return 0;
    }
    while (at_start_too && ending_at(first)) {
        first += ending_at(first);
        count++;
    }
    while (ending_before(first, end) && ending_before(first, end - ending_before(first, end))) {
        end -= ending_before(first, end);
        count++;
    }
    memmove(body, first, (size_t)(end - first));
    text->length = (size_t)(body - text->bytes) + (size_t)(end - first);
    text->bytes[text->length] = '\0';
    return count;
}

Grid mend_find_missing_walls(const Grid *cells) {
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
        if (is_wall) {
            text_append(&mender->out, "1");
            mender->added++;
        } else if (step > 0) {
            text_append_bytes(&mender->out, line + at, step);
        } else {
            text_append(&mender->out, " ");
        }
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
        if (ending > 0) {
            text_append_bytes(&mender->out, next - ending, ending);
        } else if (wants_ending) {
            text_append(&mender->out, usual);
        }
        at = next;
    }
}

bool mend_has_missing(const Grid *missing, Rect area) {
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        if (missing_end(missing, area, y) > area.x) {
            return true;
        }
    }
    return false;
}

int64_t mend_add_walls(Text *text, const Grid *missing, Rect area, Point corner) {
    Mender mender = {.missing = missing, .area = area, .corner = corner};
    mend_text(&mender, text);
    text_free(text);
    *text = mender.out;
    return mender.added;
}
