/* Quests and their reports as short strings, for tests to compare. */
#pragma once

#include "format/quest/quest.h"
#include "quest/things.h"
#include "support/support.h"

#define ROOM "|#####\n|#@.>#\n|#####\n"
#define LEVEL "quest 1\nlevel\n"

static const QuestOptions test_options = {.catalogue = &test_catalogue};

/* "3:4 open, 7:1 syntax" */
static inline const char *list_faults(Report *report) {
    const char *list = "";
    const Diagnostic *fault;
    for (size_t i = 0; (fault = report_get(report, i)); i++) {
        list = format_kept("%s%s%d:%d %s", list, i ? ", " : "", fault->line, fault->column,
                           fault->code);
    }
    return list;
}

static inline Report *check_text(const char *text) {
    Report *report = report_new("a.quest", REPORT_DEFAULT_LIMIT);
    Quest *quest = quest_parse("a.quest", text, strlen(text), &test_options, report);
    assert_int_equal(quest != NULL, report_count(report, SEVERITY_ERROR) == 0);
    quest_free(quest);
    return report;
}

static inline const char *faults_of(const char *text) {
    Report *report = check_text(text);
    const char *list = list_faults(report);
    report_free(report);
    return list;
}

static inline const char *printed(Report *report) {
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    report_print_text(report, stream, false);
    fclose(stream);
    const char *kept = format_kept("%s", bytes);
    free(bytes);
    report_free(report);
    return kept;
}

static inline const char *report_of(const char *text) {
    return printed(check_text(text));
}

static inline Quest *read_sound(const char *path, const char *text) {
    Report *report = report_new(path, 0);
    Quest *quest = quest_parse(path, text, strlen(text), &test_options, report);
    assert_string_equal(printed(report), "");
    assert_non_null(quest);
    return quest;
}

/* "rat 1,2 asleep; door 3,2" */
static inline const char *list_placements(const Placement *placements, size_t count) {
    const char *list = "";
    for (const Placement *p = placements; p < placements + count; p++) {
        list = format_kept("%s%s%s %d,%d%s%s", list, *list ? "; " : "", p->name, p->cell.x,
                           p->cell.y, p->argument ? " " : "", p->argument ? p->argument : "");
    }
    return list;
}

static inline const char *things_on(const QuestLevel *level) {
    return list_placements(level->map->placements.items, level->map->placements.count);
}
