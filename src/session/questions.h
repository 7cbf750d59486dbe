/* What can be asked of a session without changing its game. session.h includes this. */
#pragma once

#include "rules/refusal.h"
#include "rules/rule_set.h"

typedef struct Session Session;

/* These three take any action at all. */
Refusal session_check(Session *session, Action action);
/* False, with nothing done, if the action would be refused. */
bool session_preview(Session *session, Action action, Preview *preview);
bool session_needs_confirming(Session *session, Action action, Text *question);

/* The rest are the rule set's functions of the same names. */
int32_t session_legal_actions(Session *session, Action actions[LEGAL_ACTION_LIMIT]);
bool session_travel(Session *session, Travel *travel, Action *step);
PathResult session_find_path(Session *session, Point to, Path *path);
uint64_t session_hash(const Session *session);
/* It holds until the game next changes. */
const Percept *session_percept(Session *session);
void session_survey(Session *session, Rect area, KnownCell *cells);
Summary session_summarise(Session *session, Rect block);
int32_t session_events(const Session *session, Event events[EVENT_LIMIT]);
Tone session_narrate(Session *session, int32_t nth_event, Text *text);
/* Its id is 0 if the rule set does not say. */
Thing session_blame(const Session *session, int32_t nth_event);
/* Appends nothing while the game goes on. */
void session_tell_outcome(Session *session, Text *text);
bool session_hint(Session *session, uint64_t *given, Hint *hint);

static inline KnownCell session_cell(Session *session, Point p) {
    KnownCell cell;
    session_survey(session, (Rect){p.x, p.y, 1, 1}, &cell);
    return cell;
}
