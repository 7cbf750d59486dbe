#include "support/support.h"

#include <math.h>

#include "base/random.h"
#include "format/map_file.h"
#include "gen/generate.h"
#include "support/plain_path.h"
#include "support/terrain.h"

/* Tiles somewhere on a plane that is otherwise all open or all closed. */
typedef struct {
    Rect area;
    Tile *tiles;
    bool open_outside;
    int32_t reads;
} Patch;

static bool patch_is_open(const Patch *patch, Point p) {
    if (!rect_contains(patch->area, p)) {
        return patch->open_outside;
    }
    return patch->tiles[(p.y - patch->area.y) * patch->area.w + p.x - patch->area.x] == TILE_FLOOR;
}

static void patch_read(void *self, Point corner, uint64_t rows[PATH_BLOCK]) {
    Patch *patch = self;
    patch->reads++;
    assert_true(corner.x % PATH_BLOCK == 0 && corner.y % PATH_BLOCK == 0);
    if (rect_is_empty(
            rect_intersect(patch->area, (Rect){corner.x, corner.y, PATH_BLOCK, PATH_BLOCK}))) {
        memset(rows, patch->open_outside ? UINT8_MAX : 0, PATH_BLOCK * sizeof rows[0]);
        return;
    }
    for (int32_t y = 0; y < PATH_BLOCK; y++) {
        for (int32_t x = 0; x < PATH_BLOCK; x++) {
            rows[y] |= (uint64_t)patch_is_open(patch, point_add(corner, (Point){x, y})) << x;
        }
    }
}

static PathResult find(Patch *patch, Point from, Point to, Path *path) {
    PathResult result = path_find((PathGround){patch, patch_read}, from, to, path);
    assert_int_equal(path->count > 0, result == PATH_FOUND);
    if (path->count > 0) {
        assert_true(point_equal(path->cells[0], from));
        assert_true(point_equal(path->cells[path->count - 1], to));
    }
    for (size_t i = 1; i < path->count; i++) {
        Point a = path->cells[i - 1];
        Point b = path->cells[i];
        assert_int_equal(point_distance(a, b), 1);
        assert_true(patch_is_open(patch, b));
        assert_true(
            a.x == b.x || a.y == b.y ||
            (patch_is_open(patch, (Point){a.x, b.y}) && patch_is_open(patch, (Point){b.x, a.y})));
    }
    return result;
}

static Patch random_patch(Rng *rng) {
    Patch patch = {0};
    patch.area.x = rng_between(rng, -200, 70);
    patch.area.y = rng_between(rng, -200, 70);
    patch.area.w = rng_between(rng, 1, 140);
    patch.area.h = rng_between(rng, 1, 140);
    int32_t cells = patch.area.w * patch.area.h;
    patch.tiles = memset(memory_new((size_t)cells, 1), TILE_FLOOR, (size_t)cells);
    int32_t longest = rng_percent(rng, 50) ? 1 : 30;
    int32_t sparseness = rng_percent(rng, 70) ? 100 : 2000;
    for (int32_t n = cells * rng_below(rng, 50) / sparseness / longest; n > 0; n--) {
        int32_t stride = rng_percent(rng, 50) ? 1 : patch.area.w;
        int32_t at = rng_below(rng, cells);
        for (int32_t i = rng_between(rng, 1, longest); i > 0 && at < cells; i--, at += stride) {
            patch.tiles[at] = TILE_WALL;
        }
    }
    return patch;
}

TEST(paths_are_as_short_as_dijkstras) {
    Rng rng = {1};
    Path path = {0};
    int32_t found = 0;
    for (int32_t round = 0; round < 1000; round++) {
        Patch patch = random_patch(&rng);
        Size size = {patch.area.w, patch.area.h};
        Point corner = {patch.area.x, patch.area.y};
        int32_t a = rng_below(&rng, size.w * size.h);
        int32_t b = rng_below(&rng, size.w * size.h);
        Point from = {a % size.w, a / size.w};
        Point to = {b % size.w, b / size.w};
        found += find(&patch, point_add(corner, from), point_add(corner, to), &path) == PATH_FOUND;
        patch.tiles[a] = TILE_FLOOR;
        double expected = plain_path_length(patch.tiles, size, from, to, false);
        assert_true(fabs(plain_path_measure(&path) - expected) < 1e-6);
        free(patch.tiles);
    }
    assert_in_range(found, 600, 950);
    path_free(&path);
}

