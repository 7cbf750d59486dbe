#include "support/support.h"

#include "base/random.h"
#include "gen/generate.h"
#include "support/terrain.h"

static Map *generate(Style style, Size size, uint64_t seed) {
    Grid grid = {0};
    Point start = generate_grid(style, size, seed, &grid);
    return map_from_grid(&grid, start);
}

static int64_t count_in(Map *map, Rect area, Tile kind) {
    Tile *tiles = terrain_read(map, area);
    int64_t count = terrain_count(tiles, (Size){area.w, area.h}, kind);
    free(tiles);
    return count;
}

/* Returns the number of floor cells. */
static int64_t assert_sound(Style style, Size size, uint64_t seed) {
    Map *map = generate(style, size, seed);
    assert_true(rect_equal(map->bounds, (Rect){0, 0, size.w, size.h}));
    assert_int_equal(map_tile(map, map->start), TILE_FLOOR);
    Tile *tiles = terrain_read(map, map->bounds);
    int64_t floor = terrain_count(tiles, size, TILE_FLOOR);
    assert_int_equal(count_in(map, rect_grow(map->bounds, -1), TILE_FLOOR), floor);
    terrain_flood(tiles, size, map->start);
    if (terrain_count(tiles, size, TILE_WALL) != (int64_t)size.w * size.h) {
        fail_msg("%s %dx%d, seed %llu, is not connected", style_name(style), size.w, size.h,
                 (unsigned long long)seed);
    }
    free(tiles);
    map_free(map);
    return floor;
}

TEST(every_small_size_is_closed_and_connected) {
    for (Style style = 0; style < STYLE_COUNT; style++) {
        for (int32_t h = GENERATE_MIN_SIDE; h <= 20; h++) {
            for (int32_t w = GENERATE_MIN_SIDE; w <= 70; w++) {
                assert_sound(style, (Size){w, h}, hash_point(1, (Point){w, h}));
            }
        }
    }
}

TEST(larger_sizes_are_closed_and_connected) {
    static const Size sizes[] = {{127, 65}, {128, 64}, {129, 63}, {130, 200}, {700, 500}};
    for (Style style = 0; style < STYLE_COUNT; style++) {
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            assert_sound(style, sizes[i], UINT64_MAX - i);
        }
    }
}

TEST(long_thin_maps_are_dug_from_end_to_end) {
    static const Size sizes[] = {{32768, 3}, {3, 32768}, {32768, 5}, {6, 32768},
                                 {9000, 9},  {9000, 14}, {13, 9000}, {22, 9000}};
    for (Style style = 0; style < STYLE_COUNT; style++) {
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            Size size = sizes[i];
            assert_sound(style, size, i);
            Map *map = generate(style, size, i);
            assert_true(count_in(map, (Rect){0, 0, 40, 40}, TILE_FLOOR) > 0);
            assert_true(count_in(map, (Rect){size.w - 40, size.h - 40, 40, 40}, TILE_FLOOR) > 0);
            map_free(map);
        }
    }
}

TEST(a_dungeon_level_is_never_cramped_nor_empty) {
    for (Style style = 0; style < STYLE_COUNT; style++) {
        for (uint64_t seed = 0; seed < 300; seed++) {
            assert_in_range(assert_sound(style, (Size){90, 30}, seed), 700, 1350);
        }
    }
}

/* Recordings name only the seed, so these can never change. */
TEST(a_seed_gives_the_same_map_for_ever) {
    static const struct {
        Style style;
        Size size;
        uint64_t seed;
        uint64_t checksum;
    } pinned[] = {
        {STYLE_ROOMS, {84, 28}, 0, 0xbfea9b18091bc4ea},
        {STYLE_ROOMS, {500, 300}, UINT64_MAX, 0xb4bf2ff531ae3a8a},
        {STYLE_CAVE, {84, 28}, 0, 0x889985b9db3b47e1},
        {STYLE_CAVE, {500, 300}, UINT64_MAX, 0x3c896a898f775dec},
        {STYLE_MAZE, {84, 28}, 0, 0xcfbae06d37595db2},
        {STYLE_MAZE, {500, 300}, UINT64_MAX, 0x9c03fce5b85eefc6},
    };
    for (size_t i = 0; i < COUNT_OF(pinned); i++) {
        Map *map = generate(pinned[i].style, pinned[i].size, pinned[i].seed);
        assert_int_equal(map->checksum, pinned[i].checksum);
        map_free(map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_size_is_closed_and_connected),
        cmocka_unit_test(larger_sizes_are_closed_and_connected),
        cmocka_unit_test(long_thin_maps_are_dug_from_end_to_end),
        cmocka_unit_test(a_dungeon_level_is_never_cramped_nor_empty),
        cmocka_unit_test(a_seed_gives_the_same_map_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
