/* A program that uses all of a session and nothing else. Linked with unused code left out, its
 * symbols show what a session can reach. Run, it fails each allocation in turn. */
#include <stdlib.h>

#include "gen/generate.h"
#include "session/registry.h"
#include "session/session.h"

#define TURNS 12

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these names. */
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *items, size_t size);

static int64_t probe_allocations_left = -1;

static bool is_granted(void) {
    return probe_allocations_left < 0 || probe_allocations_left-- != 0;
}

void *__wrap_calloc(size_t count, size_t size) {
    return is_granted() ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *items, size_t size) {
    return is_granted() ? __real_realloc(items, size) : NULL;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void ask_everything(Session *session, Action action) {
    Text text = {0};
    Travel travel = {.kind = TRAVEL_EXPLORE};
    Preview preview;
    Event events[EVENT_LIMIT];
    Point at = session_percept(session)->at;
    session_preview(session, action, &preview);
    session_needs_confirming(session, action, &text);
    session_check(session, action);
    session_travel(session, &travel, &action);
    session_find_path(session, point_step(at, DIR_E), &travel.path);
    session_cell(session, at);
    session_summarise(session, rect_around(at, 4));
    if (session_events(session, events) > 0) {
        session_narrate(session, 0, &text);
    }
    session_tell_outcome(session, &text);
    session_hint(session, &(uint64_t){0}, &(Hint){0});
    session_hash(session);
    path_free(&travel.path);
    text_free(&text);
}

/* False if the session said that memory ran out. */
static bool play(SessionSetup setup, bool is_endless, int64_t allocations) {
    Map *map = is_endless ? generate_endless(1) : NULL;
    probe_allocations_left = allocations;
    Session *session = session_new(&setup, &map, is_endless, &(Error){0});
    SavedGame saved = {0};
    bool ok = session && session_save(session, &saved);
    for (int32_t turn = 0; ok && turn < TURNS; turn++) {
        Action actions[LEGAL_ACTION_LIMIT] = {{.kind = ACTION_WAIT}};
        int32_t count = session_legal_actions(session, actions);
        Action action = actions[turn % int_max(count, 1)];
        ask_everything(session, action);
        session_act(session, action);
    }
    ok = ok && session_restore(session, &saved);
    saved_game_free(&saved);
    session_free(session);
    return ok;
}

/* A session must report a failure exactly when there was one. */
static bool survives_each_failure(SessionSetup setup, bool is_endless) {
    for (int64_t allocations = 0;; allocations++) {
        bool ok = play(setup, is_endless, allocations);
        bool has_failed = probe_allocations_left < 0;
        probe_allocations_left = -1;
        if (ok || !has_failed) {
            return ok && !has_failed;
        }
    }
}

int main(void) {
    bool ok = true;
    for (int32_t version = 1; version <= registry_latest()->version; version++) {
        SessionSetup setup = {.rules = registry_find(version), .seed = 7};
        ok &= survives_each_failure(setup, false) && survives_each_failure(setup, true);
    }
    ok &= survives_each_failure((SessionSetup){.rules = registry_find(1), .mode = MODE_WALK}, true);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
