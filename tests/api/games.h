/* What the library's tests share. */
#pragma once

#include "api/obx.h"
#include "support/script.h"

#define RADIUS 7
#define SIDE (2 * RADIUS + 1)
#define ROOM                                                                                       \
    "|11111111111111\n|1S000000100001\n|10000000100001\n|10000000100001\n|10000000100001\n|"       \
    "11111111111111\n"
#define ARENA "obx 2\nrules 2\nmode arena\nmap inline\n" ROOM "end\n"

/* With room to spare for any rule set. */
typedef struct {
    uint8_t grid[16][SIDE][SIDE];
    int32_t stats[512];
    int8_t mask[512];
} View;

static inline ObxGame *start(const char *script) {
    ObxGame *game = obx_new(script);
    if (!game) {
        fail_msg("%s", obx_error());
    }
    return game;
}

static inline View observe(ObxGame *game) {
    View view = {0};
    assert_int_equal(obx_observe(game, RADIUS, &view.grid[0][0][0], view.stats, view.mask), OBX_OK);
    return view;
}

static inline int32_t id_of(const ObxGame *game, ObxList list, const char *name) {
    int32_t id = obx_find(game, list, name);
    if (id < 0) {
        fail_msg("%s", obx_error());
    }
    return id;
}

static inline uint64_t hash_of(const ObxGame *game) {
    uint64_t hash = 0;
    obx_hash(game, &hash);
    return hash;
}

/* OBX_RESET if the game is over. */
static inline int32_t pick_action(ObxGame *game, Rng *rng) {
    int32_t actions[512];
    int32_t count = obx_legal_actions(game, actions, COUNT_OF(actions));
    return count > 0 ? actions[rng_below(rng, count)] : OBX_RESET;
}

/* False if a call fails. It asserts nothing, so any thread may use it. */
static inline bool play_at_random(ObxGame *game, uint64_t seed, int32_t steps) {
    Rng rng = {seed};
    for (int32_t i = 0; i < steps; i++) {
        int32_t action = pick_action(game, &rng);
        if ((action == OBX_RESET ? obx_reset(game, rng_next(&rng)) : obx_step(game, action)) !=
            OBX_OK) {
            return false;
        }
    }
    return true;
}
