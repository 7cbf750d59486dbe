/* Scripts, resuming, seeking and the pipe. */
#include "support/bench.h"

#include <math.h>
#include <sys/wait.h>
#include <unistd.h>

#include "replay/operands.h"
#include "replay/runner.h"
#include "replay/timeline.h"
#include "support/rules1_bot.h"

#define STEPS 2000000
#define RUN_TURNS 10000
#define ROUND_TRIPS 40000

/* A line a step, every one of which is taken. The time to load the map is left out. */
static double step_seconds(int32_t side) {
    Ui *ui = start_ui(open_map(bench_cave(side)), MODE_WALK, 0);
    Text script = {0};
    text_format(&script, "mode walk\nmap cave%d.obx\n", side);
    scratch_write("load.replay", script.bytes);
    for (Rng rng = {1}; ui->session->now.turn < STEPS;) {
        Action step = {.direction = (Direction)rng_below(&rng, DIR_COUNT)};
        if (session_act(ui->session, step) == REFUSAL_NONE) {
            operands_spell_action(ui->session->setup.rules, step, &script);
        }
    }
    scratch_write("walk.replay", script.bytes);
    text_free(&script);
    ui_free(ui);
    return (bench_best(5, "obx replay walk.replay").seconds -
            bench_best(5, "obx replay load.replay").seconds) /
           STEPS;
}

/* The tactician through a campaign that is long enough. */
static Text long_run(void) {
    Text script = {0};
    for (uint64_t seed = 0;; seed++) {
        text_clear(&script);
        text_format(&script, "seed %d\n", (int)seed);
        for (int32_t level = 0; level < 40; level++) {
            text_format(&script, "map \"%s\"\n",
                        source_path(level % 2 ? "maps/keep.obx" : "maps/skerries.obx"));
        }
        Runner runner = {0};
        Bot bot = {.kind = BOT_TACTICIAN};
        runner_run_text(&runner, "long.replay", &script);
        Game *game = r1_game_of(runner.ui);
        while (game->status == GAME_PLAYING && game->turn < RUN_TURNS) {
            Action action = r1_bot_next(&bot, game);
            r1_game_act(game, action);
            operands_spell_action(runner.ui->session->rules, action, &script);
        }
        bool is_long = game->turn == RUN_TURNS;
        r1_bot_free(&bot);
        runner_free(&runner);
        if (is_long) {
            return script;
        }
    }
}

static void time_resuming_and_seeking(void) {
    Text script = long_run();
    scratch_write("long.replay", script.bytes);
    double whole = bench_best(5, "obx replay long.replay").seconds;
    Timeline timeline;
    Runner runner = {.on_start = timeline_follow, .listener = &timeline};
    runner_run_text(&runner, "long.replay", &script);
    double worst = 0;
    for (size_t i = 1; i <= 1000; i++) {
        double began = clock_cpu_seconds();
        timeline_seek(&timeline, i * 7919 % RUN_TURNS);
        ui_draw(runner.ui);
        worst = fmax(worst, clock_cpu_seconds() - began);
    }
    printf("a 10,000-turn run replays in %.0f ms; the slowest of 1,000 seeks takes %.2f ms, %.3fx "
           "that\n",
           whole * 1e3, worst * 1e3, worst / whole);
    timeline_free(&timeline);
    runner_free(&runner);
    text_free(&script);
}

/* `request` must be answered with one line. */
static double round_trips_a_second(const char *command, const char *request) {
    int down[2] = {0};
    int up[2] = {0};
    assert_true(pipe(down) == 0 && pipe(up) == 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        close(down[1]);
        scratch_enter();
        execlp("sh", "sh", "-c", command, NULL);
        _exit(EXIT_FAILURE);
    }
    double began = clock_seconds();
    for (int32_t i = 0; i < ROUND_TRIPS; i++) {
        char answer[4096];
        ssize_t count = write(down[1], request, strlen(request));
        do {
            assert_true(count > 0 && (count = read(up[0], answer, sizeof answer)) > 0);
        } while (count > 0 && answer[count - 1] != '\n');
    }
    double rate = ROUND_TRIPS / (clock_seconds() - began);
    close(down[1]);
    waitpid(child, NULL, 0);
    return rate;
}

int main(void) {
    double small = step_seconds(100);
    printf("%.1f million steps a second on 100x100; a step costs %.2fx that on 10000x10000\n",
           1e-6 / small, step_seconds(10000) / small);
    time_resuming_and_seeking();
    fflush(stdout);
    double ours = round_trips_a_second("obx replay -", "keys hl\nprint state\n");
    printf("%.0f round trips a second through a pipe, %.2fx those of cat\n", ours,
           ours / round_trips_a_second("cat", "wait\n"));
    return EXIT_SUCCESS;
}
