/* Takes a script a line at a time, and says when there is something to run. */
#pragma once

#include "replay/setup.h"
#include "replay/statement.h"

#define NESTING_LIMIT 32
#define BLOCK_LIMIT 100000

typedef enum {
    PARSED_NOTHING,
    PARSED_MAP,        /* the setup's last map is complete */
    PARSED_STATEMENTS, /* one statement, or a whole repeat; they last until the next line */
    PARSED_FAULT,
    PARSED_FUTURE /* a format or rule set that is newer than this program: read no further */
} Parsed;

typedef struct {
    Setup setup;
    bool trusts_expectations; /* for a reader that will not test them */
    Statement *statements;
    size_t count, capacity;

    Line line;
    bool is_past_header, in_inline_map;
    Grammar *grammar; /* from the first command on */
    int32_t inline_line, choice_line;
    size_t open_repeats[NESTING_LIMIT];
    int32_t depth;
    int32_t excess_depth; /* of repeats that were refused for nesting too deep */
} Parser;

/* Paths in the script are taken to be beside `file`. */
Parser *parser_new(const char *file);
void parser_free(Parser *parser);
/* The line comes without its LF. */
Parsed parser_feed(Parser *parser, const char *bytes, size_t length, Error *error);
/* False if a block is still open. */
bool parser_finish(const Parser *parser, Error *error);