TEST(the_published_benchmark_lengths_are_met) {
    char *table = string_clone(read_whole(sample_path("paths/expected.tsv")));
    char *rest = strchr(table, '\n') + 1;
    const char *loaded = "";
    Map *map = NULL;
    Path path = {0};
    for (char *name; (name = strsep(&rest, "\t")) && rest;) {
        int32_t numbers[4];
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            numbers[i] = (int32_t)strtol(rest, &rest, 10);
        }
        double expected = strtod(strsep(&rest, "\n"), NULL);
        if (!map || strcmp(name, loaded) != 0) {
            Error error;
            map_free(map);
            map =
                map_file_load(sample_path(format_kept("paths/%s", name)), &(MapOptions){0}, &error);
            assert_non_null(map);
            loaded = name;
        }
        path_find(path_ground_of_map(map), (Point){numbers[0], numbers[1]},
                  (Point){numbers[2], numbers[3]}, &path);
        assert_true(fabs(plain_path_measure(&path) - expected) < 0.02);
    }
    assert_non_null(map);
    map_free(map);
    path_free(&path);
    free(table);
}

TEST(open_ground_is_read_only_along_the_way) {
    Patch plain = {.open_outside = true};
    Path path = {0};
    assert_int_equal(find(&plain, (Point){20, 20}, (Point){31, 25}, &path), PATH_FOUND);
    assert_int_equal(path.count, 12);
    assert_int_equal(plain.reads, 1);
    assert_int_equal(find(&plain, (Point){20, 20}, (Point){20, 20}, &path), PATH_FOUND);
    assert_int_equal(path.count, 1);
    assert_int_equal(find(&plain, (Point){0, 0}, (Point){-100000, 9000}, &path), PATH_FOUND);
    assert_int_equal(path.count, 100001);
    assert_in_range(plain.reads, 1, 4000);
    path_free(&path);
}

/* A ring of wall on an open plane. */
static Patch ring(int32_t side) {
    Patch patch = {{0, 0, side, side}, memory_new((size_t)side * (size_t)side, 1), true, 0};
    for (int32_t y = 1; y < side - 1; y++) {
        memset(patch.tiles + (ptrdiff_t)y * side + 1, TILE_FLOOR, (size_t)side - 2);
    }
    return patch;
}

TEST(a_closed_or_walled_in_goal_is_refused_at_once) {
    Patch patch = ring(30);
    Path path = {0};
    assert_int_equal(find(&patch, (Point){-50, -9}, (Point){0, 0}, &path), PATH_NONE);
    assert_int_equal(patch.reads, 1);
    assert_int_equal(find(&patch, (Point){-50, -9}, (Point){9, 9}, &path), PATH_NONE);
    assert_int_equal(find(&patch, (Point){9, 9}, (Point){-50, -9}, &path), PATH_NONE);
    assert_int_equal(find(&patch, (Point){-1, 0}, (Point){INT32_MIN, INT32_MAX}, &path), PATH_NONE);
    assert_in_range(patch.reads, 1, 50);
    free(patch.tiles);
}

TEST(a_search_gives_up_past_the_limit) {
    Patch plain = {.open_outside = true};
    Path path = {0};
    assert_int_equal(find(&plain, (Point){0, 0}, (Point){9000000, 5000000}, &path), PATH_GAVE_UP);
}

TEST(a_map_within_the_limit_is_searched_to_the_end) {
    Grid grid = {0};
    Point start = generate_grid(STYLE_MAZE, (Size){2000, 2000}, 3, &grid);
    Map *map = map_from_grid(&grid, start);
    Path path = {0};
    assert_int_equal(path_find(path_ground_of_map(map), (Point){1, 1}, (Point){1, 1996}, &path),
                     PATH_FOUND);
    assert_int_equal(map->chunk_count, 0);
    path_free(&path);
    map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_as_short_as_dijkstras),
        cmocka_unit_test(open_ground_is_read_only_along_the_way),
        cmocka_unit_test(a_closed_or_walled_in_goal_is_refused_at_once),
        cmocka_unit_test(a_search_gives_up_past_the_limit),
        cmocka_unit_test(a_map_within_the_limit_is_searched_to_the_end),
        cmocka_unit_test(the_published_benchmark_lengths_are_met),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
