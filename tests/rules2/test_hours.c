/* Each Hour adds its rule: it is absent an Hour earlier, and holds in every later one. */
#include "rules2/level/level.h"
#include "support/rules2_play.h"
#include "support/rules2_stage.h"
#include "support/support.h"

#define SEEDS 40

/* Grows as the game gets harder. */
typedef int32_t Measure(Hour hour);

static const Action wait_a_turn = {.kind = ACTION_WAIT};

static void assert_begins_at(Hour first, Measure *measure) {
    int32_t before = measure(first - 1);
    for (Hour hour = first; hour < HOUR_COUNT; hour++) {
        assert_in_range(measure(hour), before + 1, INT32_MAX);
    }
}

static int32_t crowd(Hour hour) {
    int32_t count = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        count += rules2_begin(NULL, seed, HERO_RINGER, hour)->floor.monster_count;
    }
    return count;
}

static int32_t watchmen_on_the_first_floor(Hour hour) {
    const Floor *floor = &rules2_begin(NULL, 1, HERO_RINGER, hour)->floor;
    int32_t count = 0;
    for (int32_t i = 0; i < floor->monster_count; i++) {
        count += floor->monsters[i].species == SPECIES_WATCHMAN;
    }
    return count;
}

static int32_t wax_lost_to_a_bite(Hour hour) {
    Game *game = stage_arena(hour);
    int32_t wax = game->wax;
    stage_monster(game, SPECIES_RAT, (Point){9, 5}, MOOD_HUNTING);
    stage_act(game, wait_a_turn);
    return wax - game->wax;
}

static int32_t health_of_a_rat(Hour hour) {
    return stage_monster(stage_arena(hour), SPECIES_RAT, (Point){9, 5}, MOOD_ASLEEP)->health;
}

static int32_t wounds_after_stairs(Hour hour) {
    Game *game = stage_arena(hour);
    game->hero.health = 1;
    stage_ground(game, GROUND_STAIRS, game->hero.at);
    stage_act(game, (Action){.kind = ACTION_DESCEND});
    return 20 - game->hero.health;
}

static int32_t wax_paid_at_an_altar(Hour hour) {
    Game *game = stage_arena(hour);
    int32_t wax = game->wax;
    stage_ground(game, GROUND_ALTAR, game->hero.at);
    stage_act(game, (Action){.kind = ACTION_TAKE});
    return wax - game->wax;
}

static int32_t turns_of_a_stagger_spared(Hour hour) {
    Game *game = stage_arena(hour);
    const Actor *boar = stage_monster(game, SPECIES_BOAR, (Point){9, 5}, MOOD_HUNTING);
    stage_ground(game, GROUND_HANGING_BELL, (Point){7, 5});
    stage_act(game, (Action){ACTION_MOVE, .direction = DIR_W});
    return 3 - boar->stagger;
}

static int32_t keepers_of_the_fifth_floor(Hour hour) {
    Game *game = rules2_begin(NULL, 1, HERO_RINGER, hour);
    assert_true(level_enter(game, DUNGEON_FLOORS - 1, BIOME_FOUNDRY));
    return game->floor.guardians;
}

TEST(in_the_vigil_a_watchman_has_the_stairs) {
    assert_begins_at(HOUR_VIGIL, watchmen_on_the_first_floor);
}

TEST(in_the_draught_a_hurt_costs_wax) {
    assert_begins_at(HOUR_DRAUGHT, wax_lost_to_a_bite);
}

TEST(in_the_throng_rooms_are_more_crowded) {
    assert_begins_at(HOUR_THRONG, crowd);
}

TEST(in_the_temper_monsters_have_more_health) {
    assert_begins_at(HOUR_TEMPER, health_of_a_rat);
}

TEST(in_the_fast_stairs_heal_less) {
    assert_begins_at(HOUR_FAST, wounds_after_stairs);
}

TEST(in_the_tithe_altars_ask_wax) {
    assert_begins_at(HOUR_TITHE, wax_paid_at_an_altar);
}

TEST(in_the_zeal_staggers_pass_sooner) {
    assert_begins_at(HOUR_ZEAL, turns_of_a_stagger_spared);
}

TEST(in_the_retinue_a_lieutenant_holds_the_fifth_floor) {
    assert_begins_at(HOUR_RETINUE, keepers_of_the_fifth_floor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_vigil_a_watchman_has_the_stairs),
        cmocka_unit_test(in_the_draught_a_hurt_costs_wax),
        cmocka_unit_test(in_the_throng_rooms_are_more_crowded),
        cmocka_unit_test(in_the_temper_monsters_have_more_health),
        cmocka_unit_test(in_the_fast_stairs_heal_less),
        cmocka_unit_test(in_the_tithe_altars_ask_wax),
        cmocka_unit_test(in_the_zeal_staggers_pass_sooner),
        cmocka_unit_test(in_the_retinue_a_lieutenant_holds_the_fifth_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
