#include "session/session.h"

#include <stdlib.h>

#include "rules/set_pieces.h"
#include "session/attempt.h"
#include "session/game_memory.h"
#include "session/maps.h"
#include "session/registry.h"
#include "session/things.h"

static void note_change(Session *session) {
    session->has_percept = false;
    if (session->rules->glance) {
        session->now = session->rules->glance(session->game);
    } else {
        const Percept *percept = session_percept(session);
        session->now = (Glance){percept->status, percept->turn, percept->depth, percept->at};
    }
}

static bool check_setup(const SessionSetup *setup, Error *error) {
    const RuleSet *rules = setup->rules;
    if (!rules || (uint32_t)setup->mode >= MODE_COUNT) {
        return error_set(error, STATUS_TROUBLE, "there is no such rule set or mode");
    }
    if (setup->hero < 0 || setup->hero > rules->thing_counts[THING_HERO]) {
        return error_set(error, STATUS_TROUBLE, "rules %d has no such hero", rules->version);
    }
    if (setup->hour < 0 || setup->hour > rules->thing_counts[THING_HOUR]) {
        return error_set(error, STATUS_TROUBLE, "rules %d has no hour %d", rules->version,
                         setup->hour);
    }
    return true;
}

static bool check_entrance(const Atlas *atlas, Entrance entrance, Error *error) {
    if (entrance.depth < 0 || entrance.depth > atlas->count) {
        return error_set(error, STATUS_TROUBLE, "there is no level %d; the last is %d",
                         entrance.depth, atlas->count);
    }
    if (!entrance.has_cell) {
        return true;
    }
    Map *map = atlas->maps[entrance_depth(entrance) - 1];
    bool is_near = int_max(int_abs(entrance.cell.x), int_abs(entrance.cell.y)) <= COORDINATE_LIMIT;
    return (is_near && (!map || map_tile(map, entrance.cell) == TILE_FLOOR)) ||
           entrance_refuse(entrance, error);
}

static bool start(Session *session, uint64_t seed, Error *error) {
    const SessionSetup *setup = &session->setup;
    Atlas *atlas = &session->owner->atlas;
    session_maps_follow_seed(session, seed);
    GameSetup game_setup = {atlas,       setup->seed, setup->mode == MODE_ARENA,
                            setup->hero, setup->hour, setup->entrance};
    if (!check_entrance(atlas, setup->entrance, error)) {
        return false;
    }
    if (!session->game) {
        session->game = game_memory_new(session->rules);
        session->percept = memory_new(1, sizeof(Percept));
    }
    if (!session->rules->start(session->game, &game_setup, error)) {
        return false;
    }
    note_change(session);
    return true;
}

static bool try_to_start(Session *session, uint64_t seed, Error *error) {
    volatile bool ok = false;
    SESSION_ATTEMPT(session, ok = start(session, seed, error));
    return session->is_spoilt ? error_set(error, STATUS_TROUBLE, "out of memory") : ok;
}

/* One allocation, with the atlas's set pieces and maps at its end. */
static Session *allocate(const SessionSetup *setup, Map *const *maps, int32_t count, Error *error) {
    bool is_walk = setup->mode == MODE_WALK;
    const RuleSet *dungeon = is_walk ? registry_walk_dungeon() : setup->rules;
    int32_t levels = count > 0 ? count : dungeon->dungeon_depth;
    Session *session =
        calloc(1, sizeof *session + sizeof(SetPieces) + (size_t)levels * sizeof(Map *));
    if (!session) {
        error_set(error, STATUS_TROUBLE, "out of memory");
        return NULL;
    }
    session->setup = *setup;
    session->owner = session;
    session->maps_seed = setup->seed;
    session->rules = is_walk ? registry_walk() : setup->rules;
    SetPieces *set_pieces = (SetPieces *)(session + 1);
    session->atlas =
        (Atlas){count <= 0, levels, .maps = (Map **)(set_pieces + 1), .set_pieces = set_pieces};
    for (int32_t i = 0; i < count; i++) {
        session->atlas.maps[i] = maps[i];
    }
    return session;
}

static Session *start_or_free(Session *session, Error *error) {
    if (!try_to_start(session, session->setup.seed, error)) {
        session_free(session);
        return NULL;
    }
    return session;
}

Session *session_new(const SessionSetup *setup, Map *const *maps, int32_t count, Error *error) {
    Session *session = check_setup(setup, error) ? allocate(setup, maps, count, error) : NULL;
    if (!session) {
        for (int32_t i = 0; i < count; i++) {
            map_free(maps[i]);
        }
        return NULL;
    }
    return start_or_free(session, error);
}

