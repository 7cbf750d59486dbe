/* obx convert and obx render. */
#include "support/script.h"

#include "config.h"
#include "format/picture.h"

TEST(an_obx_comes_back_from_either_kind_unchanged) {
    const char *map = source_path("maps/skerries.obx");
    assert_int_equal(
        shell("obx convert '%s' a.tmj && obx convert a.tmj w --chunk 7x5 && obx check --strict "
              "a.tmj w && "
              "obx convert w b.json && obx convert b.json b.obx && obx convert w c.obx",
              map)
            .status,
        0);
    assert_string_equal(read_whole(scratch_path("b.obx")), read_whole(map));
    assert_string_equal(read_whole(scratch_path("c.obx")), read_whole(map));
    assert_int_equal(shell("obx gen --size 1100x1000 -o l.obx && obx convert l.obx l.tmj && obx "
                           "convert l.tmj m.obx && cmp l.obx m.obx")
                         .status,
                     0);
}

TEST(a_json_map_gains_the_walls_that_it_needs) {
    scratch_write(
        "open.json",
        "{\"mapWidth\":3,\"mapHeight\":1,\"layers\":[{\"name\":\"start\",\"data\":[1,1,0]}]}");
    assert_string_equal(shell("obx convert open.json open.obx && cat open.obx").out,
                        "1111\n1S01\n1111\n");
}

TEST(only_force_overwrites_and_it_leaves_no_stale_chunk) {
    scratch_write("kept.obx", "mine");
    assert_int_equal(shell("obx convert keep kept.obx").status, 2);
    assert_string_equal(read_whole(scratch_path("kept.obx")), "mine");
    assert_string_equal(shell("obx convert keep k --chunk 9x9 && touch k/notes && obx convert "
                              "hermitage k --force && ls -A k")
                            .out,
                        "0_0.obx\nnotes\nworld.json\n");
}

TEST(tiled_opens_what_is_written) {
    require_program("tiled");
    assert_int_equal(shell("obx convert keep t.tmj && QT_QPA_PLATFORM=offscreen tiled --export-map "
                           "json t.tmj again.json && "
                           "obx convert again.json again.obx && cmp again.obx '%s'",
                           source_path("maps/keep.obx"))
                         .status,
                     0);
}

TEST(render_prints_four_glyphs) {
    scratch_write("r.obx", " 1111\n 1S01\n 1111\n1\n");
    assert_string_equal(shell("obx render r.obx").out, " ####\n #S.#\n ####\n#\n");
    assert_string_equal(shell("obx render harbour | tr -d '#. \\n'").out, "S");
}

TEST(the_picture_of_an_invalid_map_marks_faults_and_pockets) {
    if (!HAVE_PNG) {
        skip();
    }
    scratch_write("bad.obx", "1111111\n1S01010\n11111x1\n");
    assert_int_equal(shell("obx render bad.obx --png bad.png").status, 1);
    Picture picture = picture_read(scratch_path("bad.png"));
    int32_t scale = picture.size.w / 7;
    const Pixel *middle = picture.pixels + scale * picture.size.w;
    assert_int_equal(picture.size.h, 3 * scale);
    assert_memory_equal(&middle[6 * scale], &middle[scale * picture.size.w + 5 * scale],
                        sizeof(Pixel));
    for (int32_t x = 0; x <= 2; x++) {
        assert_memory_not_equal(&middle[x * scale], &middle[4 * scale], sizeof(Pixel));
        assert_memory_not_equal(&middle[x * scale], &middle[6 * scale], sizeof(Pixel));
    }
    free(picture.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_obx_comes_back_from_either_kind_unchanged),
        cmocka_unit_test(a_json_map_gains_the_walls_that_it_needs),
        cmocka_unit_test(only_force_overwrites_and_it_leaves_no_stale_chunk),
        cmocka_unit_test(tiled_opens_what_is_written),
        cmocka_unit_test(render_prints_four_glyphs),
        cmocka_unit_test(the_picture_of_an_invalid_map_marks_faults_and_pockets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
