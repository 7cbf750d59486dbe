/* Opening a 1,000x1,000 .tmx with more and more shapes, beside the same map with none. */
#include "support/bench.h"

#define SIDE 1000
#define TILE 16

static void append_shape(Text *text, Rng *rng, int32_t nth, int32_t largest) {
    int32_t w = TILE + rng_below(rng, largest * TILE);
    int32_t h = TILE + rng_below(rng, largest * TILE);
    /* The last rows stay clear, so that there is a floor to start on. */
    text_format(text, "<object id='%d' x='%d' y='%d' rotation='%d'", nth + 1,
                rng_below(rng, SIDE * TILE), rng_below(rng, (SIDE - 2 * largest - 10) * TILE),
                rng_below(rng, 360));
    if (nth % 3 == 0) {
        text_format(text, "><polygon points='0,0 %d,0 %d,%d %d,%d 0,%d'/></object>\n", w, w, h,
                    w / 2, h / 2, h);
    } else {
        text_format(text, " width='%d' height='%d'>%s</object>\n", w, h,
                    nth % 3 == 1 ? "<ellipse/>" : "");
    }
}

static const char *write_map(int32_t shapes, int32_t largest) {
    Rng rng = {1};
    Text text = {0};
    text_format(&text,
                "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'>\n<layer><data "
                "encoding='csv'>1",
                SIDE, SIDE, TILE, TILE);
    for (int32_t i = 1; i < SIDE * SIDE; i++) {
        text_append(&text, i % SIDE ? ",1" : ",\n1");
    }
    text_append(&text, "</data></layer>\n<objectgroup name='collision'>\n");
    for (int32_t i = 0; i < shapes; i++) {
        append_shape(&text, &rng, i, largest);
    }
    text_format(&text, "<object name='start' x='0' y='%d'/></objectgroup></map>\n",
                (SIDE - 1) * TILE);
    const char *path = scratch_write("shapes.tmx", text.bytes);
    text_free(&text);
    return path;
}

static double measure(int32_t shapes, int32_t largest, double baseline) {
    Outcome outcome =
        bench_best(5, format_kept("obx check --quiet %s", write_map(shapes, largest)));
    assert_int_equal(outcome.status, 0);
    printf("%6d shapes of up to %3d cells a side: %7.1f ms, %5.1fx none, %5.1f MB\n", shapes,
           largest, outcome.cpu_seconds * 1e3, baseline > 0 ? outcome.cpu_seconds / baseline : 1,
           (double)outcome.peak_kilobytes / 1024);
    return outcome.cpu_seconds;
}

int main(void) {
    static const int32_t sizes[] = {8, 300};
    double none = measure(0, 0, 0);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        double few = measure(10000, sizes[i], none);
        double many = measure(100000, sizes[i], none);
        printf("ten times the shapes take %.1f times as long\n", many / few);
    }
    return EXIT_SUCCESS;
}