Session *session_new_quest(const SessionSetup *setup, Quest *quest, Error *error) {
    Map *maps[QUEST_LEVEL_LIMIT];
    for (int32_t i = 0; i < quest->level_count; i++) {
        maps[i] = quest->levels[i].map;
    }
    bool ok = check_setup(setup, error) &&
              (setup->rules->version == quest->rules ||
               error_set(error, STATUS_TROUBLE, "the quest plays by rules %d, not by rules %d",
                         quest->rules, setup->rules->version));
    Session *session = ok ? allocate(setup, maps, quest->level_count, error) : NULL;
    if (!session) {
        quest_free(quest);
        return NULL;
    }
    session->atlas.quest = session->quest = quest;
    return start_or_free(session, error);
}

/* A start that fails leaves half a game, and only an entrance or a map that is read in chunks can
 * fail it. */
bool session_restart(Session *session, uint64_t seed, Error *error) {
    SavedGame before = {0};
    Entrance entrance = session->setup.entrance;
    if (entrance.has_cell || entrance.depth != 0 ||
        (!session->atlas.is_generated && !session->atlas.maps[0]->grid)) {
        session_save(session, &before);
    }
    bool ok = try_to_start(session, seed, error);
    if (!ok) {
        session_restore(session, &before);
    }
    saved_game_free(&before);
    return ok;
}

bool session_enter(Session *session, Entrance entrance, Error *error) {
    Entrance usual = session->setup.entrance;
    session->setup.entrance = entrance;
    bool ok = session_restart(session, session->setup.seed, error);
    session->setup.entrance = usual;
    return ok;
}

void session_free(Session *session) {
    if (!session) {
        return;
    }
    game_memory_free(session->rules, session->game);
    for (int32_t i = 0; session->owner == session && !session->quest && i < session->atlas.count;
         i++) {
        map_free(session->atlas.maps[i]);
    }
    if (session->owner == session) {
        quest_free(session->quest);
        set_pieces_free(session->atlas.set_pieces);
    }
    free(session->percept);
    free(session);
}

static uint64_t failures_of(const Map *map) {
    return map ? map->failures : 0;
}

/* An action reads at most this level's map and the next. */
static Refusal act(Session *session, const Action *action) {
    int32_t depth = session->now.depth;
    const Map *here = session->atlas.is_generated ? NULL : session_map(session);
    const Map *below = here && depth < session->atlas.count ? session->atlas.maps[depth] : NULL;
    uint64_t failures_here = failures_of(here);
    uint64_t failures_below = failures_of(below);
    Refusal refusal = session->rules->act(session->game, *action);
    if (refusal == REFUSAL_NONE) {
        note_change(session);
    } else if (here && here->failures != failures_here) {
        session->trouble = &here->error;
    } else if (below && below->failures != failures_below) {
        session->trouble = &below->error;
    }
    return session->trouble ? REFUSAL_UNREADABLE : refusal;
}

Refusal session_act_listed(Session *session, const Action *action) {
    volatile Refusal refusal = REFUSAL_NO_MEMORY;
    session->trouble = NULL;
    SESSION_ATTEMPT(session, refusal = act(session, action));
    return refusal;
}

Refusal session_act(Session *session, Action action) {
    session->trouble = NULL;
    return things_vet_action(session->setup.rules, &action) ? session_act_listed(session, &action)
                                                            : REFUSAL_MALFORMED;
}

static void save(const Session *session, SavedGame *saved) {
    if (!saved->game) {
        *saved = (SavedGame){session->rules, .game = game_memory_new(session->rules)};
    }
    saved->seed = session->setup.seed;
    session->rules->copy(saved->game, session->game);
}

bool session_save(Session *session, SavedGame *saved) {
    SESSION_ATTEMPT(session, save(session, saved));
    return !session->is_spoilt;
}

static void restore(Session *session, const SavedGame *saved) {
    session_maps_follow_seed(session, saved->seed);
    session->rules->copy(session->game, saved->game);
    note_change(session);
}

bool session_restore(Session *session, const SavedGame *saved) {
    if (saved->rules != session->rules) {
        return false;
    }
    SESSION_ATTEMPT(session, restore(session, saved));
    return !session->is_spoilt;
}

Session *session_branch_in(const Session *from, void *game) {
    Session *session = malloc(sizeof *session);
    if (session) {
        *session = *from;
        session->percept = NULL;
        session->game = game;
        session->has_percept = session->is_spoilt = false;
    }
    return session;
}

Session *session_branch(const Session *from) {
    void *game = calloc(1, from->rules->game_size);
    Session *session = game ? session_branch_in(from, game) : NULL;
    if (!session) {
        free(game);
    }
    return session;
}

void *session_free_but_game(Session *branch) {
    void *game = branch->game;
    game_memory_release(branch->rules, game);
    free(branch->percept);
    free(branch);
    return game;
}

bool session_copy(Session *to, const Session *from) {
    return !from->is_spoilt &&
           session_restore(to, &(SavedGame){from->rules, from->game, from->setup.seed});
}

void saved_game_free(SavedGame *saved) {
    game_memory_free(saved->rules, saved->game);
    *saved = (SavedGame){0};
}
