#include "api/game.h"

#include <stdlib.h>
#include <string.h>

#include "api/failure.h"
#include "session/attempt.h"
#include "session/maps.h"

/* No camera says which chunks matter, so past this many they are all dropped, and read again. */
#define CHUNK_LIMIT 256

ObxResult game_check(const ObxGame *game) {
    if (!game) {
        return failure_of_null("the game");
    }
    return game->session->is_spoilt ? failure_of_memory() : OBX_OK;
}

void game_enter(ObxGame *game) {
    if (game->stock->takes_turns) {
        pthread_mutex_lock(&game->stock->turn);
        session_maps_claim(game->session);
    }
}

static void drop_chunks(const Atlas *atlas) {
    for (int32_t i = 0; i < atlas->count; i++) {
        if (atlas->maps[i] && atlas->maps[i]->chunk_count > CHUNK_LIMIT) {
            map_focus(atlas->maps[i], NULL, 0);
        }
    }
}

ObxResult game_leave(ObxGame *game, ObxResult result) {
    if (game->stock->takes_turns) {
        drop_chunks(&game->session->atlas);
        pthread_mutex_unlock(&game->stock->turn);
    }
    return game->session->is_spoilt ? failure_of_memory() : result;
}

static void reserve_history(ObxGame *game, size_t count) {
    SESSION_ATTEMPT(game->session,
                    game->history = memory_reserve(game->history, &game->history_capacity, count,
                                                   sizeof(Action)));
}

void game_remember(ObxGame *game, Action action) {
    if (game->history_count == game->history_capacity) {
        reserve_history(game, game->history_count + 1);
    }
    if (!game->session->is_spoilt) {
        game->history[game->history_count++] = action;
    }
    game->has_options = false;
}

static void list_options(ObxGame *game) {
    SESSION_ATTEMPT(game->session,
                    actions_list(&game->stock->numbering, game->session, NULL, &game->options));
    if (game->session->is_spoilt) {
        game->options = (Options){0};
    }
    game->has_options = true;
}

const Options *game_options(ObxGame *game) {
    if (!game->has_options) {
        list_options(game);
    }
    return &game->options;
}

/* NULL if memory runs out. */
static ObxGame *branch(Stock *stock, const Session *from) {
    ObxGame *game = malloc(sizeof *game);
    Session *session = session_branch(from);
    if (!game || !session) {
        free(game);
        session_free(session);
        failure_of_memory();
        return NULL;
    }
    *game = (ObxGame){.stock = stock_share(stock), .session = session};
    game_enter(game);
    session_copy(session, from);
    if (game_leave(game, OBX_OK) != OBX_OK) {
        obx_free(game);
        return NULL;
    }
    return game;
}

ObxGame *game_new(Stock *stock) {
    return branch(stock, stock->owner);
}

static ObxResult copy_history(ObxGame *to, const ObxGame *from) {
    reserve_history(to, from->history_count);
    if (!to->session->is_spoilt && from->history_count > 0) {
        memcpy(to->history, from->history, from->history_count * sizeof(Action));
    }
    to->history_count = from->history_count;
    return game_check(to);
}

ObxGame *obx_clone(const ObxGame *game) {
    ObxGame *clone = game_check(game) == OBX_OK ? branch(game->stock, game->session) : NULL;
    if (clone && copy_history(clone, game) != OBX_OK) {
        obx_free(clone);
        return NULL;
    }
    return clone;
}

ObxResult obx_copy(ObxGame *to, const ObxGame *from) {
    ObxResult result = game_check(from);
    if (result != OBX_OK || (result = game_check(to)) != OBX_OK || to == from) {
        return result;
    }
    if (to->stock != from->stock) {
        return failure_set(OBX_BAD_ARGUMENT, "the two games do not stem from the same new game");
    }
    game_enter(to);
    session_copy(to->session, from->session);
    to->has_options = false;
    return game_leave(to, copy_history(to, from));
}

void obx_free(ObxGame *game) {
    if (game) {
        session_free(game->session);
        stock_release(game->stock);
        free(game->history);
        text_free(&game->text);
        free(game);
    }
}

ObxResult game_reset(ObxGame *game, uint64_t seed) {
    Error error;
    if (!session_restart(game->session, seed, &error)) {
        return failure_set(OBX_UNREADABLE, "%s", error.message);
    }
    game->history_count = 0;
    game->has_options = false;
    return OBX_OK;
}

ObxResult obx_reset(ObxGame *game, uint64_t seed) {
    ObxResult result = game_check(game);
    if (result != OBX_OK) {
        return result;
    }
    game_enter(game);
    return game_leave(game, game_reset(game, seed));
}

ObxResult obx_hash(const ObxGame *game, uint64_t *hash) {
    ObxResult result = hash ? game_check(game) : failure_of_null("the hash's place");
    if (result == OBX_OK) {
        *hash = session_hash(game->session);
    }
    return result;
}
