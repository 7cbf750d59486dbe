/* A line of any text file with a caret under it, for a diagnostic. The caller frees each. */
#pragma once

#include "base/text.h"

/* Starts as {.text = ...}. It remembers its place, so lines in rising order are found quickly. */
typedef struct {
    const Text *text;
    int32_t lines_passed;
    size_t offset;
} Excerpter;

/* `bytes` are the line without its end. Columns count characters, from 1. */
char *excerpt_of_line(const char *bytes, size_t length, int32_t line, int32_t column);
/* NULL if there is no such line, the text is not UTF-8, or the column is very far out. */
char *excerpt_of_text(Excerpter *excerpter, int32_t line, int32_t column);
