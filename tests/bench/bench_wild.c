/* What a turn of rules 2 costs on a small map, on a huge one and in the endless world. */
#include "support/bench.h"

#include <math.h>

#include "rules2/journey.h"
#include "rules2/level/put.h"
#include "rules2/turn.h"
#include "support/rules2_stage.h"

#define RUNS 5
#define SEEDS 20
#define FIGHT_TURNS 1000
#define EXPLORING_TURNS 150
#define PACK 8
#define MAPS 3

/* Returns the turns that it played. */
typedef int32_t Work(Game *game);

static void keep_alive(Game *game) {
    game->hero.health = game->hero.full_health = 1000;
    game->wax = FULL_WAX;
    game->is_candle_lit = true;
}

static void keep_hunters_near(Game *game, Rng *rng) {
    int32_t missing = PACK;
    for (int32_t i = 0; i < game->floor.monster_count; i++) {
        missing -= game->floor.monsters[i].is_shown;
    }
    for (int32_t tries = 0; missing > 0 && tries < 100; tries++) {
        Point p = game->hero.at;
        p.x += rng_between(rng, -6, 6);
        p.y += rng_between(rng, -6, 6);
        if (game_sees(game, p) && floor_is_free(&game->floor, p)) {
            Species species = (Species)rng_between(rng, SPECIES_RAT, SPECIES_HOUND);
            missing -= put_monster(&game->floor, species, p, MOOD_HUNTING) != NULL;
        }
    }
}

/* A walk at random, in a crowd that is topped up every sixteen turns. */
static int32_t fight(Game *game) {
    Rng rng = {game->seed};
    for (int32_t i = 0; i < FIGHT_TURNS; i++) {
        Direction direction = (Direction)rng_below(&rng, DIR_COUNT);
        bool falls =
            floor_ground(&game->floor, point_step(game->hero.at, direction)) == GROUND_CHASM;
        keep_alive(game);
        if (i % 16 == 0) {
            keep_hunters_near(game, &rng);
        }
        if (falls || turn_take(game, (Action){ACTION_MOVE, .direction = direction})) {
            turn_take(game, (Action){.kind = ACTION_WAIT});
        }
    }
    return (int32_t)game->turn;
}

/* With nothing to stop it, so that the floor slides and new regions are furnished. */
static int32_t explore(Game *game) {
    Travel travel = {.kind = TRAVEL_EXPLORE};
    while (game->turn < EXPLORING_TURNS && game->status == GAME_PLAYING) {
        Action step;
        keep_alive(game);
        stage_clear(game);
        if (!journey_next(game, &travel, &step)) {
            path_free(&travel.path);
            travel = (Travel){.kind = TRAVEL_EXPLORE};
            step = (Action){.kind = ACTION_WAIT};
        }
        stage_act(game, step);
    }
    path_free(&travel.path);
    return (int32_t)game->turn;
}

static double turn_seconds(Map *map, Work *work) {
    double seconds = 0;
    int32_t turns = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = stage_maps(&map, 1, seed);
        double began = clock_cpu_seconds();
        turns += work(game);
        seconds += clock_cpu_seconds() - began;
    }
    return seconds / turns;
}

/* The maps take turns, so that a busy machine slows all alike. */
static void compare(const char *what, Map *maps[MAPS], Work *work) {
    double best[MAPS] = {INFINITY, INFINITY, INFINITY};
    for (int32_t run = 0; run < MAPS * RUNS; run++) {
        best[run % MAPS] = fmin(best[run % MAPS], turn_seconds(maps[run % MAPS], work));
    }
    printf("%-28s %5.1f us on 100x100, %.2fx that on 10000x10000, %.2fx in the endless world\n",
           what, best[0] * 1e6, best[1] / best[0], best[2] / best[0]);
}

int main(void) {
    Map *maps[MAPS] = {open_map(bench_cave(100)), open_map(bench_cave(10000)), generate_endless(1)};
    compare("a turn among eight hunters", maps, fight);
    compare("a step of exploring", maps, explore);
    for (int32_t i = 0; i < MAPS; i++) {
        map_free(maps[i]);
    }
    return EXIT_SUCCESS;
}
