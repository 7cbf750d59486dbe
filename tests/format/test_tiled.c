/* Tiled's own renderer as a second opinion on where a tile's shapes lie. The tile's picture is red
 * exactly inside its collision shape, so a cell is wall where Tiled paints its centre red. */
#include "format/tmx.h"

#include "base/random.h"

#define SIDE 24
#define CELL 32
#define PIXELS (SIDE * CELL)
#define BLUR 3 /* pixels round a centre that must agree, for it not to lie on an outline */
#define TILE ((Size){70, 50})
#define SHAPE ((Rect){6, 4, 44, 30})

/* Magenta is made transparent. */
static void write_picture(void) {
    Text text = {0};
    text_format(&text, "P3 %d %d 255\n", TILE.w, TILE.h);
    for (int32_t i = 0; i < TILE.w * TILE.h; i++) {
        bool is_inside = rect_contains(SHAPE, (Point){i % TILE.w, i / TILE.w});
        text_append(&text, is_inside ? "255 0 0\n" : "255 0 255\n");
    }
    scratch_write("tile.ppm", text.bytes);
    text_free(&text);
}

static uint32_t flipped_gid(Rng *rng, int32_t flip_bits) {
    return 1 | (uint32_t)rng_below(rng, 1 << flip_bits) << (32 - flip_bits);
}

static void append_layer(Text *text, Rng *rng) {
    text_format(text, "<layer width='%d' height='%d'><data>", SIDE, SIDE);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        text_format(text, "<tile gid='%u'/>", rng_below(rng, 30) == 0 ? flipped_gid(rng, 3) : 2);
    }
    text_append(text, "</data></layer>");
}

static void append_object(Text *text, Rng *rng, bool has_size) {
    text_format(text, "<object gid='%u'", flipped_gid(rng, 2));
    text_format(text, " x='%d'", rng_below(rng, PIXELS));
    text_format(text, " y='%d'", rng_below(rng, PIXELS));
    text_format(text, " rotation='%d'", rng_below(rng, 360));
    if (has_size) {
        text_format(text, " width='%d'", CELL + rng_below(rng, 5 * CELL));
        text_format(text, " height='%d'", CELL + rng_below(rng, 5 * CELL));
    }
    text_append(text, "/>");
}

/* Gid 1 is the tile, and gid 2 a floor that Tiled draws as nothing. */
static void write_map(const char *alignment, Rng *rng) {
    Text text = {0};
    text_format(
        &text,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' tileheight='%d'>"
        "<tileset firstgid='1' tilewidth='%d' tileheight='%d' objectalignment='%s'>"
        "<tileoffset x='-9' y='13'/><image source='tile.ppm' trans='ff00ff'/><tile id='0'>"
        "<objectgroup><object x='%d' y='%d' width='%d' height='%d'/></objectgroup></tile>"
        "</tileset><tileset firstgid='2' tilewidth='1' tileheight='1'>"
        "<image source='clear.ppm' trans='ff00ff'/></tileset>",
        SIDE, SIDE, CELL, CELL, TILE.w, TILE.h, alignment, SHAPE.x, SHAPE.y, SHAPE.w, SHAPE.h);
    append_layer(&text, rng);
    text_append(&text, "<objectgroup>");
    for (int32_t i = 0; i < 12; i++) {
        append_object(&text, rng, i % 3 > 0);
    }
    text_append(&text, "</objectgroup></map>");
    scratch_write("a.tmx", text.bytes);
    text_free(&text);
}

static int32_t count_red(const uint8_t *pixels, Point cell) {
    Rect near = rect_around((Point){cell.x * CELL + CELL / 2, cell.y * CELL + CELL / 2}, BLUR);
    int32_t count = 0;
    for (int32_t i = 0; i < near.w * near.h; i++) {
        size_t at = (size_t)(near.y + i / near.w) * (size_t)PIXELS + (size_t)(near.x + i % near.w);
        count += memcmp(pixels + 3 * at, "\xff\0\0", 3) == 0;
    }
    return count;
}

/* Returns how many walls were compared. */
static int32_t compare_with_picture(const char *rows, const Text *picture) {
    const char *header = format_kept("P6\n%d %d\n255\n", PIXELS, PIXELS);
    assert_memory_equal(picture->bytes, header, strlen(header));
    int32_t walls = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        Point cell = {i % SIDE, i / SIDE};
        int32_t red = count_red((const uint8_t *)picture->bytes + strlen(header), cell);
        if (red == 0 || red == (2 * BLUR + 1) * (2 * BLUR + 1)) {
            assert_int_equal(rows[cell.y * (SIDE + 1) + cell.x] == '#', red > 0);
            walls += red > 0;
        }
    }
    return walls;
}

TEST(the_shapes_of_tiles_lie_where_tiled_draws_them) {
    static const char *const alignments[] = {"unspecified", "topleft",    "top",   "topright",
                                             "left",        "center",     "right", "bottomleft",
                                             "bottom",      "bottomright"};
    require_expat();
    require_program("tmxrasterizer");
    write_picture();
    scratch_write("clear.ppm", "P3 1 1 255\n255 0 255\n");
    Rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(alignments); i++) {
        write_map(alignments[i], &rng);
        Outcome outcome = shell("QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=. tmxrasterizer "
                                "--no-smoothing a.tmx a.ppm && obx render a.tmx");
        assert_int_equal(outcome.status, 0);
        Text picture = {0};
        assert_true(file_read(scratch_path("a.ppm"), 4 << 20, &picture, &(Error){0}));
        assert_true(compare_with_picture(outcome.out, &picture) > 10);
        text_free(&picture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shapes_of_tiles_lie_where_tiled_draws_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
