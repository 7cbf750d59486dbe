/* Every theme at every depth of colour, by number. */
#include "support/script.h"

#include "session/registry.h"
#include "session/things.h"
#include "view/tile.h"

#define BLACK 16
#define WHITE 231
#define PLAIN_BLUE 4

static const int32_t depths[] = {TRUE_COLOURS, 256, 16, 8};

static void for_each_palette(void (*check)(const Palette *palette)) {
    for (Theme theme = 0; theme < THEME_MONO; theme++) {
        for (size_t i = 0; i < COUNT_OF(depths); i++) {
            check(&(Palette){theme, depths[i], true});
        }
    }
}

/* The dark themes are used where the background is unknown, so they must do on a light one too. */
static void assert_legible(const Palette *palette, ScreenCell cell, int32_t least) {
    Paint paint = palette_paint(palette, cell);
    for (int32_t is_light = palette->theme == THEME_LIGHT; is_light <= 1; is_light++) {
        Colour ink = paint.foreground;
        Colour paper = paint.background;
        ink = ink != COLOUR_DEFAULT ? ink : is_light ? BLACK : WHITE;
        paper = paper != COLOUR_DEFAULT ? paper : is_light ? WHITE : BLACK;
        ink = paint.dim ? colour_mix(paper, ink, 60) : ink;
        if (colour_contrast(ink, paper) < least) {
            fail_msg("%s, %d colours: '%c' in ink %d on paper %d, wash %d, light %d has %d tenths",
                     theme_name(palette->theme), palette->colours, cell.ascii, cell.ink, cell.paper,
                     cell.wash, cell.light, colour_contrast(ink, paper));
        }
    }
    assert_false(paint.foreground == PLAIN_BLUE && palette->theme != THEME_LIGHT);
    assert_true(palette->colours == TRUE_COLOURS ||
                (paint.foreground < palette->colours && paint.background < palette->colours));
}

TEST(contrast_is_that_of_wcag) {
    assert_int_equal(colour_contrast(RGB(0x000000), RGB(0xffffff)), 210);
    assert_int_equal(colour_contrast(RGB(0xffffff), RGB(0x767676)), 45);
    assert_int_equal(colour_contrast(PLAIN_BLUE, BLACK), 22);
    assert_int_equal(colour_nearest_of_256(RGB(0xff8700)), 208);
}

static void check_inks(const Palette *palette) {
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        bool is_picture = ink == INK_PICTURE || ink == INK_PICTURE_WALL;
        ScreenCell cell = screen_letter('a', ink);
        cell.rgb = is_picture ? 0x2030c0 : 0;
        assert_legible(palette, cell, is_picture ? 14 : 30);
    }
    assert_legible(palette, screen_letter('a', INK_TEXT), 70);
    assert_legible(palette, look_of_player(), 70);
}

TEST(every_ink_can_be_read_on_any_terminal) {
    for_each_palette(check_inks);
}

static GroundLooks looks_in(int32_t biome) {
    SessionSetup setup = {.rules = registry_find(2), .mode = MODE_ARENA};
    Session *session = session_new(&setup, NULL, 0, &(Error){0});
    GroundLooks looks;
    look_prepare(&looks, session);
    looks.stone = things_lore(setup.rules, THING_BIOME, biome)->hue;
    session_free(session);
    return looks;
}

static ScreenCell tile_in(const GroundLooks *looks, int32_t ground, int32_t light, Shine shine) {
    return tile_look(looks, (Point){0, 0}, (KnownCell){(uint8_t)ground, 0, (uint8_t)light, shine})
        .middle;
}

/* A plain terminal's red is the dimmest colour in use, at 3.6. */
static void check_things_on(const Palette *palette, ScreenCell tile) {
    int32_t least = palette->colours >= 256 ? 45 : 30;
    for (Wash wash = 0; wash < WASH_COUNT; wash++) {
        tile.wash = (uint8_t)wash;
        look_lay(&tile, look_of_player());
        assert_legible(palette, tile, least);
        for (Hue hue = HUE_PLAIN; wash <= WASH_DANGER && hue < HUE_COUNT; hue++) {
            look_lay(&tile, screen_letter('m', wash ? INK_HUNTING : INK_ITEM));
            tile.hue = (uint8_t)hue;
            assert_legible(palette, tile, least);
        }
    }
}

static void check_tiles(const Palette *palette) {
    const RuleSet *rules = registry_find(2);
    for (int32_t biome = 1; biome <= rules->thing_counts[THING_BIOME]; biome++) {
        GroundLooks looks = looks_in(biome);
        for (int32_t ground = GROUND_FLOOR; ground <= rules->thing_counts[THING_GROUND]; ground++) {
            for (int32_t light = 0; light <= LIGHT_BRIGHTEST; light++) {
                Shine shine = (Shine)(light ? (biome + ground + light) % (SHINE_FIRE + 1) : 0);
                ScreenCell tile = tile_in(&looks, ground, light, shine);
                if (ground != GROUND_FLOOR) {
                    assert_legible(palette, tile, 30);
                }
                if (light > 0 && (ground == GROUND_FLOOR || biome == 1)) {
                    check_things_on(palette, tile);
                }
            }
        }
    }
}

