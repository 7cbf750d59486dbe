/* The calls that a program makes at every step. obx.h is their header. */
#include <string.h>

#include "api/failure.h"
#include "api/game.h"
#include "api/lists.h"
#include "api/surroundings.h"
#include "base/bits.h"
#include "session/attempt.h"

/* Where one game's observation goes. Each may be NULL. */
typedef struct {
    uint8_t *grid;
    int32_t *stats;
    int8_t *mask;
} Places;

static size_t count_of(const ObxGame *game, ObxList list) {
    return (size_t)game->stock->lists[list].count;
}

int32_t obx_legal_actions(ObxGame *game, int32_t *actions, size_t capacity) {
    ObxResult result = actions || capacity == 0 ? game_check(game) : failure_of_null("the array");
    if (result != OBX_OK) {
        return result;
    }
    game_enter(game);
    const Options *options = game_options(game);
    int32_t count = 0;
    for (int32_t word = 0; word < NUMBER_WORDS; word++) {
        for (uint64_t bits = options->numbers[word]; bits; bits &= bits - 1, count++) {
            if ((size_t)count < capacity) {
                actions[count] = word * WORD_BITS + __builtin_ctzll(bits);
            }
        }
    }
    result = game_leave(game, OBX_OK);
    return result == OBX_OK ? count : result;
}

static ObxResult act(ObxGame *game, Action action) {
    Session *session = game->session;
    if (session_act(session, action) != REFUSAL_NONE) {
        return session->trouble ? failure_set(OBX_UNREADABLE, "%s", session->trouble->message)
                                : OBX_REFUSED;
    }
    game_remember(game, action);
    return OBX_OK;
}

/* A refusal has no message, since a batch has no use for one. */
static ObxResult step(ObxGame *game, int32_t number) {
    Action action;
    return actions_find(&game->stock->numbering, game_options(game), number, &action)
               ? act(game, action)
               : OBX_REFUSED;
}

ObxResult obx_step(ObxGame *game, int32_t action) {
    ObxResult result = game_check(game);
    if (result != OBX_OK || (result = lists_check_id(game, OBX_ACTIONS, action)) != OBX_OK) {
        return result;
    }
    game_enter(game);
    result = game_leave(game, step(game, action));
    if (result == OBX_REFUSED) {
        failure_set(result, "'%s' cannot be done now", obx_name(game, OBX_ACTIONS, action));
    }
    return result;
}

/* Steps and moves come first, and are written without a branch. */
static void fill_mask(const Options *options, size_t count, int8_t *mask) {
    const size_t dense = 32;
    memset(mask + dense, 0, count - dense);
    for (size_t i = 0; i < dense; i += 8) {
        memcpy(mask + i, bits_as_bytes[(uint8_t)(options->numbers[0] >> i)], 8);
    }
    uint64_t sparse = UINT64_MAX << dense;
    for (int32_t word = 0; word < NUMBER_WORDS; word++, mask += WORD_BITS, sparse = UINT64_MAX) {
        for (uint64_t bits = options->numbers[word] & sparse; bits; bits &= bits - 1) {
            mask[__builtin_ctzll(bits)] = 1;
        }
    }
}

/* The percept is not the session's own, so that all the games of a batch use the same memory. */
static void fill_places(ObxGame *game, int32_t radius, Places places) {
    Session *session = game->session;
    Percept percept;
    session->rules->perceive(session->game, &percept);
    if (!game->has_options && (places.stats || places.mask)) {
        actions_list(&game->stock->numbering, session, &percept, &game->options);
        game->has_options = true;
    }
    if (places.grid) {
        surroundings_fill(session, &percept, radius, places.grid);
    }
    if (places.stats) {
        stats_fill(session, &percept, &game->options, &game->stock->words, places.stats);
    }
    if (places.mask) {
        fill_mask(&game->options, count_of(game, OBX_ACTIONS), places.mask);
    }
}

