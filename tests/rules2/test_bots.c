/* A coarse check that the game still rewards thought. docs/balance.md has the fine figures. */
#include "bots/trial.h"
#include "support/support.h"

#define SEEDS 12

static int32_t floors_reached(Style style) {
    int32_t floors = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        floors += trial_run(&(Trial){style, seed, .hero = (Hero)(seed % HERO_COUNT)}).depth;
    }
    return floors;
}

TEST(the_brawler_dies_early) {
    assert_in_range(floors_reached((Style){.is_brawler = true}), SEEDS, 2 * SEEDS);
}

TEST(the_tactician_goes_deep) {
    assert_in_range(floors_reached((Style){0}), 4 * SEEDS, DUNGEON_FLOORS * SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_brawler_dies_early),
        cmocka_unit_test(the_tactician_goes_deep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
