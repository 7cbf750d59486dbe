#include "ui/recap.h"

#include <string.h>

#include "base/memory.h"

void recap_begin(Recap *recap, Session *session) {
    session_free(recap->twin);
    recap->twin = NULL;
    recap->count = 0;
    session_save(session, &recap->older);
}

void recap_add(Recap *recap, Session *session, Action action) {
    recap->actions[recap->count++] = action;
    if (recap->count == 2 * RECAP_INTERVAL) {
        SavedGame spare = recap->older;
        recap->older = recap->newer;
        recap->newer = spare;
        recap->count = RECAP_INTERVAL;
        memcpy(recap->actions, recap->actions + RECAP_INTERVAL, RECAP_INTERVAL * sizeof(Action));
    }
    if (recap->count == RECAP_INTERVAL) {
        session_save(session, &recap->newer);
    }
}

void recap_free(Recap *recap) {
    session_free(recap->twin);
    saved_game_free(&recap->older);
    saved_game_free(&recap->newer);
}

void recap_copy(Recap *to, const Recap *from, Session *session) {
    Session *then = session_branch(session);
    if (!then || !session_restore(then, &from->older)) {
        memory_give_up();
    }
    recap_begin(to, then);
    if (then->is_spoilt) {
        memory_give_up();
    }
    session_free(then);
    to->count = from->count;
    memcpy(to->actions, from->actions, sizeof to->actions);
}

int32_t recap_reach(const Recap *recap) {
    return int_min(recap->count, RECAP_LENGTH - 1);
}

Session *recap_rewind(Recap *recap, Session *session, int32_t ago) {
    if (ago == 0) {
        return session;
    }
    if (!recap->twin) {
        recap->twin = session_branch(session);
    }
    if (!recap->twin || !session_restore(recap->twin, &recap->older)) {
        memory_give_up();
    }
    for (int32_t i = 0; i < recap->count - ago; i++) {
        session_act(recap->twin, recap->actions[i]);
    }
    return recap->twin;
}

const Action *recap_action(const Recap *recap, int32_t ago) {
    return ago < recap->count ? &recap->actions[recap->count - 1 - ago] : NULL;
}
