/* path_find beside a plain A* that is handed the tiles for nothing. */
#include "support/support.h"

#include <math.h>

#include "gen/generate.h"
#include "support/plain_path.h"
#include "support/terrain.h"

#define SIDE 1024
#define RUNS 7
#define SHORT_RUNS 20000

static Point floor_from(Map *map, Point p, Direction direction) {
    while (map_tile(map, p) != TILE_FLOOR) {
        p = point_step(p, direction);
    }
    return p;
}

static bool race(Style style) {
    Grid grid = {0};
    Point start = generate_grid(style, (Size){SIDE, SIDE}, 1, &grid);
    Map *map = map_from_grid(&grid, start);
    Tile *tiles = terrain_read(map, map->bounds);
    Point from = floor_from(map, (Point){0, 0}, DIR_SE);
    Point to = floor_from(map, (Point){SIDE - 1, SIDE - 1}, DIR_NW);
    Path path = {0};
    double ours = INFINITY;
    double plain = INFINITY;
    double length = 0;
    for (int32_t run = 0; run < RUNS; run++) {
        double began = clock_cpu_seconds();
        path_find(path_ground_of_map(map), from, to, &path);
        double between = clock_cpu_seconds();
        length = plain_path_length(tiles, (Size){SIDE, SIDE}, from, to, true);
        ours = fmin(ours, between - began);
        plain = fmin(plain, clock_cpu_seconds() - between);
    }
    printf("corner to corner, %dx%d %-5s %6.2f ms, plain A* %6.2f ms: %.1fx as fast\n", SIDE, SIDE,
           style_name(style), ours * 1e3, plain * 1e3, plain / ours);
    bool agree = fabs(plain_path_measure(&path) - length) < 1e-6;
    path_free(&path);
    free(tiles);
    map_free(map);
    return agree;
}

static void time_in_endless_world(const char *what, Point to, int32_t runs) {
    static const char *const results[] = {"found", "none", "gave up"};
    Map *map = generate_endless(1);
    Path path = {0};
    PathResult result = PATH_NONE;
    to = floor_from(map, to, DIR_E);
    double began = clock_cpu_seconds();
    for (int32_t run = 0; run < runs; run++) {
        result = path_find(path_ground_of_map(map), map->start, to, &path);
    }
    printf("endless world, %-22s %10.1f us: %s\n", what, (clock_cpu_seconds() - began) * 1e6 / runs,
           results[result]);
    path_free(&path);
    map_free(map);
}

int main(void) {
    bool agree = true;
    for (Style style = 0; style < STYLE_COUNT; style++) {
        agree &= race(style);
    }
    fflush(stdout);
    time_in_endless_world("ten cells away", (Point){10, 4}, SHORT_RUNS);
    time_in_endless_world("a thousand cells away", (Point){1000, 400}, RUNS);
    time_in_endless_world("a million cells away", (Point){1000000, 400000}, 1);
    return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
