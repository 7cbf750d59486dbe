/* What the brush writes, as a terminal (libvterm) reads it. */
#include "support/script.h"

#include "support/emulator.h"
#include "view/brush.h"

static const Paint blank = {' ', COLOUR_DEFAULT, COLOUR_DEFAULT, .bold = false};

static Paint random_paint(Rng *rng) {
    static const Colour colours[] = {COLOUR_DEFAULT, 1, 12, 94, RGB(0x000000), RGB(0xff0c64)};
    static const uint32_t glyphs[] = {' ', ' ', 'a', 0xb7, UPPER_HALF};
    Paint paint = {.glyph = glyphs[rng_below(rng, COUNT_OF(glyphs))]};
    paint.foreground = colours[rng_below(rng, COUNT_OF(colours))];
    paint.background = colours[rng_below(rng, COUNT_OF(colours))];
    paint.bold = rng_percent(rng, 30);
    paint.reverse = rng_percent(rng, 10);
    paint.underline = rng_percent(rng, 10);
    return paint;
}

static void change_some(Painting *painting, Rng *rng) {
    Paint paint = random_paint(rng);
    for (int32_t i = 0; i < painting->size.w * painting->size.h; i++) {
        paint = rng_percent(rng, 20) ? random_paint(rng) : paint;
        painting->paints[i] = rng_percent(rng, 40) ? paint : painting->paints[i];
    }
}

TEST(any_painting_becomes_any_other) {
    static const Size sizes[] = {{1, 1}, {3, 7}, {20, 6}, {120, 3}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Emulator *emulator = emulator_new((Size){int_max(sizes[i].w, 2), sizes[i].h});
        Painting shown = {0};
        Painting next = {0};
        Text out = {0};
        Rng rng = {i};
        painting_reset(&shown, sizes[i], blank);
        painting_reset(&next, sizes[i], blank);
        for (int32_t frame = 0; frame < 100; frame++) {
            change_some(&next, &rng);
            brush_repaint(&shown, &next, &out);
            emulator_feed(emulator, out.bytes, out.length);
            for (int32_t n = 0; n < sizes[i].w * sizes[i].h; n++) {
                Point p = {n % sizes[i].w, n / sizes[i].w};
                assert_true(paint_looks_same(emulator_cell(emulator, p), next.paints[n]));
            }
            text_clear(&out);
            brush_repaint(&shown, &next, &out);
            assert_int_equal(out.length, 0);
        }
        text_free(&out);
        painting_free(&shown);
        painting_free(&next);
        emulator_free(emulator);
    }
}

TEST(each_colour_is_sent_once) {
    Painting shown = {0};
    Painting next = {0};
    Text out = {0};
    painting_reset(&shown, (Size){4, 1}, blank);
    painting_reset(&next, (Size){4, 1}, blank);
    for (int32_t x = 0; x < 4; x++) {
        next.paints[x] = (Paint){'a', 100, 200 + x % 2, .dim = x == 3};
    }
    brush_repaint(&shown, &next, &out);
    assert_string_equal(out.bytes, "\x1b[1;1H\x1b[38;5;100;48;5;200ma\x1b[1Ca"
                                   "\x1b[2D\x1b[48;5;201ma\x1b[1C\x1b[2ma\x1b[m");
    text_free(&out);
    painting_free(&shown);
    painting_free(&next);
}

TEST(a_film_has_the_theme_and_colours_that_were_asked_for) {
    script_run("mode walk\n");
    assert_contains(shell("obx replay --cast a.cast test.replay && cat a.cast").out, "48;2;");
    const char *film =
        shell("obx replay --cast b.cast --colours 256 --theme light test.replay && cat b.cast").out;
    assert_contains(film, "48;5;231m");
    assert_null(strstr(film, "48;2;"));
    assert_contains(shell("obx replay --cast c.cast --colours 255 test.replay").err, "'256'?");
    assert_contains(shell("obx replay --theme light test.replay").err, "go with '--cast'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_painting_becomes_any_other),
        cmocka_unit_test(each_colour_is_sent_once),
        cmocka_unit_test(a_film_has_the_theme_and_colours_that_were_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
