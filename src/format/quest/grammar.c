#include "format/quest/grammar.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/words.h"
#include "format/quest/draft.h"
#include "format/quest/map_line.h"
#include "format/quest/preamble.h"
#include "format/quest/take.h"

#define KEYWORD_LIMIT 20

typedef struct {
    Source *source;
    const QuestOptions *options;
    Preamble preamble;
    Sketch common;                  /* holds the legends that are above the first level */
    Draft draft;                    /* its level is NULL before the first */
    int32_t seen_at[KEYWORD_LIMIT]; /* the line of each keyword that may not be repeated */
    bool is_full;
} Parser;

typedef enum {
    IN_HEADER,
    IN_LEVEL,
    ANYWHERE
} Scope;

/* Those of the header have the first of the two functions, and the rest the second. */
typedef struct {
    const char *word;
    void (*read_preamble)(Preamble *preamble, Source *source);
    void (*read)(Parser *parser);
    Scope scope;
    bool repeats;
} Keyword;

static void begin_level(Parser *parser);

static void read_level(Parser *parser) {
    begin_level(parser);
    if (!parser->is_full && line_has_more(parser->source->line)) {
        parser->draft.level->title =
            take_text(parser->source, "a title", QUEST_TITLE_LIMIT, "write level \"The Porch\"");
    }
}

static void read_biome(Parser *parser) {
    draft_read_biome(&parser->draft, parser->source);
}

static void read_legend(Parser *parser) {
    sketch_add_legend(parser->draft.level ? &parser->draft.sketch : &parser->common,
                      parser->source);
}

static void read_place(Parser *parser) {
    draft_read_place(&parser->draft, parser->source);
}

static void read_offer(Parser *parser) {
    draft_read_offer(&parser->draft, parser->source);
}

static void read_map(Parser *parser) {
    map_line_read(parser->draft.level, parser->source, parser->options);
}

static void read_populate(Parser *parser) {
    parser->draft.level->populate = true;
    take_end(parser->source, "populate stands alone on its line");
}

static void read_known(Parser *parser) {
    parser->draft.level->is_known = true;
    take_end(parser->source, "known stands alone on its line");
}

static const Keyword keywords[] = {
    {"quest", preamble_read_version, NULL, IN_HEADER, false},
    {"rules", preamble_read_rules, NULL, IN_HEADER, false},
    {"title", preamble_read_title, NULL, IN_HEADER, false},
    {"hero", preamble_read_hero, NULL, IN_HEADER, false},
    {"give", preamble_read_give, NULL, IN_HEADER, true},
    {"wax", preamble_read_wax, NULL, IN_HEADER, false},
    {"seed", preamble_read_seed, NULL, IN_HEADER, false},
    {"level", NULL, read_level, ANYWHERE, true},
    {"biome", NULL, read_biome, IN_LEVEL, false},
    {"legend", NULL, read_legend, ANYWHERE, true},
    {"place", NULL, read_place, IN_LEVEL, true},
    {"offer", NULL, read_offer, IN_LEVEL, true},
    {"par", preamble_read_par, NULL, IN_HEADER, false},
    {"map", NULL, read_map, IN_LEVEL, false},
    {"populate", NULL, read_populate, IN_LEVEL, false},
    {"health", preamble_read_health, NULL, IN_HEADER, false},
    {"known", NULL, read_known, IN_LEVEL, false},
};

_Static_assert(COUNT_OF(keywords) <= KEYWORD_LIMIT, "Parser.seen_at has room for each");

static void begin_level(Parser *parser) {
    Quest *quest = parser->preamble.quest;
    Position at = {parser->source->line->number, 1};
    if (quest->level_count == QUEST_LEVEL_LIMIT) {
        source_reject(parser->source, 0, "too-large", "split it into two quests",
                      "a quest has at most %d levels", QUEST_LEVEL_LIMIT);
        parser->is_full = true;
        return;
    }
    if (parser->draft.level) {
        draft_finish(&parser->draft, parser->source, false);
    }
    parser->draft = (Draft){.level = &quest->levels[quest->level_count++], .at = at};
    parser->draft.level->line = at.line;
    parser->draft.sketch.legend.common = &parser->common.legend;
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        parser->seen_at[i] = keywords[i].scope == IN_LEVEL ? 0 : parser->seen_at[i];
    }
}

static void reject_outside_level(Parser *parser, const char *what) {
    Source *source = parser->source;
    source_fault(source,
                 (Fault){.code = "syntax",
                         .at = {source->line->number, 1},
                         .help = "begin one above it, as in: level \"The Porch\""},
                 "%s belongs to a level, and none has begun", what);
}

