#include "format/quest/quest.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/obx/reader.h"
#include "format/quest/grammar.h"

bool quest_is_quest(const char *path) {
    return path_has_extension(path, ".quest");
}

static void refuse_size(const char *path, Report *report) {
    char *message = string_format("a quest has at most %d MiB", QUEST_BYTE_LIMIT >> 20);
    report_add(report, &(Diagnostic){.code = "too-large",
                                     .file = path,
                                     .message = message,
                                     .help = "keep large maps in files of their own: map FILE"});
    free(message);
}

static Position position_of(Span text, const char *byte) {
    Position at = {1, 1};
    for (const char *next = text.bytes; next < byte;) {
        at = *next == '\n' ? (Position){at.line + 1, 1} : (Position){at.line, at.column + 1};
        next += text_decode(next, (size_t)(byte - next), &(uint32_t){0});
    }
    return at;
}

static bool is_text(Source *source) {
    Span text = source->text;
    const char *kind = reader_foreign_kind(text.bytes, text.length);
    const char *nul = memchr(text.bytes, '\0', text.length);
    Fault fault = {.code = "bad-char", .at = {1, 1}, .help = "a quest is plain text, in UTF-8"};
    if (kind && strcmp(kind, "binary") != 0) {
        fault.excerpt = "";
        source_fault(source, fault, "this file is saved as %s", kind);
    } else if (nul) {
        fault.at = position_of(text, nul);
        source_fault(source, fault, "a NUL byte, so this file is binary or damaged");
    }
    return source->errors == 0;
}

Quest *quest_parse(const char *path, const char *bytes, size_t length, const QuestOptions *options,
                   Report *report) {
    if (length > QUEST_BYTE_LIMIT) {
        refuse_size(path, report);
        return NULL;
    }
    Quest *quest = memory_new(1, sizeof *quest);
    quest->wax = QUEST_USUAL_WAX;
    Line line;
    Source source = source_new(path, bytes, length, &line, report);
    source.catalogue = options->catalogue;
    source.rules = QUEST_DEFAULT_RULES;
    if (is_text(&source)) {
        grammar_read(&source, options, quest);
    }
    source_free(&source);
    const Map *first = quest->levels[0].map;
    if (first) {
        report_set_map(report, first->bounds,
                       report_has(report, "no-start") ? NULL : &first->start);
    }
    if (source.errors > 0 && !options->keeps_faulty) {
        quest_free(quest);
        return NULL;
    }
    text_append_bytes(&quest->text, source.text.bytes, source.text.length);
    return quest;
}

Quest *quest_open(const char *path, const QuestOptions *options, Report *report, Error *error) {
    Text text = {0};
    Quest *quest = NULL;
    bool is_piped = options->maps.is_piped;
    inputs_add(report_inputs(report), is_piped ? "-" : path);
    bool is_read = is_piped ? file_read_stream(stdin, path, QUEST_BYTE_LIMIT, &text, error)
                            : file_read(path, QUEST_BYTE_LIMIT, &text, error);
    /* Of a file that is too long, enough is read for quest_parse to say so. */
    if (is_read || error->status == STATUS_INVALID) {
        quest = quest_parse(path, text_string(&text), text.length, options, report);
        error->status = STATUS_OK;
        if (!quest) {
            error_set(error, STATUS_INVALID, "%s is not a valid quest", path);
        }
    }
    for (int32_t i = 0; quest && i < quest->level_count; i++) {
        if (quest->levels[i].map) {
            inputs_add(&quest->levels[i].map->inputs, path);
        }
    }
    text_free(&text);
    return quest;
}

Map *quest_open_first_map(const char *path, const MapOptions *options, Report *report,
                          Error *error) {
    if (!options->catalogue) {
        error_set(error, STATUS_TROUBLE, "%s is a quest, and a bare map is needed here", path);
        return NULL;
    }
    Error failure;
    Quest *quest = quest_open(path, &(QuestOptions){options->catalogue, *options, false, false},
                              report, &failure);
    if (!quest) {
        if (failure.status == STATUS_TROUBLE) {
            *error = failure;
        }
        return NULL;
    }
    Map *map = quest->levels[0].map;
    quest->levels[0].map = NULL;
    quest_free(quest);
    return map;
}

Quest *quest_peek(const char *path, const Text *text, const QuestCatalogue *catalogue) {
    QuestOptions options = {.catalogue = catalogue, .is_confined = true, .keeps_faulty = true};
    Text own = {0};
    if (!text && file_read_regular(path, QUEST_BYTE_LIMIT, &own, &(Error){0})) {
        text = &own;
    }
    Report *report = report_new(path, 1);
    Quest *quest =
        text ? quest_parse(path, text_string(text), text->length, &options, report) : NULL;
    report_free(report);
    text_free(&own);
    return quest;
}

void quest_free(Quest *quest) {
    if (!quest) {
        return;
    }
    for (int32_t i = 0; i < quest->level_count; i++) {
        free(quest->levels[i].title);
        free(quest->levels[i].map_path);
        map_free(quest->levels[i].map);
    }
    free(quest->title);
    text_free(&quest->text);
    free(quest);
}
