/* The one table of what a player can ask for. It gives the key bindings, the script commands and
 * the help screen. */
#pragma once

#include "base/geometry.h"
#include "ui/key.h"

typedef enum {
    VERB_MOVE,
    VERB_RUN,
    VERB_WAIT,
    VERB_GOTO,
    VERB_EXPLORE,
    VERB_STAIRS,
    VERB_DESCEND,
    VERB_SHOVE,
    VERB_DASH,
    VERB_USE,
    VERB_LOOK,
    VERB_HISTORY,
    VERB_ZOOM,
    VERB_MINIMAP,
    VERB_OVERVIEW,
    VERB_PIN,
    VERB_UNPIN,
    VERB_LAYER,
    VERB_HELP,
    VERB_QUIT,
    VERB_PLACE,
    VERB_GIVE,
    VERB_COUNT
} Verb;

/* What follows the verb in a script. */
typedef enum {
    TAKES_NOTHING,
    TAKES_DIRECTION,
    TAKES_DIRECTION_COUNT, /* the count is optional */
    TAKES_COUNT,           /* optional */
    TAKES_POINT,
    TAKES_UPGRADE, /* optional */
    TAKES_ITEM,    /* and a point, if the item is thrown */
    TAKES_SIZE,
    TAKES_SCALE,
    TAKES_LAYER, /* its name, then on or off */
    TAKES_THING_AT,
    TAKES_THING,
    TAKES_KEY_ONLY /* opens a screen; scripts reach it through `keys` */
} Operands;

typedef struct {
    const char *name; /* in scripts and in the settings file; a space makes it two words */
    Operands operands;
    const char *keys; /* the defaults, as key_parse reads them; move and run have their own */
    bool rogue_only;
    const char *help; /* NULL if it has no key */
} VerbInfo;

const VerbInfo *verb_info(Verb verb);
