/* One thing that the player, or the terminal, has done. */
#pragma once

#include "base/geometry.h"
#include "ui/key.h"

typedef enum {
    INPUT_NONE, /* the time ran out */
    INPUT_KEY,
    INPUT_ALT_KEY, /* or Escape and a key in one breath: the bytes are the same */
    INPUT_CLICK,
    INPUT_HOVER,
    INPUT_WHEEL, /* its key is PRESS_UP or PRESS_DOWN */
    INPUT_PASTE,
    INPUT_TAKE_BACK,  /* the tentative keys just before were the start of a slow sequence */
    INPUT_BACKGROUND, /* the answer to background_ask, which the terminal keeps to itself */
    INPUT_RESIZE,     /* also after fg, or new colours: draw again at terminal_size */
    INPUT_END         /* Ctrl-C, SIGTERM, SIGHUP or a closed terminal: save and leave */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    bool is_tentative; /* Escape, or a key after it, that may yet be taken back */
    Point cell;        /* of a click or a hover */
    const char *text;  /* of a paste or an answer; it lasts until the next read */
} Input;
