#include "api/play.h"

#include <string.h>

#include "api/failure.h"
#include "api/lists.h"
#include "api/surroundings.h"
#include "base/bits.h"
#include "session/attempt.h"

#define DENSE_ACTIONS 32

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

static ObxResult act(ObxGame *game, int32_t number, const Action *action) {
    Session *session = game->session;
    if (session_act_listed(session, action) != REFUSAL_NONE) {
        return session->trouble ? failure_set(OBX_UNREADABLE, "%s", session->trouble->message)
                                : OBX_REFUSED;
    }
    game_remember(game, number, action);
    return OBX_OK;
}

ObxResult play_step(ObxGame *game, int32_t number) {
    const Options *options = game_options(game);
    const Meaning *meaning = &game->stock->numbering.meanings[number];
    if (!actions_allow(options, number)) {
        return OBX_REFUSED;
    }
    if (actions_is_fixed(meaning)) {
        return act(game, number, &meaning->action);
    }
    Action action = actions_resolve(meaning, options);
    return act(game, HISTORY_IN_FULL, &action);
}

ObxResult obx_step(ObxGame *game, int32_t action) {
    ObxResult result = game_check(game);
    if (result != OBX_OK || (result = lists_check_id(game, OBX_ACTIONS, action)) != OBX_OK) {
        return result;
    }
    game_enter(game);
    result = game_leave(game, play_step(game, action));
    if (result == OBX_REFUSED) {
        failure_set(result, "'%s' cannot be done now", obx_name(game, OBX_ACTIONS, action));
    }
    return result;
}

/* The steps and moves come first, and are many, so they are written eight at a time. */
static void fill_mask(const Options *options, size_t count, int8_t *mask) {
    const size_t dense = count < DENSE_ACTIONS ? 0 : DENSE_ACTIONS;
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
static void fill_places(ObxGame *game, const Places *places) {
    Session *session = game->session;
    Percept percept;
    session->rules->perceive(session->game, &percept);
    if (!game->has_options && (places->stats || places->mask)) {
        actions_list(&game->stock->numbering, session, &percept, &game->options);
        game->has_options = true;
    }
    if (places->grid) {
        surroundings_fill(session, &percept, places->radius, places->grid);
    }
    if (places->stats) {
        stats_fill(session, &percept, &game->options, &game->stock->words, places->stats);
    }
    if (places->mask) {
        fill_mask(&game->options, game_count(game, OBX_ACTIONS), places->mask);
    }
}

void play_observe(ObxGame *game, const Places *places) {
    if (places->grid || places->stats || places->mask) {
        SESSION_ATTEMPT(game->session, fill_places(game, places));
    }
}
