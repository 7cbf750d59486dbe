/* Exploring and travel under rules 2. */
#include "rules2/journey.h"
#include "rules2/level/level.h"
#include "rules2/light.h"
#include "rules2/perceive.h"
#include "support/rules2_play.h"
#include "support/rules2_stage.h"
#include "support/script.h"

#define SEEDS (IS_SANITIZED ? 20 : 100)
#define STEP_LIMIT 1000

static Percept percept;

static int32_t steps_past(Species species) {
    Game *game = stage_arena(HOUR_PLAIN);
    for (int32_t y = 1; y < 10; y++) {
        stage_ground(game, GROUND_CHASM, (Point){10, y});
    }
    stage_monster(game, species, (Point){11, 5}, MOOD_HUNTING);
    return stage_travel(game, TRAVEL_EXPLORE, (Point){0});
}

TEST(exploring_goes_on_past_what_can_neither_reach_nor_hurt) {
    assert_true(steps_past(SPECIES_RAT) > 1);
    assert_true(steps_past(SPECIES_CRIER) > 1);
    assert_true(steps_past(SPECIES_BOAR) > 1);
}

TEST(exploring_stops_for_what_flies_shoots_or_summons) {
    assert_true(steps_past(SPECIES_MOTH) <= 1);
    assert_true(steps_past(SPECIES_ARCHER) <= 1);
    assert_true(steps_past(SPECIES_CANTOR) <= 1);
}

typedef struct {
    int32_t steps, reversals;
} Tour;

static int32_t count_known_floor(const Floor *floor) {
    int32_t count = 0;
    for (int32_t y = 0; y < floor->height; y++) {
        count += __builtin_popcountll(floor->open.rows[y] & ~floor->stale.rows[y]);
    }
    return count;
}

/* The next step of a journey that is begun afresh, as it is with a monster in sight. */
static bool first_step(const Game *game, Travel *travel, Action *step) {
    *travel = (Travel){.kind = TRAVEL_EXPLORE};
    bool goes_on = journey_next(game, travel, step);
    path_free(&travel->path);
    return goes_on;
}

static Tour tour_floor(Game *game) {
    Tour tour = {0};
    Travel travel;
    Action last = {.kind = ACTION_WAIT};
    while (tour.steps < STEP_LIMIT) {
        game->wax = FULL_WAX / 2;
        game->is_candle_lit = true;
        game->hero.health = game->hero.full_health;
        Action step;
        if (!first_step(game, &travel, &step) && !strstr(travel.reason, "hurt")) {
            break;
        }
        if (travel.heads_for_goal) {
            break;
        }
        tour.steps++;
        tour.reversals +=
            last.kind == ACTION_MOVE && step.direction == direction_turn(last.direction, 4);
        stage_act(game, step);
        last = step;
    }
    return tour;
}

TEST(exploring_a_step_at_a_time_sees_a_floor_without_dithering) {
    Tour sum = {0};
    int32_t known = 0;
    int32_t open = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = rules2_begin(NULL, seed, HERO_RINGER, HOUR_PLAIN);
        assert_true(level_enter(game, 1 + (int32_t)(seed % 5), (Biome)(1 + seed % 4)));
        stage_clear(game);
        Tour tour = tour_floor(game);
        if (tour.steps == STEP_LIMIT || game->floor.way_count == 0) {
            fail_msg("seed %d: no stairs after %d steps, or no end", (int)seed, tour.steps);
        }
        sum.steps += tour.steps;
        sum.reversals += tour.reversals;
        known += count_known_floor(&game->floor);
        open += plane_count(&game->floor.open);
    }
    print_message("a floor of %d cells: %d steps, %d of them straight back; %d%% seen\n",
                  open / SEEDS, sum.steps / SEEDS, sum.reversals / SEEDS, 100 * known / open);
    assert_true(known > open * 95 / 100);
    assert_true(sum.steps < open / 3);
    assert_true(sum.reversals < sum.steps / 20);
}

static int32_t travel_and_check(Game *game, Travel travel) {
    int32_t steps = 0;
    for (Action step; journey_next(game, &travel, &step); steps++) {
        perceive_game(game, &percept);
        Point next = point_step(percept.at, step.direction);
        assert_int_equal(percept_marked_damage(&percept, next), 0);
        assert_null(percept_monster_at(&percept, next));
        stage_act(game, step);
        assert_int_equal(game->depth, percept.depth);
        assert_true(game->hero.health >= percept.health);
    }
    path_free(&travel.path);
    return steps;
}

TEST(travel_never_walks_into_harm) {
    int32_t steps = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Rng rng = {seed};
        Game *game = rules2_begin(NULL, seed, (Hero)(1 + seed % 3), HOUR_PLAIN);
        rules2_skip_ahead(game, rng_between(&rng, 1, DUNGEON_FLOORS), &rng);
        for (int32_t i = 0; i < 100 && game->status == GAME_PLAYING; i++) {
            game->hero.health = game->hero.full_health;
            Point offset = {rng_between(&rng, -6, 6), rng_between(&rng, -6, 6)};
            steps += travel_and_check(game, (Travel){(TravelKind)rng_below(&rng, TRAVEL_STAIRS + 1),
                                                     point_add(game->hero.at, offset),
                                                     (Direction)rng_below(&rng, DIR_COUNT)});
            if (game->status == GAME_PLAYING) {
                stage_act(game, rules2_random_action(game, &rng));
            }
        }
    }
    assert_true(steps > 10 * SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exploring_goes_on_past_what_can_neither_reach_nor_hurt),
        cmocka_unit_test(exploring_stops_for_what_flies_shoots_or_summons),
        cmocka_unit_test(exploring_a_step_at_a_time_sees_a_floor_without_dithering),
        cmocka_unit_test(travel_never_walks_into_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
