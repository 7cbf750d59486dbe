/* The calls that a program makes at every step. obx.h is their header. */
#include <string.h>

#include "api/failure.h"
#include "api/game.h"
#include "api/lists.h"
#include "api/surroundings.h"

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
    for (size_t i = 0; i < (size_t)options->count && i < capacity; i++) {
        actions[i] = options->numbers[i];
    }
    result = game_leave(game, OBX_OK);
    return result == OBX_OK ? options->count : result;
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
    const Options *options = game_options(game);
    for (int32_t i = 0; i < options->count; i++) {
        if (options->numbers[i] == number) {
            return act(game, options->actions[i]);
        }
    }
    return OBX_REFUSED;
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

static void observe(ObxGame *game, int32_t radius, Places places) {
    if (places.grid) {
        surroundings_fill(game->session, radius, places.grid);
    }
    if (places.stats) {
        const Names *lists = game->stock->lists;
        Words words = {{&lists[OBX_INTENTS], &game->intents},
                       {&lists[OBX_FAMILIES], &game->families}};
        stats_fill(game->session, game_options(game), words, places.stats);
    }
    if (places.mask) {
        const Options *options = game_options(game);
        memset(places.mask, 0, count_of(game, OBX_ACTIONS));
        for (int32_t i = 0; i < options->count; i++) {
            places.mask[options->numbers[i]] = 1;
        }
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
        ObxResult result = game_check(games[i]);
        if (result != OBX_OK) {
            return result;
        }
        if (games[i]->stock->owner->rules != games[0]->stock->owner->rules) {
            return failure_set(OBX_BAD_ARGUMENT, "game %zu has another rule set than game 0", i);
        }
        if (actions && actions[i] == OBX_RESET && !seeds) {
            return failure_of_null("the array of seeds");
        }
        if (actions && actions[i] != OBX_RESET &&
            lists_check_id(games[i], OBX_ACTIONS, actions[i]) != OBX_OK) {
            return OBX_BAD_ARGUMENT;
        }
    }
    return OBX_OK;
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
        game_enter(game);
        if (actions) {
            result = actions[i] == OBX_RESET ? game_reset(game, seeds[i]) : step(game, actions[i]);
        }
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
