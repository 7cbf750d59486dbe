/* The terminal: frames out, keys in. It is left as it was found on every way out. */
#pragma once

#include "ui/settings.h"
#include "view/screen.h"

#define TERMINAL_WAIT_FOR_EVER (-1)

typedef enum {
    INPUT_NONE, /* the time ran out */
    INPUT_KEY,
    INPUT_CLICK,
    INPUT_RESIZE, /* also after fg, or new colours: draw again at terminal_size */
    INPUT_END     /* Ctrl-C, SIGTERM, SIGHUP or a closed terminal: save and leave */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    Point cell; /* of a click */
} Input;

typedef struct Terminal Terminal;

/* NULL, with STATUS_TROUBLE and one line of advice, if there is no usable terminal. */
Terminal *terminal_open(const Settings *settings, Error *error);
void terminal_close(Terminal *terminal);
/* Each side from 1 to SCREEN_MAX_SIDE. */
Size terminal_size(const Terminal *terminal);
void terminal_show(Terminal *terminal, const Screen *screen);
Input terminal_read(Terminal *terminal, int32_t timeout_ms);