TEST(whatever_is_on_the_map_can_be_read_in_any_light) {
    for_each_palette(check_tiles);
}

static Colour paper_of(int32_t colours, ScreenCell cell) {
    return palette_paint(&(Palette){THEME_DARK, colours, true}, cell).background;
}

static int32_t warmth(Colour colour) {
    return colour_channel(colour, 0) - colour_channel(colour, 2);
}

TEST(candlelight_is_warm_and_falls_off_in_bands_and_memory_is_cool) {
    for (int32_t biome = 1; biome <= registry_find(2)->thing_counts[THING_BIOME]; biome++) {
        GroundLooks looks = looks_in(biome);
        for (int32_t i = 0; i < 2 * 2; i++) {
            int32_t ground = i % 2 ? GROUND_WALL : GROUND_FLOOR;
            Colour last = paper_of(depths[i / 2], tile_in(&looks, ground, 0, SHINE_NONE));
            assert_true(warmth(last) < (depths[i / 2] == 256));
            for (int32_t light = 1; light <= LIGHT_BRIGHTEST; light++) {
                Colour next = paper_of(depths[i / 2], tile_in(&looks, ground, light, SHINE_CANDLE));
                assert_int_not_equal(next, last);
                assert_true(colour_contrast(next, BLACK) >= colour_contrast(last, BLACK));
                last = next;
            }
            assert_true(warmth(last) > 30);
            assert_true(warmth(paper_of(depths[i / 2], tile_in(&looks, ground, 3, SHINE_FIRE))) >
                        warmth(paper_of(depths[i / 2], tile_in(&looks, ground, 3, SHINE_CANDLE))));
        }
    }
}

TEST(each_biome_has_walls_of_its_own) {
    int32_t count = registry_find(2)->thing_counts[THING_BIOME];
    for (int32_t first = 1; first <= count; first++) {
        for (int32_t second = first + 1; second <= count; second++) {
            GroundLooks a = looks_in(first);
            GroundLooks b = looks_in(second);
            for (size_t i = 0; i < 2; i++) {
                assert_int_not_equal(
                    paper_of(depths[i], tile_in(&a, GROUND_WALL, 3, SHINE_CANDLE)),
                    paper_of(depths[i], tile_in(&b, GROUND_WALL, 3, SHINE_CANDLE)));
            }
        }
    }
}

/* Phases of one monster share its name and its glyph. */
TEST(no_two_things_differ_by_colour_alone) {
    const RuleSet *rules = registry_find(2);
    Thing things[256];
    size_t count = 0;
    for (ThingKind kind = THING_GROUND; kind <= THING_ITEM; kind++) {
        for (int32_t id = kind == THING_GROUND ? GROUND_WALL : 1; id <= rules->thing_counts[kind];
             id++) {
            assert_true(count < COUNT_OF(things));
            things[count++] = (Thing){kind, id};
        }
    }
    for (size_t i = 0; i < count; i++) {
        const char *name = rules->lore(things[i])->name;
        ScreenCell a = look_of_thing(rules, things[i], INK_TEXT);
        assert_int_equal(text_character_width(a.glyph), 1);
        assert_int_not_equal(a.ascii, look_of_mark(false).ascii);
        for (size_t j = 0; j < i; j++) {
            ScreenCell b = look_of_thing(rules, things[j], INK_TEXT);
            if ((a.glyph == b.glyph || a.ascii == b.ascii) &&
                strcmp(name, rules->lore(things[j])->name) != 0) {
                fail_msg("%s looks like %s", name, rules->lore(things[j])->name);
            }
        }
    }
}

TEST(mono_and_none_use_no_colour) {
    GroundLooks looks = looks_in(1);
    const Palette palettes[] = {{THEME_MONO, TRUE_COLOURS, true}, {THEME_DARK, 0, true}};
    for (int32_t i = 0; i < 2 * INK_COUNT * WASH_COUNT; i++) {
        ScreenCell cell = tile_in(&looks, GROUND_FLOOR, 2, SHINE_FIRE);
        cell.ink = (uint8_t)(i / 2 % INK_COUNT);
        cell.wash = (uint8_t)(i / 2 / INK_COUNT);
        Paint paint = palette_paint(&palettes[i % 2], cell);
        assert_true(paint.foreground == COLOUR_DEFAULT && paint.background == COLOUR_DEFAULT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contrast_is_that_of_wcag),
        cmocka_unit_test(every_ink_can_be_read_on_any_terminal),
        cmocka_unit_test(whatever_is_on_the_map_can_be_read_in_any_light),
        cmocka_unit_test(candlelight_is_warm_and_falls_off_in_bands_and_memory_is_cool),
        cmocka_unit_test(each_biome_has_walls_of_its_own),
        cmocka_unit_test(no_two_things_differ_by_colour_alone),
        cmocka_unit_test(mono_and_none_use_no_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
