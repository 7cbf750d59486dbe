/* Colour for text that is printed line by line, outside the game's screen. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#define INK_PLAIN "\x1b[0m"
#define INK_BOLD "\x1b[0;1m"
#define INK_RED "\x1b[0;1;31m"
#define INK_GREEN "\x1b[0;1;32m"
#define INK_YELLOW "\x1b[0;1;33m"
#define INK_BLUE "\x1b[0;1;34m"
#define INK_CYAN "\x1b[0;1;36m"

/* A terminal that can do more than print lines. */
bool ink_is_terminal(FILE *stream);
/* Such a terminal, unless NO_COLOR is set. */
bool ink_is_wanted(FILE *stream);
/* Prints text whose only escape codes are the inks above, with or without them. */
void ink_print(FILE *stream, const char *text, bool colour);
