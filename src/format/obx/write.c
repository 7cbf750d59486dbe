#include "format/obx/write.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Four cells at a time: indexed by their floor bits and, above those, their wall bits. */
typedef struct {
    char cells[256][4];
} Spellings;

static void spell_all(Spellings *spellings) {
    for (unsigned bits = 0; bits < 256; bits++) {
        for (unsigned i = 0; i < 4; i++) {
            spellings->cells[bits][i] = " 100"[(bits >> i & 1) * 2 + (bits >> (i + 4) & 1)];
        }
    }
}

/* Fills in cells `from` to `to` of a line that starts at column `left`. */
static void spell_row(const Spellings *spellings, const GridRow *row, int32_t from, int32_t to,
                      int32_t left, char *line) {
    for (int32_t x = from; x < to;) {
        uint32_t at = (uint32_t)x;
        uint64_t floor = row->floor[at / 64] >> (at % 64) & 15;
        uint64_t wall = row->wall[at / 64] >> (at % 64) & 15;
        const char *cells = spellings->cells[floor | wall << 4];
        if (at % 4 == 0 && x + 4 <= to) {
            memcpy(line + (x - left), cells, 4);
            x += 4;
        } else {
            line[x++ - left] = cells[0];
        }
    }
}

void obx_write(const Grid *grid, Rect area, const Point *start, FILE *stream) {
    Spellings spellings;
    spell_all(&spellings);
    size_t width = (size_t)int_max(area.w, 1);
    char *line = memory_new(width + 1, 1);
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        memset(line, ' ', width);
        if (y >= 0 && y < grid->size.h) {
            const GridRow *row = &grid->rows[y];
            spell_row(&spellings, row, int_max(area.x, 0), int_min(area.x + area.w, row->length),
                      area.x, line);
        }
        if (start && start->y == y && rect_contains(area, *start)) {
            line[start->x - area.x] = 'S';
        }
        size_t length = width;
        while (length > 1 && line[length - 1] == ' ') {
            length--;
        }
        line[length] = '\n';
        fwrite(line, 1, length + 1, stream);
    }
    free(line);
}
