/* Opening the book or the past runs, with hundreds of recordings. */
#include "support/bench.h"

#include "replay/operands.h"
#include "replay/run_cache.h"
#include "replay/run_digest.h"
#include "replay/runner.h"
#include "replay/runs.h"
#include "session/registry.h"

#define RUNS 500
#define TURNS 1200

/* Of the actions that cost the least health, one at random. */
static void play_warily(uint64_t seed, Text *script) {
    SessionSetup setup = {.rules = registry_latest(), .seed = seed};
    Session *session = session_new(&setup, NULL, 0, &(Error){0});
    Rng rng = {seed};
    text_format(script, "obx 2\nrecorded\nrules 2\nseed %d\n", (int)seed);
    while (session->now.status == GAME_PLAYING && session->now.turn < TURNS) {
        Action actions[LEGAL_ACTION_LIMIT];
        int32_t count = session_legal_actions(session, actions);
        Action best = actions[0];
        int32_t least = INT32_MAX;
        for (int32_t tries = 0; tries < count && least > 0; tries++) {
            Action action = actions[rng_below(&rng, count)];
            Preview preview;
            if (action.kind != ACTION_SNUFF && session_preview(session, action, &preview) &&
                preview.harm < least) {
                best = action;
                least = preview.harm;
            }
        }
        session_act(session, best);
        operands_spell_action(setup.rules, best, script);
    }
    session_free(session);
}

static void record_runs(void) {
    for (int32_t seed = 0; seed < RUNS; seed++) {
        Text script = {0};
        play_warily((uint64_t)seed, &script);
        scratch_write(format_kept("state/obx/%d.replay", seed), script.bytes);
        text_free(&script);
    }
}

static double replay_seconds(void) {
    double start = clock_cpu_seconds();
    Runs runs = runs_list();
    for (size_t i = 0; i < runs.count; i++) {
        Runner runner = {0};
        runner_run_file(&runner, runs.runs[i].path);
        runner_free(&runner);
    }
    runs_free(&runs);
    return clock_cpu_seconds() - start;
}

static double reading_seconds(int64_t *turns) {
    double start = clock_cpu_seconds();
    Runs runs = runs_list();
    bool has_news = false;
    run_cache_load(&runs);
    *turns = 0;
    for (size_t i = 0; i < runs.count; i++) {
        if (!runs.runs[i].is_read) {
            run_digest(&runs.runs[i]);
            has_news = true;
        }
        *turns += runs.runs[i].turn;
    }
    if (has_news) {
        run_cache_save(&runs);
    }
    runs_free(&runs);
    return clock_cpu_seconds() - start;
}

int main(void) {
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    setenv("XDG_CACHE_HOME", scratch_path("cache"), 1);
    record_runs();
    int64_t turns;
    double baseline = replay_seconds();
    double first = reading_seconds(&turns);
    double later = reading_seconds(&turns);
    printf("%d runs, %lld turns; replaying them all takes %.2f s of CPU\n", RUNS, (long long)turns,
           baseline);
    printf("reading them for the book, the first time: %.2f s, %.2f of that\n", first,
           first / baseline);
    printf("every later time: %.1f ms, %.4f of that\n", 1000 * later, later / baseline);
    return EXIT_SUCCESS;
}
