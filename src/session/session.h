/* A game being played, with no screen. Nothing here or below exits or prints, and two sessions
 * share nothing that changes, branches aside. If memory runs out in a call, the session is spoilt:
 * from then on every call refuses or gives nothing, and it can only be freed. */
#pragma once

#include "session/questions.h"

#define REFUSAL_MALFORMED "there is no such action"
#define REFUSAL_NO_MEMORY "memory ran out"

typedef enum {
    MODE_ROGUE,
    MODE_WALK,
    MODE_ARENA, /* rogue on empty levels, which ACTION_PLACE and ACTION_GIVE set up */
    MODE_COUNT
} Mode;

typedef struct {
    const RuleSet *rules; /* it names the things in actions, in walk mode too */
    Mode mode;
    uint64_t seed;
    int32_t hero; /* 0: the first */
    int32_t hour;
    Entrance entrance;
} SessionSetup;

/* For others to read, never to change. */
struct Session {
    SessionSetup setup;
    const RuleSet *rules; /* the one that plays */
    Atlas atlas;
    Glance now;
    const Error *trouble; /* after REFUSAL_UNREADABLE */
    bool is_spoilt;

    Session *owner;     /* of the maps: itself, unless it is a branch */
    uint64_t maps_seed; /* in the owner: what its endless maps are made from */
    Quest *quest;       /* the atlas's; the maps are its own */
    void *game;
    bool has_percept;
    Percept *percept; /* large; a branch makes it when first needed, so that many lie close */
};

/* Takes the maps over, whatever happens, but not the array. With none, it is the generated dungeon.
 * NULL if the setup is out of range or the first map cannot be read. */
Session *session_new(const SessionSetup *setup, Map *const *maps, int32_t count, Error *error);
/* The same for a quest, which must be of the setup's rule set. The setup's seed and hero stand. */
Session *session_new_quest(const SessionSetup *setup, Quest *quest, Error *error);
void session_free(Session *session);
/* A new game on the same maps; those that come from a seed follow it. False, with nothing changed,
 * if the first map can no longer be read. */
bool session_restart(Session *session, uint64_t seed, Error *error);
/* The same game afresh, but for this once from another entrance. A failure changes nothing. */
bool session_enter(Session *session, Entrance entrance, Error *error);

/* A session with no game until it is restarted or copied into. It plays on the maps of `from`,
 * whose owner must outlive it. NULL if memory runs out. */
Session *session_branch(const Session *from);
/* The same, in `game_size` bytes of the caller's, all 0. The second frees it and gives them back.
 */
Session *session_branch_in(const Session *from, void *game);
void *session_free_but_game(Session *branch);
/* Between sessions of one owner. */
bool session_copy(Session *to, const Session *from);

/* It takes any action at all. A refusal changes nothing. */
Refusal session_act(Session *session, Action action);

/* The same, for one that `legal_actions` has listed. */
Refusal session_act_listed(Session *session, const Action *action);

/* A moment of one session's game, to come back to any number of times, after a restart too. Starts
 * as {0}, and saving into it again reuses its memory. */
typedef struct {
    const RuleSet *rules;
    void *game;
    uint64_t seed;
} SavedGame;

bool session_save(Session *session, SavedGame *saved);
bool session_restore(Session *session, const SavedGame *saved);
void saved_game_free(SavedGame *saved);

/* The level as drawn; NULL in a dungeon that keeps no maps. */
static inline Map *session_map(const Session *session) {
    return session->atlas.maps[session->now.depth - 1];
}

/* NULL unless the level's map has them. They are only a look, so anyone may show and hide them. */
static inline Layers *session_layers(const Session *session) {
    return session_map(session) ? session_map(session)->layers : NULL;
}

static inline const char *game_status_name(GameStatus status) {
    static const char *const names[] = {
        [GAME_PLAYING] = "playing", [GAME_DEAD] = "dead", [GAME_WON] = "won"};
    return names[status];
}
