/* The one table of what a player can ask for. It gives the key bindings and the script commands.
 * help_text.c has the words for them. */
#pragma once

#include "rules/action.h"
#include "ui/key.h"

#define KEYED_SLOTS 4

typedef enum {
    VERB_MOVE,
    VERB_RUN,
    VERB_WAIT,
    VERB_GOTO,
    VERB_EXPLORE,
    VERB_STAIRS,
    VERB_DESCEND,
    VERB_FIRST_MOVE,
    VERB_SECOND_MOVE,
    VERB_USE,
    VERB_SLOT_1,
    VERB_SLOT_2,
    VERB_SLOT_3,
    VERB_SLOT_4,
    VERB_SNUFF,
    VERB_LIGHT,
    VERB_TAKE,
    VERB_SWAP,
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
    TAKES_GIFT, /* optional */
    TAKES_ITEM,
    TAKES_ITEM_AT, /* the point only if the item is aimed */
    TAKES_SIZE,
    TAKES_SCALE,
    TAKES_LAYER, /* its name, then on or off */
    TAKES_THING_AT,
    TAKES_THING,
    TAKES_KEY_ONLY /* scripts reach it through `keys` */
} Operands;

typedef struct {
    /* In scripts and in the settings file; a space makes it two words. In a script, a hero's move
     * goes by its own name. */
    const char *name;
    Operands operands;
    const char *keys; /* the defaults, as key_parse reads them; move and run have their own */

    bool is_action;
    ActionKind action;
    int32_t nth;          /* of the hero's moves, or of the pack's slots */
    bool needs_pack_keys; /* see Manners; its keys then win over those of earlier verbs */
} VerbInfo;

const VerbInfo *verb_info(Verb verb);
/* The verb that scripts have for it. */
Verb verb_of_action(ActionKind kind);
Verb verb_of_slot(int32_t slot);

static inline bool verb_has_directions(Verb verb) {
    return verb == VERB_MOVE || verb == VERB_RUN;
}

static inline bool verb_has_key(Verb verb) {
    return *verb_info(verb)->keys || verb_has_directions(verb);
}

static inline bool verb_acts_as(Verb verb, ActionKind kind) {
    return verb_info(verb)->is_action && verb_info(verb)->action == kind;
}
