/* What a frame and a turn cost, on a small map and on a huge one. */
#include "support/bench.h"

#include <math.h>

#include "rules1/populate.h"
#include "rules1/senses.h"
#include "support/rules1_bot.h"

#define RUNS 7
#define FRAMES 3000
#define TURNS 50000
#define PACK 8

static double frame_seconds(Ui *ui) {
    Rng rng = {1};
    double began = clock_cpu_seconds();
    for (int32_t i = 0; i < FRAMES; i++) {
        ui_act(ui, (Action){.direction = (Direction)rng_below(&rng, DIR_COUNT)});
        ui_draw(ui);
    }
    return (clock_cpu_seconds() - began) / FRAMES;
}

static void keep_hunters_near(Game *game, Rng *rng) {
    const Creature *monsters[MONSTER_LIMIT];
    int32_t missing = PACK - r1_senses_monsters(game, monsters);
    for (int32_t tries = 0; missing > 0 && tries < 100; tries++) {
        Point at = game->player.at;
        at.x += rng_between(rng, -7, 7);
        at.y += rng_between(rng, -7, 7);
        Species species = (Species)rng_between(rng, SPECIES_RAT, SPECIES_THURIFER);
        if (game_sees(game, at) && level_has(&game->level, MASK_SAFE, at) &&
            !r1_senses_monster_at(game, at) && !point_equal(at, game->player.at) &&
            species != SPECIES_MAGPIE) {
            missing -=
                r1_level_add_monster(&game->level, r1_populate_creature(game->rules, species, at,
                                                                        MOOD_HUNTING)) != NULL;
        }
    }
}

/* A player who cannot die walks at random in a crowd that is topped up every sixteen turns. */
static double turn_seconds(Ui *ui) {
    Game game = {0};
    r1_game_copy(&game, r1_game_of(ui));
    Rng rng = {1};
    game.level.guarded = true;
    double began = clock_cpu_seconds();
    while (game.turn < TURNS) {
        game.player.health = game.candle = 1000;
        if (game.turn % 16 == 0) {
            keep_hunters_near(&game, &rng);
        }
        r1_game_act(&game, (Action){.direction = (Direction)rng_below(&rng, DIR_COUNT)});
    }
    double seconds = (clock_cpu_seconds() - began) / TURNS;
    r1_game_free(&game);
    return seconds;
}

static void compare(const char *what, Mode mode, double (*measure)(Ui *)) {
    Ui *uis[] = {start_ui(open_map(bench_cave(100)), mode, 1),
                 start_ui(open_map(bench_cave(10000)), mode, 1)};
    double best[] = {INFINITY, INFINITY};
    for (size_t run = 0; run < 2 * (size_t)RUNS; run++) {
        best[run % 2] = fmin(best[run % 2], measure(uis[run % 2]));
    }
    printf("%-28s %5.1f us (%6.0f a second) on 100x100, %.2fx that on 10000x10000\n", what,
           best[0] * 1e6, 1 / best[0], best[1] / best[0]);
    ui_free(uis[0]);
    ui_free(uis[1]);
}

static void weigh(const char *what, const char *script) {
    scratch_write("weigh.replay", script);
    Outcome outcome = bench_best(1, "obx replay weigh.replay");
    assert_int_equal(outcome.status, 0);
    printf("%-44s %5.1f MB, %.2f s\n", what, (double)outcome.peak_kilobytes / 1024,
           outcome.seconds);
}

int main(void) {
    weigh("playing on 10000x10000",
          format_kept("map \"%s\"\nexplore\nprint screen\n", bench_cave(10000)));
    weigh("a million steps through the endless world",
          "map endless\nmode walk\nmove e 1000000\nexpect pos 1000000 0\n");
    compare("a frame at 80x24", MODE_WALK, frame_seconds);
    compare("a turn among eight hunters", MODE_ROGUE, turn_seconds);
    return EXIT_SUCCESS;
}
