#include "format/quest/map_line.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/quest/take.h"

#define USAGE "write map FILE; a path with spaces goes in double quotes"
#define SUM_DIGITS 16

static bool take_sum(Source *source, uint64_t *sum) {
    const char *word = take_word(source, "the checksum", USAGE);
    if (!word) {
        return false;
    }
    *sum = strtoull(word, NULL, 16);
    return (strlen(word) == SUM_DIGITS && strspn(word, "0123456789abcdefABCDEF") == SUM_DIGITS) ||
           source_reject(source, source->line->next - 1, "syntax", NULL,
                         "a checksum is %d hexadecimal digits", SUM_DIGITS);
}

/* They keep their own order, and come where the `map` line does. */
static void pass_faults_on(Source *source, Report *own) {
    Position at = source_position(source, 1);
    char *excerpt = source_excerpt(source, at);
    int64_t left[] = {[SEVERITY_ERROR] = report_count(own, SEVERITY_ERROR),
                      [SEVERITY_WARNING] = report_count(own, SEVERITY_WARNING),
                      [SEVERITY_NOTE] = report_count(own, SEVERITY_NOTE)};
    source->errors += left[SEVERITY_ERROR];
    const Diagnostic *found;
    for (int32_t i = 0; (found = report_get(own, (size_t)i)); i++) {
        Diagnostic diagnostic = *found;
        diagnostic.cell = point_add(position_order(at), (Point){1 + i, 0});
        if (i == 0 && !diagnostic.note.file) {
            diagnostic.note =
                (Note){source->name, at.line, at.column, "the quest names that map here", excerpt};
        }
        report_add(source->report, &diagnostic);
        left[diagnostic.severity]--;
    }
    for (size_t severity = 0; severity < COUNT_OF(left); severity++) {
        report_omit(source->report, (Severity)severity, "bad-map", left[severity]);
    }
    free(excerpt);
}

static Map *open_map(const char *path, const char *word, Source *source,
                     const QuestOptions *options) {
    Error error = {0};
    Report *own = report_new(path, report_limit(source->report));
    MapOptions maps = options->maps;
    maps.is_piped = false;
    maps.reading = READING_2;
    Map *map = file_refuse_special(path, &error) ? map_file_open(path, &maps, own, &error) : NULL;
    if (!map && (error.status == STATUS_TROUBLE || report_count(own, SEVERITY_ERROR) == 0)) {
        source_reject(source, 1, "bad-map",
                      *word == '/' ? "put the map there, or change this path"
                                   : "a path starts from the folder that the quest is in",
                      "%s", error.message);
    } else {
        pass_faults_on(source, own);
    }
    inputs_add(report_inputs(source->report), path);
    inputs_add_all(report_inputs(source->report), report_inputs(own));
    report_free(own);
    return map;
}

void map_line_read(QuestLevel *level, Source *source, const QuestOptions *options) {
    level->map_line = source->line->number;
    const char *word = take_word(source, "the map's path", USAGE);
    bool has_sum = line_accept(source->line, "sum");
    uint64_t sum = 0;
    if (!word || (has_sum && !take_sum(source, &sum)) || !take_end(source, USAGE)) {
        return;
    }
    if (!*word) {
        source_reject(source, 1, "syntax", USAGE, "the map's path cannot be empty");
        return;
    }
    if (quest_is_quest(word)) {
        source_reject(source, 1, "bad-map", "copy its levels into this file",
                      "a quest cannot be a level of a quest");
        return;
    }
    /* Standard input is not a quest's to read. */
    level->map_path = path_beside(source->name, strcmp(word, "-") == 0 ? "./-" : word);
    if (options->is_confined) {
        source_reject(source, 1, "bad-map", "draw the level", "this quest cannot name a file");
        return;
    }
    level->map = open_map(level->map_path, word, source, options);
    if (level->map && has_sum && level->map->checksum != sum) {
        source_reject(source, 1, "bad-map", "put the map back as it was",
                      "%s has changed since its checksum was written here", level->map_path);
        map_free(level->map);
        level->map = NULL;
    }
}
