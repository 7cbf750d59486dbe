#include "replay/state_fields.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/layout.h"

#define NUMBER .type = FIELD_NUMBER
#define NUMBERS(count) .type = FIELD_TUPLE, .inner = &number, .length = (count)
#define NAME(name_set) .type = FIELD_NAME, .set = (name_set)
#define LIST(element) .type = FIELD_LIST, .inner = &(element)
#define RECORD(members) .type = FIELD_RECORD, .inner = (members)
#define FIGHTING .needs = FIELDS_FIGHTING, .may_be_null = true
#define CANDLE .needs = FIELDS_CANDLE, .may_be_null = true

static const Field number = {NUMBER};
static const Field text = {.type = FIELD_TEXT};
static const Field point = {NUMBERS(2)};
static const Field gift = {NAME(NAMES_GIFT)};
static const Field slot = {NAME(NAMES_ITEM), .may_be_null = true};

static const Field camera_members[] = {
    {"screen", NUMBERS(4)}, {"origin", NUMBERS(2)}, {"tile", NUMBERS(2)}, {0}};
static const Field minimap_members[] = {
    {"screen", NUMBERS(4)}, {"box", NUMBERS(4)}, {"scale", NUMBER}, {0}};
static const Field monster_members[] = {{"name", NAME(NAMES_MONSTER)},
                                        {"pos", NUMBERS(2)},
                                        {"hp", NUMBER},
                                        {"max_hp", NUMBER},
                                        {"mood", NAME(NAMES_MOOD)},
                                        {"intent", NAME(NAMES_INTENT)},
                                        {0}};
static const Field item_members[] = {{"name", NAME(NAMES_ITEM)}, {"pos", NUMBERS(2)}, {0}};
static const Field mark_members[] = {
    {"pos", NUMBERS(2)}, {"damage", NUMBER}, {"heavy", .type = FIELD_TRUTH, CANDLE}, {0}};
static const Field goal_members[] = {{"pos", NUMBERS(2)},
                                     {"biome", NAME(NAMES_BIOME), .may_be_null = true},
                                     {"family", NAME(NAMES_FAMILY), .may_be_null = true},
                                     {0}};

static const Field camera = {RECORD(camera_members)};
static const Field monster = {RECORD(monster_members)};
static const Field item = {RECORD(item_members)};
static const Field mark = {RECORD(mark_members)};
static const Field goal = {RECORD(goal_members)};

/* Each of the hero's moves is a field too. */
static const Field state_members[] = {
    {"turn", NUMBER},
    {"pos", NUMBERS(2)},
    {"status", NAME(NAMES_STATUS)},
    {"last", .type = FIELD_REASON},
    {"hash", .type = FIELD_HASH},
    {"cameras", LIST(camera), .length = CAMERA_LIMIT},
    {"minimap", RECORD(minimap_members), .may_be_null = true},
    {"chunks", LIST(point)},
    {"depth", NUMBER},
    {"messages", LIST(text)},
    {"hp", NUMBER, FIGHTING},
    {"max_hp", NUMBER, FIGHTING},
    {"score", NUMBER, FIGHTING},
    {"candle", NUMBER, FIGHTING},
    {"inventory", .type = FIELD_TALLY, .inner = &number, .set = NAMES_ITEM, FIGHTING},
    {"upgrades", LIST(gift), FIGHTING},
    {"offers", LIST(gift), .length = OFFER_LIMIT, FIGHTING},
    {"goal", NUMBERS(2), FIGHTING},
    {"ground", NAME(NAMES_GROUND), FIGHTING},
    {"monsters", LIST(monster), FIGHTING},
    {"items", LIST(item), FIGHTING},
    {"marks", LIST(mark), FIGHTING},
    {"cause", .type = FIELD_TEXT, FIGHTING},
    {"hero", NAME(NAMES_HERO), CANDLE},
    {"hour", NUMBER, CANDLE},
    {"biome", NAME(NAMES_BIOME), CANDLE},
    {"wax", NUMBER, CANDLE},
    {"light", NUMBER, CANDLE},
    {"gloom", NUMBER, CANDLE},
    {"danger", NUMBER, CANDLE},
    {"keys", LIST(text), CANDLE},
    {"goals", LIST(goal), .length = GOAL_LIMIT, CANDLE},
    {"pack", LIST(slot), .length = PACK_LIMIT, CANDLE},
    {"sign", .type = FIELD_TEXT, CANDLE},
    {0}};

static Field fit(Field field, const Vocabulary *vocabulary);

static Field *fit_members(const Field *members, const Vocabulary *vocabulary) {
    const NameList *moves = &vocabulary->lists[NAMES_MOVE];
    int32_t move_count = members == state_members ? moves->count : 0;
    Field *fitted = memory_new(COUNT_OF(state_members) + (size_t)move_count, sizeof(Field));
    Field *next = fitted;
    for (; members->key; members++) {
        if (!(members->needs & ~vocabulary->rules->state_fields)) {
            *next++ = fit(*members, vocabulary);
        }
    }
    for (int32_t i = 0; i < move_count; i++) {
        *next++ = (Field){moves->names[i], NUMBER, FIGHTING};
    }
    return fitted;
}

/* A copy with the rule set's names, and without what the rule set lacks. */
static Field fit(Field field, const Vocabulary *vocabulary) {
    field.names = vocabulary->lists[field.set].names;
    if (field.type == FIELD_NAME && !field.names[0]) {
        field.type = FIELD_TEXT;
    } else if (field.type == FIELD_RECORD) {
        field.inner = fit_members(field.inner, vocabulary);
    } else if (field.inner) {
        Field element = fit(*field.inner, vocabulary);
        field.inner = memory_clone(&element, 1, sizeof element);
    }
    return field;
}

Field *state_fields_new(const Vocabulary *vocabulary) {
    Field state = fit((Field){RECORD(state_members)}, vocabulary);
    return memory_clone(&state, 1, sizeof state);
}

static void free_parts(const Field *field) {
    if (field->type == FIELD_RECORD) {
        for (const Field *member = field->inner; member->key; member++) {
            free_parts(member);
        }
    } else if (field->inner) {
        free_parts(field->inner);
    }
    free((Field *)field->inner);
}

void state_fields_free(Field *state) {
    free_parts(state);
    free(state);
}
