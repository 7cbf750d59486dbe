/* Whether the terminal's own background is dark or light. */
#pragma once

#include "base/text.h"

/* How the terminal's answer begins; the colour follows. */
#define BACKGROUND_ANSWER "\x1b]11;"

typedef enum {
    BACKGROUND_UNKNOWN,
    BACKGROUND_DARK,
    BACKGROUND_LIGHT
} Background;

Background background_from_environment(void);
/* Appends the question, if this kind of terminal will answer or ignore it. */
void background_ask(Text *out);
/* From "rgb:ffff/ffff/dddd". */
Background background_from_answer(const char *colour);
