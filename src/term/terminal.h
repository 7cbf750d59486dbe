/* The terminal: frames out, keys in. It is left as it was found on every way out. */
#pragma once

#include "term/input.h"
#include "ui/settings.h"
#include "view/screen.h"

#define TERMINAL_WAIT_FOR_EVER (-1)

typedef struct Terminal Terminal;

/* NULL, with STATUS_TROUBLE and one line of advice, if there is no usable terminal. */
Terminal *terminal_open(const Settings *settings, Error *error);
void terminal_close(Terminal *terminal);
/* After the settings have changed. */
void terminal_restyle(Terminal *terminal, const Settings *settings);
/* Each side from 1 to SCREEN_MAX_SIDE. */
Size terminal_size(const Terminal *terminal);
void terminal_show(Terminal *terminal, const Screen *screen);
Input terminal_read(Terminal *terminal, int32_t timeout_ms);
/* INPUT_HOVER comes only while this is on, so that a moving pointer wakes nothing in vain. */
void terminal_follow_pointer(Terminal *terminal, bool follows);

/* Of two timeouts, either of which may be for ever. */
static inline int32_t terminal_sooner(int32_t a_ms, int32_t b_ms) {
    return a_ms < 0 || b_ms < 0 ? int_max(a_ms, b_ms) : int_min(a_ms, b_ms);
}
