#include "ui/verb.h"

#define ACTS(kind) .is_action = true, .action = (kind)
#define SLOT(index) ACTS(ACTION_USE), .nth = (index), .needs_pack_keys = true

static const VerbInfo verbs[VERB_COUNT] = {
    [VERB_MOVE] = {"move", TAKES_DIRECTION_COUNT, "", ACTS(ACTION_MOVE)},
    [VERB_RUN] = {"run", TAKES_DIRECTION, "", .is_action = false},
    [VERB_WAIT] = {"wait", TAKES_COUNT, ".5<Centre>", ACTS(ACTION_WAIT)},
    [VERB_GOTO] = {"goto", TAKES_POINT, "g", .is_action = false},
    [VERB_EXPLORE] = {"explore", TAKES_NOTHING, "o0", .is_action = false},
    [VERB_STAIRS] = {"stairs", TAKES_NOTHING, "<lt>", .is_action = false},
    [VERB_DESCEND] = {"descend", TAKES_GIFT, ">", ACTS(ACTION_DESCEND)},
    [VERB_FIRST_MOVE] = {"shove", TAKES_DIRECTION, "s", ACTS(ACTION_HERO_MOVE)},
    [VERB_SECOND_MOVE] = {"dash", TAKES_DIRECTION, "d", ACTS(ACTION_HERO_MOVE), .nth = 1},
    [VERB_USE] = {"use", TAKES_ITEM_AT, "it", ACTS(ACTION_USE)},
    [VERB_SLOT_1] = {"slot 1", TAKES_KEY_ONLY, "w", SLOT(0)},
    [VERB_SLOT_2] = {"slot 2", TAKES_KEY_ONLY, "e", SLOT(1)},
    [VERB_SLOT_3] = {"slot 3", TAKES_KEY_ONLY, "r", SLOT(2)},
    [VERB_SLOT_4] = {"slot 4", TAKES_KEY_ONLY, "t", SLOT(3)},
    [VERB_SNUFF] = {"snuff", TAKES_NOTHING, "f", ACTS(ACTION_SNUFF), .needs_pack_keys = true},
    [VERB_LIGHT] = {"light", TAKES_NOTHING, "", ACTS(ACTION_LIGHT)},
    [VERB_TAKE] = {"take", TAKES_GIFT, "<Enter>,", ACTS(ACTION_TAKE), .needs_pack_keys = true},
    [VERB_SWAP] = {"swap", TAKES_ITEM, "", ACTS(ACTION_SWAP)},
    [VERB_LOOK] = {"look", TAKES_KEY_ONLY, "x;<Tab>", .is_action = false},
    [VERB_HISTORY] = {"history", TAKES_KEY_ONLY, "P<C-p>", .is_action = false},
    [VERB_ZOOM] = {"zoom", TAKES_SIZE, "z", .is_action = false},
    [VERB_MINIMAP] = {"minimap", TAKES_SCALE, "m", .is_action = false},
    [VERB_OVERVIEW] = {"overview", TAKES_KEY_ONLY, "M", .is_action = false},
    [VERB_PIN] = {"camera pin", TAKES_POINT, "c", .is_action = false},
    [VERB_UNPIN] = {"camera close", TAKES_NOTHING, "C", .is_action = false},
    [VERB_LAYER] = {"layer", TAKES_LAYER, "v", .is_action = false},
    [VERB_HELP] = {"help", TAKES_KEY_ONLY, "?", .is_action = false},
    [VERB_QUIT] = {"quit", TAKES_KEY_ONLY, "q", .is_action = false},
    [VERB_PLACE] = {"place", TAKES_THING_AT, "", ACTS(ACTION_PLACE)},
    [VERB_GIVE] = {"give", TAKES_THING, "", ACTS(ACTION_GIVE)},
};

const VerbInfo *verb_info(Verb verb) {
    return &verbs[verb];
}

Verb verb_of_action(ActionKind kind) {
    Verb verb = 0;
    while (!verb_acts_as(verb, kind) || verbs[verb].operands == TAKES_KEY_ONLY) {
        verb++;
    }
    return verb;
}

Verb verb_of_slot(int32_t slot) {
    static const Verb slots[KEYED_SLOTS] = {VERB_SLOT_1, VERB_SLOT_2, VERB_SLOT_3, VERB_SLOT_4};
    return slots[slot];
}