static void read_row(Parser *parser) {
    if (!parser->draft.level) {
        reject_outside_level(parser, "a row");
        begin_level(parser);
    }
    sketch_add_row(&parser->draft.sketch, parser->source);
}

/* A mistyped keyword is reported and then taken for the nearest. */
static const Keyword *take_keyword(Source *source) {
    const char *word = source->line->words[source->line->next++].text;
    Suggestion suggestion = {.typed = word};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (strcasecmp(word, keywords[i].word) == 0) {
            return &keywords[i];
        }
    }
    for (size_t i = 0; source_may_guess(source) && i < COUNT_OF(keywords); i++) {
        suggestion_offer(&suggestion, keywords[i].word);
    }
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (keywords[i].word == suggestion.nearest) {
            source_reject(source, 0, "syntax", NULL, "no line begins with '%s'; did you mean '%s'?",
                          word, suggestion.nearest);
            return &keywords[i];
        }
    }
    source_reject(
        source, 0, "syntax",
        isalpha((uint8_t)*word)
            ? "a quest has title, rules, hero, give, health, wax, seed and par; a level has "
              "biome, legend, place, offer, map, known and populate. Signs and other things go in "
              "by legend or place"
            : "a row of a drawing begins with |",
        "no line begins with '%.40s'", word);
    return NULL;
}

static bool is_in_place(Parser *parser, const Keyword *keyword) {
    Source *source = parser->source;
    int32_t *seen_at = &parser->seen_at[keyword - keywords];
    if (keyword->scope == IN_HEADER && parser->draft.level) {
        return source_reject(source, 0, "syntax", "move it above the first 'level' line",
                             "'%s' is for the whole quest, not for one level", keyword->word);
    }
    if (keyword->scope == IN_LEVEL && !parser->draft.level) {
        return source_reject(source, 0, "syntax", "put it below a 'level' line",
                             "'%s' is for one level, and none has begun", keyword->word);
    }
    if (*seen_at && !keyword->repeats) {
        return source_reject(source, 0, "syntax", "keep one of the two",
                             "a second '%s'; the first is at line %d", keyword->word, *seen_at);
    }
    *seen_at = source->line->number;
    return true;
}

/* Names are looked up as they are met, and `rules` may stand below some of them. */
static int32_t look_ahead_for_rules(const Source *source) {
    Source ahead = *source;
    ahead.report = NULL;
    while (source_next(&ahead) == SOURCE_WORDS && !line_accept(ahead.line, "level")) {
        if (line_accept(ahead.line, "rules")) {
            preamble_read_rules(&(Preamble){0}, &ahead);
            break;
        }
    }
    source->line->number = 0;
    return ahead.rules;
}

static void read_line(Parser *parser, LineKind kind, bool is_first) {
    Source *source = parser->source;
    const Keyword *keyword = kind == SOURCE_WORDS ? take_keyword(source) : NULL;
    if (is_first && !source->is_line_faulty &&
        !(keyword && keyword->read_preamble == preamble_read_version)) {
        source_fault(source,
                     (Fault){.code = "syntax",
                             .at = {source->line->number, 1},
                             .help = "add that line above this one"},
                     "a quest begins with the line 'quest 1'");
    }
    if (kind == SOURCE_ROW) {
        read_row(parser);
    } else if (keyword && is_in_place(parser, keyword)) {
        if (keyword->scope == IN_HEADER) {
            keyword->read_preamble(&parser->preamble, source);
        } else {
            keyword->read(parser);
        }
    }
}

void grammar_read(Source *source, const QuestOptions *options, Quest *quest) {
    Parser parser = {.source = source, .options = options, .preamble = {.quest = quest}};
    quest->rules = source->rules = look_ahead_for_rules(source);
    bool is_first = true;
    for (LineKind kind; !parser.is_full && (kind = source_next(source)) != SOURCE_END;) {
        read_line(&parser, kind, is_first);
        is_first = false;
    }
    if (parser.draft.level) {
        draft_finish(&parser.draft, source, !parser.is_full);
    } else if (is_first && source->errors == 0) {
        source_fault(source, (Fault){.code = "empty-file", .help = "begin with the line: quest 1"},
                     "there is no quest in this file");
    } else if (!source->is_line_faulty) {
        source_fault(source,
                     (Fault){.code = "syntax",
                             .at = {source->line->number, 1},
                             .help = "add a 'level' line, and under it rows that begin with |"},
                     "the quest ends with no level");
    }
    sketch_free(&parser.common);
}
