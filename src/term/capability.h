/* What terminfo says of the terminal. */
#pragma once

#include "base/text.h"

typedef enum {
    TYPE_USABLE,
    TYPE_UNKNOWN,
    TYPE_TOO_SIMPLE
} TypeVerdict;

/* Loads the entry that TERM names, for the functions below. */
TypeVerdict capability_judge_type(void);
/* Frees that entry; curses loads one of its own. */
void capability_forget_type(void);
/* By its short name, such as "cup". NULL if the terminal lacks it. */
const char *capability_find(const char *name);
/* Appends the sequence with its parameters, if any, filled in. NULL appends nothing. */
void capability_append(Text *text, const char *capability, int32_t first, int32_t second);
