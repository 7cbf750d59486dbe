#include "replay/state_fields.h"

#include "base/memory.h"
#include "view/layout.h"

#define NUMBERS(count) .type = FIELD_TUPLE, .inner = &number, .length = (count)
#define NAME(set) .type = FIELD_NAME, .names = (set)
#define LIST(element) .type = FIELD_LIST, .inner = &(element)
#define RECORD(members) .type = FIELD_RECORD, .inner = (members)

static const Field number = {.type = FIELD_NUMBER};
static const Field text = {.type = FIELD_TEXT};
static const Field point = {NUMBERS(2)};
static const Field gift = {NAME(NAMES_GIFT)};

static const Field camera_members[] = {
    {"screen", NUMBERS(4)}, {"origin", NUMBERS(2)}, {"tile", NUMBERS(2)}, {0}};
static const Field minimap_members[] = {
    {"screen", NUMBERS(4)}, {"box", NUMBERS(4)}, {"scale", .type = FIELD_NUMBER}, {0}};
static const Field monster_members[] = {{"name", NAME(NAMES_MONSTER)},
                                        {"pos", NUMBERS(2)},
                                        {"hp", .type = FIELD_NUMBER},
                                        {"max_hp", .type = FIELD_NUMBER},
                                        {"mood", NAME(NAMES_MOOD)},
                                        {"intent", NAME(NAMES_INTENT)},
                                        {0}};
static const Field item_members[] = {{"name", NAME(NAMES_ITEM)}, {"pos", NUMBERS(2)}, {0}};
static const Field mark_members[] = {{"pos", NUMBERS(2)}, {"damage", .type = FIELD_NUMBER}, {0}};

static const Field camera = {RECORD(camera_members)};
static const Field monster = {RECORD(monster_members)};
static const Field item = {RECORD(item_members)};
static const Field mark = {RECORD(mark_members)};

static const Field state_members[] = {
    {"turn", .type = FIELD_NUMBER},
    {"pos", NUMBERS(2)},
    {"status", NAME(NAMES_STATUS)},
    {"last", .type = FIELD_REASON},
    {"hash", .type = FIELD_HASH},
    {"cameras", LIST(camera), .length = CAMERA_LIMIT},
    {"minimap", RECORD(minimap_members), .may_be_null = true},
    {"chunks", LIST(point)},
    {"depth", .type = FIELD_NUMBER},
    {"messages", LIST(text)},
    {"hp", .type = FIELD_NUMBER, .may_be_null = true},
    {"max_hp", .type = FIELD_NUMBER, .may_be_null = true},
    {"score", .type = FIELD_NUMBER, .may_be_null = true},
    {"candle", .type = FIELD_NUMBER, .may_be_null = true},
    {"shove", .type = FIELD_NUMBER, .may_be_null = true},
    {"dash", .type = FIELD_NUMBER, .may_be_null = true},
    {"inventory", .type = FIELD_TALLY, .inner = &number, .names = NAMES_ITEM, .may_be_null = true},
    {"upgrades", LIST(gift), .may_be_null = true},
    {"offers", LIST(gift), .length = OFFER_COUNT, .may_be_null = true},
    {"goal", NUMBERS(2), .may_be_null = true},
    {"ground", NAME(NAMES_GROUND), .may_be_null = true},
    {"monsters", LIST(monster), .may_be_null = true},
    {"items", LIST(item), .may_be_null = true},
    {"marks", LIST(mark), .may_be_null = true},
    {"cause", .type = FIELD_TEXT, .may_be_null = true},
    {0}};

const Field *state_fields(void) {
    static const Field state = {RECORD(state_members)};
    return &state;
}

static const char *thing_name(ThingKind kind, int32_t nth) {
    Thing thing;
    for (int32_t i = 0; thing_nth(i, &thing); i++) {
        if (thing.kind == kind && nth-- == 0) {
            return thing_lore(thing)->name;
        }
    }
    return NULL;
}

static const char *intent_name(int32_t nth) {
    static const char *const plain[] = {"asleep",   "stirring", "wandering", "hunting", "striking",
                                        "stealing", "fleeing",  "reeling",   "resting"};
    int32_t attack = ATTACK_ARROW + nth - (int32_t)COUNT_OF(plain);
    if (attack < ATTACK_ARROW) {
        return plain[nth];
    }
    return attack < ATTACK_COUNT ? attack_lore((Attack)attack)->name : NULL;
}

const char *state_name(NameSet names, int32_t nth) {
    switch (names) {
    case NAMES_STATUS:
        return nth <= GAME_WON ? game_status_name((GameStatus)nth) : NULL;
    case NAMES_MONSTER:
        return thing_name(THING_SPECIES, nth);
    case NAMES_ITEM:
        return thing_name(THING_ITEM, nth);
    case NAMES_GIFT:
        return thing_name(THING_UPGRADE, nth);
    case NAMES_GROUND:
        return thing_name(THING_TERRAIN, nth);
    case NAMES_MOOD:
        return nth < MOOD_COUNT ? mood_name((Mood)nth) : NULL;
    default:
        return intent_name(nth);
    }
}
