#include "session/questions.h"

#include <string.h>

#include "session/attempt.h"
#include "session/session.h"
#include "session/things.h"

static Refusal vet_and_check(Session *session, Action *action) {
    if (!things_vet_action(session->setup.rules, action)) {
        return REFUSAL_MALFORMED;
    }
    volatile Refusal refusal = REFUSAL_NO_MEMORY;
    SESSION_ATTEMPT(session, refusal = session->rules->check(session->game, *action));
    return refusal;
}

Refusal session_check(Session *session, Action action) {
    return vet_and_check(session, &action);
}

bool session_preview(Session *session, Action action, Preview *preview) {
    if (vet_and_check(session, &action) != REFUSAL_NONE) {
        return false;
    }
    SESSION_ATTEMPT(session, session->rules->preview(session->game, action, preview));
    return !session->is_spoilt;
}

bool session_needs_confirming(Session *session, Action action, Text *question) {
    const RuleSet *rules = session->rules;
    if (!rules->needs_confirming || vet_and_check(session, &action) != REFUSAL_NONE) {
        return false;
    }
    volatile bool asks = false;
    SESSION_ATTEMPT(session, asks = rules->needs_confirming(session->game, action, question));
    return asks;
}

int32_t session_legal_actions(Session *session, Action actions[LEGAL_ACTION_LIMIT]) {
    volatile int32_t count = 0;
    SESSION_ATTEMPT(session, count = session->rules->legal_actions(session->game, actions));
    return count;
}

bool session_travel(Session *session, Travel *travel, Action *step) {
    if ((uint32_t)travel->kind > TRAVEL_STAIRS || (uint32_t)travel->direction >= DIR_COUNT ||
        !point_is_within_limit(travel->target)) {
        snprintf(travel->reason, sizeof travel->reason, REFUSAL_MALFORMED);
        return false;
    }
    volatile bool goes_on = false;
    SESSION_ATTEMPT(session, goes_on = session->rules->travel(session->game, travel, step));
    return goes_on;
}

PathResult session_find_path(Session *session, Point to, Path *path) {
    volatile PathResult result = PATH_NONE;
    path->count = 0;
    if (point_is_within_limit(to)) {
        SESSION_ATTEMPT(session, result = session->rules->find_path(session->game, to, path));
    }
    return result;
}

uint64_t session_hash(const Session *session) {
    return session->is_spoilt ? 0 : session->rules->hash(session->game);
}

static void fill_percept(Session *session) {
    if (!session->percept) {
        session->percept = memory_new(1, sizeof(Percept));
    }
    session->rules->perceive(session->game, session->percept);
}

static void perceive(Session *session) {
    SESSION_ATTEMPT(session, fill_percept(session));
    session->has_percept = true;
}

const Percept *session_percept(Session *session) {
    static const Percept blank = {0}; /* for a branch that was spoilt before it had any */
    if (!session->has_percept) {
        perceive(session);
    }
    return session->percept ? session->percept : &blank;
}

void session_survey(Session *session, Rect area, KnownCell *cells) {
    if (rect_is_empty(area)) {
        return;
    }
    SESSION_ATTEMPT(session, session->rules->survey(session->game, area, cells));
    if (session->is_spoilt) {
        memset(cells, 0, (size_t)area.w * (size_t)area.h * sizeof *cells);
    }
}

Summary session_summarise(Session *session, Rect block) {
    volatile Summary summary = {TILE_VOID, 0};
    SESSION_ATTEMPT(session, summary = session->rules->summarise(session->game, block));
    return summary;
}

int32_t session_events(const Session *session, Event events[EVENT_LIMIT]) {
    const RuleSet *rules = session->rules;
    return rules->events && !session->is_spoilt ? rules->events(session->game, events) : 0;
}

Tone session_narrate(Session *session, int32_t nth_event, Text *text) {
    volatile Tone tone = TONE_PLAIN;
    if (session->rules->narrate) {
        SESSION_ATTEMPT(session, tone = session->rules->narrate(session->game, nth_event, text));
    }
    return tone;
}

Thing session_blame(const Session *session, int32_t nth_event) {
    const RuleSet *rules = session->rules;
    return rules->blame && !session->is_spoilt ? rules->blame(session->game, nth_event)
                                               : (Thing){0};
}

void session_tell_outcome(Session *session, Text *text) {
    if (session->now.status != GAME_PLAYING && session->rules->tell_outcome) {
        SESSION_ATTEMPT(session, session->rules->tell_outcome(session->game, text));
    }
}

bool session_hint(Session *session, uint64_t *given, Hint *hint) {
    if (!session->rules->hint) {
        return false;
    }
    volatile bool has_one = false;
    SESSION_ATTEMPT(session, has_one = session->rules->hint(session->game, given, hint));
    return has_one;
}
