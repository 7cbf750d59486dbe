#include "format/excerpt.h"

#include <string.h>

#include "format/obx/explain.h"

/* Finding a column costs its length, and a file may be one line with a fault in every element. */
#define COLUMN_LIMIT 4096

char *excerpt_of_line(const char *bytes, size_t length, int32_t line, int32_t column) {
    int32_t shown = column + GLIMPSE_WIDTH;
    Row row = {0};
    row_reset(&row, (size_t)shown);
    for (size_t at = 0; at < length && row.length < shown;) {
        uint32_t character;
        at += text_decode(bytes + at, length - at, &character);
        row_set_odd(&row, row.length++, character == '\t' ? ' ' : character);
    }
    char *excerpt = excerpt_of_row(&row, column - 1, line);
    row_free(&row);
    return excerpt;
}

char *excerpt_of_text(Excerpter *excerpter, int32_t line, int32_t column) {
    const char *bytes = text_string(excerpter->text);
    size_t length = excerpter->text->length;
    if (line < 1 || column > COLUMN_LIMIT || memchr(bytes, '\0', length < 4 ? length : 4)) {
        return NULL;
    }
    if (line == 1 || line <= excerpter->lines_passed) {
        excerpter->lines_passed = 0;
        excerpter->offset = text_mark_length(bytes, length);
    }
    for (; excerpter->lines_passed < line - 1; excerpter->lines_passed++) {
        const char *end = memchr(bytes + excerpter->offset, '\n', length - excerpter->offset);
        if (!end) {
            return NULL;
        }
        excerpter->offset = (size_t)(end - bytes) + 1;
    }
    const char *start = bytes + excerpter->offset;
    size_t shown = strnlen(start, (size_t)4 * (COLUMN_LIMIT + GLIMPSE_WIDTH));
    const char *end = memchr(start, '\n', shown);
    if (end) {
        shown = (size_t)(end - start) - (end > start && end[-1] == '\r');
    }
    return excerpt_of_line(start, shown, line, column);
}
