#include "ui/verb.h"

static const VerbInfo verbs[VERB_COUNT] = {
    [VERB_MOVE] = {"move", TAKES_DIRECTION_COUNT, "", false, "move, or strike"},
    [VERB_RUN] = {"run", TAKES_DIRECTION, "", false, "run"},
    [VERB_WAIT] = {"wait", TAKES_COUNT, ".5<Centre>", false, "wait a turn"},
    [VERB_GOTO] = {"goto", TAKES_POINT, "g", false, "travel (or click)"},
    [VERB_EXPLORE] = {"explore", TAKES_NOTHING, "o0", true, "explore"},
    [VERB_STAIRS] = {"stairs", TAKES_NOTHING, "<lt>", true, "go to the stairs"},
    [VERB_DESCEND] = {"descend", TAKES_UPGRADE, ">", true, "descend"},
    [VERB_SHOVE] = {"shove", TAKES_DIRECTION, "s", true, "shove a monster"},
    [VERB_DASH] = {"dash", TAKES_DIRECTION, "d", true, "dash"},
    [VERB_USE] = {"use", TAKES_ITEM, "it", true, "use or throw an item"},
    [VERB_LOOK] = {"look", TAKES_KEY_ONLY, "x;<Tab>", false, "look at anything"},
    [VERB_HISTORY] = {"history", TAKES_KEY_ONLY, "P<C-p>", false, "past messages"},
    [VERB_ZOOM] = {"zoom", TAKES_SIZE, "z", false, "zoom"},
    [VERB_MINIMAP] = {"minimap", TAKES_SCALE, "m", false, "minimap scale"},
    [VERB_OVERVIEW] = {"overview", TAKES_KEY_ONLY, "M", false, "whole map"},
    [VERB_PIN] = {"camera pin", TAKES_POINT, "c", false, "pin a camera"},
    [VERB_UNPIN] = {"camera close", TAKES_NOTHING, "C", false, "close a camera"},
    [VERB_LAYER] = {"layer", TAKES_LAYER, "v", false, "map layers"},
    [VERB_HELP] = {"help", TAKES_KEY_ONLY, "?", false, "this help"},
    [VERB_QUIT] = {"quit", TAKES_KEY_ONLY, "q", false, "quit"},
    [VERB_PLACE] = {"place", TAKES_THING_AT, "", true, NULL},
    [VERB_GIVE] = {"give", TAKES_THING, "", true, NULL},
};

const VerbInfo *verb_info(Verb verb) {
    return &verbs[verb];
}
