/* Sight on rows of bits, against rays that are followed a cell at a time. */
#include "rules2/sight.h"
#include "support/script.h"

#define FIELDS (IS_SANITIZED ? 300 : 3000)
#define CORNER_REACH (2 * SIGHT_RADIUS + 1)
#define FINENESS 1000

static bool is_in_disc(Point offset, int32_t radius) {
    return offset.x * offset.x + offset.y * offset.y <= radius * (radius + 1);
}

/* Marks each cell that the ray enters, up to one that stops it. */
static void follow_ray(const Plane *clear, Point origin, int32_t radius, Point slope, Plane *seen) {
    for (Point offset = {0, 0};;) {
        int32_t to_side = (2 * int_abs(offset.x) + 1) * int_abs(slope.y);
        int32_t to_end = (2 * int_abs(offset.y) + 1) * int_abs(slope.x);
        offset.x += to_side < to_end ? int_sign(slope.x) : 0;
        offset.y += to_side < to_end ? 0 : int_sign(slope.y);
        Point p = point_add(origin, offset);
        if (!plane_holds(p) || !is_in_disc(offset, radius)) {
            return;
        }
        plane_put(seen, p, true);
        if (!plane_has(clear, p)) {
            return;
        }
    }
}

/* What is seen changes only at the corners of cells, so a ray passes just to each side of each. */
static Plane see_by_rays(const Plane *clear, Point origin, int32_t radius) {
    Plane seen = {0};
    plane_put(&seen, origin, true);
    for (int32_t y = -CORNER_REACH; y <= CORNER_REACH; y += 2) {
        for (int32_t x = -CORNER_REACH; x <= CORNER_REACH; x += 2) {
            follow_ray(clear, origin, radius, (Point){FINENESS * x - 1, FINENESS * y}, &seen);
            follow_ray(clear, origin, radius, (Point){FINENESS * x + 1, FINENESS * y}, &seen);
        }
    }
    return seen;
}

static Plane random_field(Rng *rng, Point origin) {
    Plane clear = {0};
    int32_t walls = rng_below(rng, 50);
    Rect near =
        rect_intersect(rect_around(origin, SIGHT_RADIUS + 1), (Rect){0, 0, PLANE_SIDE, PLANE_SIDE});
    for (Point p = {0, near.y}; p.y < near.y + near.h; p.y++) {
        for (p.x = near.x; p.x < near.x + near.w; p.x++) {
            plane_put(&clear, p, !rng_percent(rng, walls));
        }
    }
    return clear;
}

TEST(a_cell_is_seen_just_when_a_ray_reaches_it) {
    for (uint64_t seed = 0; seed < FIELDS; seed++) {
        Rng rng = {seed};
        Point origin = {rng_below(&rng, PLANE_SIDE), rng_below(&rng, PLANE_SIDE)};
        int32_t radius = rng_between(&rng, 1, SIGHT_RADIUS);
        Plane clear = random_field(&rng, origin);
        Plane seen = {0};
        sight_cast(&clear, origin, radius, &seen);
        Plane expected = see_by_rays(&clear, origin, radius);
        for (int32_t y = 0; y < PLANE_SIDE; y++) {
            uint64_t wrong = seen.rows[y] ^ expected.rows[y];
            if (wrong) {
                Point p = {row_take(&wrong), y};
                fail_msg("seed %d, radius %d: the cell at %d,%d from the eye is %s", (int)seed,
                         radius, p.x - origin.x, p.y - origin.y,
                         plane_has(&seen, p) ? "seen" : "missed");
            }
        }
    }
}

TEST(nothing_is_seen_beyond_a_closed_wall_square_or_slanting) {
    Point origin = {20, 20};
    for (int32_t i = 0; i < 2 * SIGHT_RADIUS; i++) {
        int32_t wall = 1 + i / 2;
        Plane clear = {0};
        Plane beyond = {0};
        for (Point p = {0, 0}; p.y < PLANE_SIDE; p.y++) {
            for (p.x = 0; p.x < PLANE_SIDE; p.x++) {
                int32_t distance = i % 2 ? point_distance(p, origin)
                                         : int_abs(p.x - origin.x) + int_abs(p.y - origin.y);
                plane_put(&clear, p, distance != wall);
                plane_put(&beyond, p, distance > wall);
            }
        }
        Plane seen = {0};
        sight_cast(&clear, origin, SIGHT_RADIUS, &seen);
        assert_true(plane_has(&seen, (Point){origin.x + wall, origin.y}));
        for (int32_t y = 0; y < PLANE_SIDE; y++) {
            assert_int_equal(seen.rows[y] & beyond.rows[y], 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_seen_just_when_a_ray_reaches_it),
        cmocka_unit_test(nothing_is_seen_beyond_a_closed_wall_square_or_slanting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
