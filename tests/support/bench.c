#include "support/bench.h"

const char *bench_cave(int32_t side) {
    const char *path = scratch_path(format_kept("cave%d.obx", side));
    if (!file_exists(path)) {
        assert_int_equal(
            shell("obx gen --style cave --size %dx%d --seed 1 -o '%s'", side, side, path).status,
            0);
    }
    return path;
}

Outcome bench_best(int32_t runs, const char *command) {
    Outcome best = {0};
    for (int32_t run = 0; run < runs; run++) {
        Outcome outcome = shell("exec %s", command);
        assert_in_range(outcome.status, 0, 1);
        best = run == 0 || outcome.seconds < best.seconds ? outcome : best;
    }
    return best;
}
