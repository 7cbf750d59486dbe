/* obx check beside wc -l, on cached files. */
#include "support/bench.h"

static double race(const char *what, const char *options, const char *files) {
    Outcome baseline = bench_best(9, format_kept("wc -l %s", files));
    Outcome ours = bench_best(9, format_kept("obx check %s %s", options, files));
    printf("%-42s %7.1f ms, %5.2fx wc -l, %5.1f MB\n", what, ours.seconds * 1e3,
           ours.seconds / baseline.seconds, (double)ours.peak_kilobytes / 1024);
    return ours.seconds;
}

int main(void) {
    race("10000x10000 cave, --errors-only", "--errors-only", bench_cave(10000));
    double large = race("10000x10000 cave, with reachability", "", bench_cave(10000));
    double small = race("3162x3162 cave, with reachability", "", bench_cave(3162));
    printf("ten times the cells take %.1f times as long\n", large / small);
    shell("obx gen --style maze --size 10000x10000 -o maze.obx; tr 01 xy <maze.obx >faults.obx; tr "
          "1 ' ' <cave10000.obx >leaks.obx");
    race("10000x10000 maze", "", "maze.obx");
    race("10000x10000, nothing but bad characters", "", "faults.obx");
    race("10000x10000 cave with every wall gone", "", "leaks.obx");
    const char *room = read_whole(source_path("maps/hermitage.obx"));
    for (int32_t i = 0; i < 10000; i++) {
        scratch_write(format_kept("many/%d.obx", i), room);
    }
    race("10,000 small files", "", "many/*");
    return EXIT_SUCCESS;
}