static void observe(ObxGame *game, int32_t radius, Places places) {
    if (places.grid || places.stats || places.mask) {
        SESSION_ATTEMPT(game->session, fill_places(game, radius, places));
    }
}

static ObxResult check_radius(int32_t radius) {
    if (radius < 0 || radius > OBX_RADIUS_LIMIT) {
        return failure_set(OBX_BAD_ARGUMENT, "a radius is from 0 to %d, not %d", OBX_RADIUS_LIMIT,
                           radius);
    }
    return OBX_OK;
}

ObxResult obx_observe(ObxGame *game, int32_t radius, uint8_t *grid, int32_t *stats, int8_t *mask) {
    return obx_batch(&game, 1, NULL, NULL, radius, grid, stats, mask);
}

static ObxResult check_batch(ObxGame *const *games, size_t count, const int32_t *actions,
                             const uint64_t *seeds) {
    if (!games && count > 0) {
        return failure_of_null("the array of games");
    }
    for (size_t i = 0; i < count; i++) {
        const ObxGame *game = games[i];
        if (!game || game->session->is_spoilt) {
            return game_check(game);
        }
        if (game->stock->owner->rules != games[0]->stock->owner->rules) {
            return failure_set(OBX_BAD_ARGUMENT, "game %zu has another rule set than game 0", i);
        }
        if (actions && actions[i] == OBX_RESET && !seeds) {
            return failure_of_null("the array of seeds");
        }
        if (actions && actions[i] != OBX_RESET &&
            (size_t)actions[i] >= count_of(game, OBX_ACTIONS)) {
            return lists_check_id(game, OBX_ACTIONS, actions[i]);
        }
    }
    return OBX_OK;
}

/* Games that are still to come are sent for a little at a time, so that the processor never has
 * to wait. `games` begins with the one in hand. */
static void prefetch_stage(ObxGame *const *games, size_t count, size_t ahead, int32_t stage) {
    if (ahead < count && games[0]->session->rules->prefetch) {
        games[0]->session->rules->prefetch(games[ahead]->session->game, stage);
    }
}

static void prefetch_before_step(ObxGame *const *games, size_t count) {
    if (count > 4) {
        memory_prefetch(games[4], offsetof(ObxGame, options.aims));
    }
    if (count > 3) {
        memory_prefetch(games[3]->session, offsetof(Session, percept));
        __builtin_prefetch(games[3]->history + games[3]->history_count, true);
    }
    prefetch_stage(games, count, 1, 2);
}

static void prefetch_before_look(ObxGame *const *games, size_t count) {
    prefetch_stage(games, count, 3, 0);
    prefetch_stage(games, count, 2, 1);
    prefetch_stage(games, count, 1, 3);
}

ObxResult obx_batch(ObxGame *const *games, size_t count, const int32_t *actions,
                    const uint64_t *seeds, int32_t radius, uint8_t *grids, int32_t *stats,
                    int8_t *masks) {
    ObxResult result = check_radius(radius);
    if (result != OBX_OK || (result = check_batch(games, count, actions, seeds)) != OBX_OK) {
        return result;
    }
    size_t grid_size = surroundings_size(radius);
    for (size_t i = 0; i < count; i++) {
        ObxGame *game = games[i];
        if (count > 1) {
            prefetch_before_step(games + i, count - i);
        }
        game_enter(game);
        if (actions) {
            result = actions[i] == OBX_RESET ? game_reset(game, seeds[i]) : step(game, actions[i]);
        }
        prefetch_before_look(games + i, count - i);
        observe(game, radius,
                (Places){grids ? grids + i * grid_size : NULL,
                         stats ? stats + i * count_of(game, OBX_STATS) : NULL,
                         masks ? masks + i * count_of(game, OBX_ACTIONS) : NULL});
        result = game_leave(game, result);
        if (result < 0) {
            return result;
        }
    }
    return OBX_OK;
}
