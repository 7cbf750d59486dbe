/* The lines of a script after its header. */
#pragma once

#include "base/line.h"
#include "replay/grammar.h"
#include "ui/command.h"

typedef enum {
    STATEMENT_COMMAND,
    STATEMENT_KEYS,
    STATEMENT_SIZE,
    STATEMENT_REPEAT,
    STATEMENT_END,
    STATEMENT_EXPECT_FIELD,
    STATEMENT_EXPECT_SCREEN,
    STATEMENT_EXPECT_FRAME,
    STATEMENT_PRINT_STATE,
    STATEMENT_PRINT_SCREEN,
    STATEMENT_PRINT_PATH,
    STATEMENT_PRINT_MAP,
    STATEMENT_PRINT_ACTIONS,
    STATEMENT_RESET,
    STATEMENT_SAVE,
    STATEMENT_RESTORE
} StatementKind;

typedef enum {
    COMPARE_EQUAL,
    COMPARE_UNEQUAL,
    COMPARE_HAS,
    COMPARE_LACKS,
    COMPARE_LESS,
    COMPARE_AT_MOST,
    COMPARE_GREATER,
    COMPARE_AT_LEAST
} Comparison;

typedef struct {
    StatementKind kind;
    int32_t line, column;
    Command command; /* its count, size and point serve the other kinds too */
    Comparison comparison;
    bool wants_whole_word; /* of `has` and `lacks` */
    char *field;
    Key *keys;
    char *text;    /* a name, a file, or the words of a value joined by spaces */
    size_t length; /* how many keys; or how many statements a repeat holds, its `end` included */
    bool has_seed;
    uint64_t seed;
} Statement;

/* The line's first word is not a header's. Free the statement whether this succeeds or not. */
bool statement_parse(const Grammar *grammar, Line *line, Statement *statement, Error *error);
void statement_free(Statement *statement);
/* Whether it is `expect hash HEX`, as a recording has. */
bool statement_expects_hash(const Statement *statement);
const char *comparison_name(int32_t comparison);
