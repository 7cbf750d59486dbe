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

static void add_to_history(ObxGame *game, int32_t number, const Action *action) {
    SESSION_ATTEMPT(game->session, history_add(&game->history, number, action));
}

void game_remember(ObxGame *game, int32_t number, const Action *action) {
    if (!history_add_quickly(&game->history, number)) {
        add_to_history(game, number, action);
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
    void *bytes = game ? pool_take(&stock->pool) : NULL;
    Session *session = bytes ? session_branch_in(from, bytes) : NULL;
    if (!session) {
        free(game);
        pool_give(&stock->pool, bytes);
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
    SESSION_ATTEMPT(to->session, history_copy(&to->history, &from->history));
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
        pool_give(&game->stock->pool, session_free_but_game(game->session));
        stock_release(game->stock);
        history_free(&game->history);
        text_free(&game->text);
        free(game);
    }
}

ObxResult game_reset(ObxGame *game, uint64_t seed) {
    Error error;
    if (!session_restart(game->session, seed, &error)) {
        return failure_set(OBX_UNREADABLE, "%s", error.message);
    }
    history_clear(&game->history);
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
