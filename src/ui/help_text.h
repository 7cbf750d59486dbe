/* What the pages of help say, with the keys as they are bound in this game. */
#pragma once

#include "ui/ui.h"

typedef enum {
    HELP_FIRST_KEYS,
    HELP_MORE_KEYS,
    HELP_SIGNS,
    HELP_MAP_TOOLS,
    HELP_MOUSE,
    HELP_PAGE_COUNT
} HelpPage;

extern const char *const help_text_titles[HELP_PAGE_COUNT];

/* Appends markup. */
void help_text_write(const Ui *ui, HelpPage page, int32_t width, Text *text);
