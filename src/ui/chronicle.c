#include "ui/chronicle.h"

#include <string.h>

#include "session/things.h"

static bool is_worse(Wound a, Wound b) {
    return a.on_this_level != b.on_this_level ? a.on_this_level > b.on_this_level
                                              : a.total > b.total;
}

static void sort_harms(Chronicle *chronicle) {
    Wound *harms = chronicle->harms;
    for (int32_t i = 1; i < chronicle->harm_count; i++) {
        Wound harm = harms[i];
        int32_t place = i;
        for (; place > 0 && is_worse(harm, harms[place - 1]); place--) {
            harms[place] = harms[place - 1];
        }
        harms[place] = harm;
    }
}

/* The phases of one monster share a name, and a line. */
static void add_harm(Chronicle *chronicle, const RuleSet *rules, Thing source, int32_t amount) {
    int32_t i = 0;
    if (source.id == 0) {
        return;
    }
    source.id = things_find(rules, source.kind, rules->lore(source)->name);
    while (i < chronicle->harm_count && !thing_equal(chronicle->harms[i].source, source)) {
        i++;
    }
    if (i == HARM_LIMIT) {
        return;
    }
    if (i == chronicle->harm_count) {
        chronicle->harms[chronicle->harm_count++] = (Wound){.source = source};
    }
    chronicle->harms[i].total += amount;
    chronicle->harms[i].on_this_level += amount;
    sort_harms(chronicle);
}

static void add_stage(Chronicle *chronicle, Session *session) {
    if (chronicle->stage_count == ROUTE_LIMIT) {
        chronicle->stage_count--;
        memmove(chronicle->route, chronicle->route + 1, (ROUTE_LIMIT - 1) * sizeof(Stage));
    }
    chronicle->route[chronicle->stage_count++] =
        (Stage){session->now.depth, session_percept(session)->biome, session->now.turn};
    for (int32_t i = 0; i < chronicle->harm_count; i++) {
        chronicle->harms[i].on_this_level = 0;
    }
    sort_harms(chronicle);
}

void chronicle_note(Chronicle *chronicle, Session *session) {
    if (chronicle->stage_count == 0 ||
        chronicle->route[chronicle->stage_count - 1].depth != session->now.depth) {
        add_stage(chronicle, session);
    }
    Event events[EVENT_LIMIT];
    int32_t count = session_events(session, events);
    for (int32_t i = 0; i < count; i++) {
        if (events[i].kind == EVENT_HURT && events[i].thing.kind == THING_HERO) {
            add_harm(chronicle, session->rules, session_blame(session, i), events[i].amount);
        }
    }
}
