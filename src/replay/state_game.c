#include "replay/state_game.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

#include "session/things.h"

void state_write_string(const char *string, Text *text) {
    json_t *json = json_string(string);
    char *spelled = json_dumps(json, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    text_append(text, spelled);
    free(spelled);
    json_decref(json);
}

/* Any text at all, or NULL. */
static void write_foreign(const char *string, Text *text) {
    if (!string) {
        text_append(text, "null");
        return;
    }
    Text safe = {0};
    text_append_safe(&safe, string);
    state_write_string(text_string(&safe), text);
    text_free(&safe);
}

static void write_name(const char *before, const RuleSet *rules, Thing thing, Text *text) {
    if (thing.id) {
        text_format(text, "%s\"%s\"", before, rules->lore(thing)->name);
    } else {
        text_format(text, "%snull", before);
    }
}

static void write_gifts(const RuleSet *rules, const int32_t *gifts, int32_t count, Text *text) {
    for (int32_t i = 0; i < count; i++) {
        write_name(state_comma(text), rules, (Thing){THING_GIFT, gifts[i]}, text);
    }
}

static int32_t count_item(const Percept *percept, int32_t item) {
    int32_t count = 0;
    for (int32_t i = 0; i < percept->slot_count; i++) {
        if (percept->pack[i].item == item) {
            count += percept->pack[i].count;
        }
    }
    return count;
}

static void write_belongings(const RuleSet *rules, const Percept *percept, Text *text) {
    text_append(text, ",\"inventory\":{");
    for (int32_t item = 1; item <= rules->thing_counts[THING_ITEM]; item++) {
        int32_t count = count_item(percept, item);
        if (count > 0) {
            text_format(text, "%s\"%s\":%d", state_comma(text),
                        things_name(rules, THING_ITEM, item), count);
        }
    }
    text_append(text, "},\"upgrades\":[");
    write_gifts(rules, percept->gifts, percept->gift_count, text);
    text_append(text, "],\"offers\":[");
    write_gifts(rules, percept->offers, percept->offer_count, text);
    text_append(text, "]");
}

static void write_sights(const RuleSet *rules, const Percept *percept, Text *text) {
    text_append(text, ",\"monsters\":[");
    for (int32_t i = 0; i < percept->monster_count; i++) {
        const Sighting *monster = &percept->monsters[i];
        text_format(text,
                    "%s{\"name\":\"%s\",\"pos\":[%d,%d],\"hp\":%d,\"max_hp\":%d,\"mood\":\"%s\","
                    "\"intent\":\"%s\"}",
                    state_comma(text), things_name(rules, THING_MONSTER, monster->species),
                    monster->at.x, monster->at.y, monster->health, monster->full_health,
                    mood_name(monster->mood), monster->intent);
    }
    text_append(text, "],\"items\":[");
    for (int32_t i = 0; i < percept->find_count; i++) {
        Find find = percept->finds[i];
        text_format(text, "%s{\"name\":\"%s\",\"pos\":[%d,%d]}", state_comma(text),
                    things_name(rules, THING_ITEM, find.item), find.at.x, find.at.y);
    }
    text_append(text, "],\"marks\":[");
    for (int32_t i = 0; i < percept->mark_count; i++) {
        Mark mark = percept->marks[i];
        text_format(text, "%s{\"pos\":[%d,%d],\"damage\":%d", state_comma(text), mark.at.x,
                    mark.at.y, mark.damage);
        if (rules->state_fields & FIELDS_CANDLE) {
            text_append(text, mark.is_heavy ? ",\"heavy\":true" : ",\"heavy\":false");
        }
        text_append(text, "}");
    }
    text_append(text, "]");
}

static void write_fighting(Session *session, const Percept *percept, Text *text) {
    const RuleSet *rules = session->rules;
    text_format(text, ",\"hp\":%d,\"max_hp\":%d,\"score\":%" PRId64 ",\"candle\":%d",
                percept->health, percept->full_health, percept->score, percept->wax);
    for (int32_t i = 0; i < percept->move_count; i++) {
        text_format(text, ",\"%s\":%d", things_name(rules, THING_MOVE, percept->moves[i].move),
                    percept->moves[i].wait);
    }
    write_name(",\"ground\":", rules, (Thing){THING_GROUND, percept->ground}, text);
    if (percept->goal_count > 0) {
        text_format(text, ",\"goal\":[%d,%d]", percept->goals[0].at.x, percept->goals[0].at.y);
    } else {
        text_append(text, ",\"goal\":null");
    }
    write_belongings(rules, percept, text);
    write_sights(rules, percept, text);
    Text cause = {0};
    session_tell_outcome(session, &cause);
    text_append(text, ",\"cause\":");
    write_foreign(cause.bytes, text);
    text_free(&cause);
}

static void write_goals(const RuleSet *rules, const Percept *percept, Text *text) {
    text_append(text, ",\"goals\":[");
    for (int32_t i = 0; i < percept->goal_count; i++) {
        Goal goal = percept->goals[i];
        text_format(text, "%s{\"pos\":[%d,%d]", state_comma(text), goal.at.x, goal.at.y);
        write_name(",\"biome\":", rules, (Thing){THING_BIOME, goal.biome}, text);
        text_append(text, ",\"family\":");
        write_foreign(goal.family, text);
        text_append(text, "}");
    }
    text_append(text, "]");
}

static void write_candle(const RuleSet *rules, const Percept *percept, Text *text) {
    write_name(",\"hero\":", rules, (Thing){THING_HERO, percept->hero}, text);
    write_name(",\"biome\":", rules, (Thing){THING_BIOME, percept->biome}, text);
    text_format(text, ",\"hour\":%d,\"wax\":%d,\"light\":%d,\"gloom\":%d,\"danger\":%d,\"keys\":[",
                percept->hour, percept->wax, percept->light, percept->gloom, percept->danger);
    for (int32_t i = 0; i < percept->key_count; i++) {
        text_append(text, state_comma(text));
        write_foreign(percept->keys[i], text);
    }
    text_append(text, "],\"pack\":[");
    for (int32_t i = 0; i < percept->slot_count; i++) {
        write_name(state_comma(text), rules, (Thing){THING_ITEM, percept->pack[i].item}, text);
    }
    text_append(text, "]");
    write_goals(rules, percept, text);
    text_append(text, ",\"sign\":");
    write_foreign(percept->sign, text);
}

void state_game_write(Session *session, Text *text) {
    const RuleSet *rules = session->rules;
    if (rules->state_fields & FIELDS_FIGHTING) {
        write_fighting(session, session_percept(session), text);
    }
    if (rules->state_fields & FIELDS_CANDLE) {
        write_candle(rules, session_percept(session), text);
    }
}
