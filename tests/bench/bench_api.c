/* Steps a second through libobx, at random with observation and mask, beside bare turns. */
#include "support/bench.h"

#include <math.h>

#include "api/obx.h"
#include "session/registry.h"

#define RUNS 7
#define STEPS 102400
#define RADIUS 7
#define LAYER_CELLS ((size_t)(2 * RADIUS + 1) * (2 * RADIUS + 1))
#define BATCH 256
#define COPIES 10000

/* Random steps with nothing asked or observed, new games included. One into a wall is no turn. */
static double bare_seconds(int32_t version) {
    const RuleSet *rules = registry_find(version);
    Session *session = session_new(&(SessionSetup){.rules = rules}, NULL, 0, &(Error){0});
    Rng rng = {1};
    double began = clock_cpu_seconds();
    for (int32_t turns = 0; turns < STEPS;) {
        Action action = {ACTION_MOVE, .direction = (Direction)rng_below(&rng, DIR_COUNT)};
        turns += rules->act(session->game, action) == REFUSAL_NONE;
        if (rules->glance(session->game).status != GAME_PLAYING) {
            session_restart(session, rng_next(&rng), &(Error){0});
        }
    }
    double seconds = (clock_cpu_seconds() - began) / STEPS;
    session_free(session);
    return seconds;
}

static double library_seconds(int32_t count) {
    ObxGame *games[BATCH] = {obx_new("obx 2\nrules 2\n")};
    int32_t actions[BATCH];
    uint64_t seeds[BATCH];
    size_t width = (size_t)obx_count(games[0], OBX_ACTIONS);
    uint8_t *grids = memory_new(BATCH * (size_t)obx_count(games[0], OBX_LAYERS), LAYER_CELLS);
    int32_t *stats = memory_new(BATCH * (size_t)obx_count(games[0], OBX_STATS), sizeof *stats);
    int8_t *masks = memory_new(BATCH, width);
    int32_t *legal = memory_new(width, sizeof *legal);
    Rng rng = {1};
    for (int32_t i = 1; i < count; i++) {
        games[i] = obx_clone(games[0]);
        obx_reset(games[i], rng_next(&rng));
    }
    double began = clock_cpu_seconds();
    for (int32_t steps = 0; steps < STEPS; steps += count) {
        for (int32_t i = 0; i < count; i++) {
            int32_t choices = obx_legal_actions(games[i], legal, width);
            actions[i] = choices > 0 ? legal[rng_below(&rng, choices)] : OBX_RESET;
            seeds[i] = rng_next(&rng);
        }
        assert_int_equal(
            obx_batch(games, (size_t)count, actions, seeds, RADIUS, grids, stats, masks), OBX_OK);
    }
    double seconds = (clock_cpu_seconds() - began) / STEPS;
    for (int32_t i = 0; i < count; i++) {
        obx_free(games[i]);
    }
    free(legal);
    free(masks);
    free(stats);
    free(grids);
    return seconds;
}

static double copy_seconds(int32_t is_reset) {
    ObxGame *game = obx_new("obx 2\nrules 2\nwait 50\n");
    ObxGame *twin = obx_clone(game);
    int32_t times = is_reset ? COPIES / 10 : COPIES;
    double began = clock_cpu_seconds();
    for (int32_t i = 0; i < times; i++) {
        assert_int_equal(is_reset ? obx_reset(twin, (uint64_t)i) : obx_copy(twin, game), OBX_OK);
    }
    double seconds = (clock_cpu_seconds() - began) / times;
    obx_free(twin);
    obx_free(game);
    return seconds;
}

/* An argument names the one row to measure, for a profiler. */
int main(int argc, char **argv) {
    struct {
        const char *name;
        double (*measure)(int32_t how);
        int32_t how;
        double best;
    } rows[] = {{"rules 1, bare turns", bare_seconds, 1, INFINITY},
                {"rules 2, bare turns", bare_seconds, 2, INFINITY},
                {"libobx, one game", library_seconds, 1, INFINITY},
                {"libobx, 256 games", library_seconds, BATCH, INFINITY},
                {"obx_copy", copy_seconds, false, INFINITY},
                {"obx_reset", copy_seconds, true, INFINITY}};
    for (size_t run = 0; run < RUNS * COUNT_OF(rows); run++) {
        size_t i = run % COUNT_OF(rows);
        if (argc < 2 || strcmp(argv[1], rows[i].name) == 0) {
            rows[i].best = fmin(rows[i].best, rows[i].measure(rows[i].how));
        }
    }
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        printf("%-20s %7.2f us, %8.0f a second, %.2f of the first\n", rows[i].name,
               rows[i].best * 1e6, 1 / rows[i].best, rows[0].best / rows[i].best);
    }
    return EXIT_SUCCESS;
}
