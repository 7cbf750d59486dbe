/* Many games in one call. obx.h is the header. */
#include "api/failure.h"
#include "api/lists.h"
#include "api/play.h"
#include "api/surroundings.h"
#include "base/memory.h"

/* So many games are all stepped, and then all observed. The processor runs the same code faster
 * when it comes again at once, and they still fit in its cache. */
#define GROUP 32

/* The game in hand, and those that are still to come. */
typedef struct {
    ObxGame *const *games;
    ptrdiff_t place, step, left;
} Queue;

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
        if (!game) {
            return game_check(game);
        }
        if (game->stock->owner->rules != games[0]->stock->owner->rules) {
            return failure_set(OBX_BAD_ARGUMENT, "game %zu has another rule set than game 0", i);
        }
        if (actions && actions[i] == OBX_RESET && !seeds) {
            return failure_of_null("the array of seeds");
        }
        if (actions && actions[i] != OBX_RESET &&
            (size_t)actions[i] >= game_count(game, OBX_ACTIONS)) {
            return lists_check_id(game, OBX_ACTIONS, actions[i]);
        }
    }
    return OBX_OK;
}

/* A large batch does not fit in the processor's caches. Going to and fro, each call begins with the
 * games that are still there. */
static Queue line_up(ObxGame *const *games, size_t count) {
    bool goes_forwards = games[0]->went_last;
    games[0]->went_last = !goes_forwards;
    return (Queue){games, goes_forwards ? 0 : (ptrdiff_t)count - 1, goes_forwards ? 1 : -1,
                   (ptrdiff_t)count};
}

static const ObxGame *look_ahead(const Queue *queue, ptrdiff_t places) {
    return places < queue->left ? queue->games[queue->place + places * queue->step] : NULL;
}

static void prefetch(const ObxGame *game, PrefetchStage stage) {
    if (game && game->session->rules->prefetch && !game->session->is_spoilt) {
        game->session->rules->prefetch(game->session->game, stage);
    }
}

static void advance(Queue *queue) {
    queue->left--;
    queue->place += queue->step;
}

/* The others are sent for a little at a time, each stage reading what the last has brought. */
static void prefetch_step(const Queue *queue) {
    const ObxGame *game = look_ahead(queue, 5);
    if (game) {
        memory_prefetch(game, offsetof(ObxGame, options.aims));
    }
    game = look_ahead(queue, 4);
    if (game) {
        memory_prefetch(game->session, sizeof(Session));
    }
    prefetch(look_ahead(queue, 3), PREFETCH_HEADS);
    prefetch(look_ahead(queue, 2), PREFETCH_TURN);
    prefetch(look_ahead(queue, 1), PREFETCH_LOOK);
}

static ObxResult step(ObxGame *game, int32_t action, uint64_t seed) {
    ObxResult result = game_check(game);
    if (result != OBX_OK) {
        return result;
    }
    game_enter(game);
    return game_leave(game, action == OBX_RESET ? game_reset(game, seed) : play_step(game, action));
}

/* The parts of the arrays for the game so many places ahead. */
static Places places_at(const Queue *queue, ptrdiff_t places, const Places *all) {
    size_t i = (size_t)(queue->place + places * queue->step);
    const ObxGame *game = queue->games[i];
    return (Places){all->radius, all->grid ? all->grid + i * surroundings_size(all->radius) : NULL,
                    all->stats ? all->stats + i * game_count(game, OBX_STATS) : NULL,
                    all->mask ? all->mask + i * game_count(game, OBX_ACTIONS) : NULL};
}

static void prefetch_observation(const Queue *queue, const Places *all) {
    const ObxGame *game = look_ahead(queue, 1);
    if (!game) {
        return;
    }
    prefetch(game, PREFETCH_GROUND);
    Places places = places_at(queue, 1, all);
    if (places.grid) {
        memory_prefetch(places.grid, surroundings_size(places.radius));
    }
    if (places.stats) {
        memory_prefetch(places.stats, game_count(game, OBX_STATS) * sizeof *places.stats);
    }
    if (places.mask) {
        memory_prefetch(places.mask, game_count(game, OBX_ACTIONS));
    }
}

static ObxResult observe(ObxGame *game, Places places) {
    ObxResult result = game_check(game);
    if (result != OBX_OK) {
        return result;
    }
    game_enter(game);
    play_observe(game, &places);
    return game_leave(game, OBX_OK);
}

static void keep_failure(ObxResult *kept, ObxResult result) {
    *kept = result < 0 ? result : *kept;
}

static ObxResult step_group(Queue queue, const int32_t *actions, const uint64_t *seeds) {
    ObxResult result = OBX_OK;
    for (int32_t i = 0; i < GROUP && queue.left > 0; i++, advance(&queue)) {
        prefetch_step(&queue);
        int32_t action = actions[queue.place];
        uint64_t seed = action == OBX_RESET ? seeds[queue.place] : 0;
        keep_failure(&result, step(queue.games[queue.place], action, seed));
    }
    return result;
}

static ObxResult observe_group(Queue *queue, const Places *all) {
    ObxResult result = OBX_OK;
    for (int32_t i = 0; i < GROUP && queue->left > 0; i++, advance(queue)) {
        prefetch_observation(queue, all);
        keep_failure(&result, observe(queue->games[queue->place], places_at(queue, 0, all)));
    }
    return result;
}

ObxResult obx_batch(ObxGame *const *games, size_t count, const int32_t *actions,
                    const uint64_t *seeds, int32_t radius, uint8_t *grids, int32_t *stats,
                    int8_t *masks) {
    ObxResult result = check_radius(radius);
    if (result != OBX_OK || (result = check_batch(games, count, actions, seeds)) != OBX_OK ||
        count == 0) {
        return result;
    }
    Places all = {radius, grids, stats, masks};
    for (Queue queue = line_up(games, count); queue.left > 0;) {
        keep_failure(&result, actions ? step_group(queue, actions, seeds) : OBX_OK);
        keep_failure(&result, observe_group(&queue, &all));
    }
    return result;
}
