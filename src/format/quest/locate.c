#include "format/quest/locate.h"

#include <string.h>

#include "base/words.h"
#include "format/map_faults.h"
#include "format/quest/source.h"

static bool read_placed_cell(Line *line, Point *cell) {
    return line_accept(line, "place") && line->count >= 4 &&
           word_to_int(line->words[2].text, -COORDINATE_LIMIT, COORDINATE_LIMIT, &cell->x) &&
           word_to_int(line->words[3].text, -COORDINATE_LIMIT, COORDINATE_LIMIT, &cell->y);
}

static bool find_cell(const Quest *quest, const QuestLevel *level, Position at, Point *cell) {
    Line line;
    Source source = source_new("", text_string(&quest->text), quest->text.length, &line, NULL);
    int32_t rows = 0;
    LineKind kind;
    while ((kind = source_next(&source)) != SOURCE_END && line.number < at.line) {
        rows += kind == SOURCE_ROW && line.number >= level->line;
    }
    source_free(&source);
    if (kind == SOURCE_END || line.number != at.line) {
        return false;
    }
    if (kind == SOURCE_WORDS) {
        return read_placed_cell(&line, cell);
    }
    int32_t first_column = (int32_t)strspn(line.bytes, " \t") + 2;
    *cell = (Point){at.column - first_column, rows};
    return cell->x >= 0;
}

/* The map itself, or a file of the world that it is. */
static bool is_of_map(const char *file, const char *map_path) {
    size_t length = strlen(map_path);
    return strncmp(file, map_path, length) == 0 &&
           (file[length] == '\0' || file[length] == '/' || map_path[length - 1] == '/');
}

Spot quest_locate(const Quest *quest, const Diagnostic *diagnostic) {
    Spot spot = {0};
    for (int32_t i = 0; i < quest->level_count; i++) {
        const char *map_path = quest->levels[i].map_path;
        if (map_path && is_of_map(diagnostic->file, map_path)) {
            spot.level = i + 1;
            spot.has_cell = map_faults_cell(map_path, diagnostic, &spot.cell);
            return spot;
        }
        if (quest->levels[i].line <= diagnostic->line) {
            spot.level = i + 1;
        }
    }
    spot.has_cell =
        spot.level > 0 && find_cell(quest, &quest->levels[spot.level - 1],
                                    (Position){diagnostic->line, diagnostic->column}, &spot.cell);
    return spot;
}
