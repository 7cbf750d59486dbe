/* What the readers make of files that are not quite, or not at all, the maps they expect. */
#include "support/support.h"

#include "config.h"
#include "format/map_file.h"
#include "format/tilemap/pictures.h"
#include "format/tilemap/tileset.h"

TEST(another_kind_of_file_gets_one_error_that_says_what_it_is) {
    static const char *const cases[][3] = {
        {"a.png", "\x89PNG\r\n\x1a\n", "a PNG picture"},
        {"png.obx", "\x89PNG\r\n\x1a\n", "a PNG picture"},
        {"a.replay", "descend\n", "a script"},
        {"script.obx", UTF8_BOM "# a test\r\n\r\nSEED 7\r\nmove e\r\n", "a script"},
        {"a.world", "{\n \"maps\": [{\"fileName\": \"a.tmx\"}]}", "a Tiled world"},
        {"a.tsj", "{ \"columns\":1}", "a tileset"},
        {"a.tsx", "<?xml version=\"1.0\"?>\n<tileset name=\"a\"/>", "a tileset"},
        {"tiled.obx", "{\"layers\":[]}", "a JSON tile map"},
        {"README", "Some words about the maps\n", "some other text"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(cases[i][0], cases[i][1]);
        Outcome outcome = shell("obx check %s", cases[i][0]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.out, format_kept("this seems to be %s", cases[i][2]));
        assert_contains(outcome.out, ": 1 error,");
        assert_contains(shell("obx render %s", cases[i][0]).err, cases[i][2]);
    }
}

TEST(a_faulty_map_is_not_taken_for_something_else) {
    scratch_write("title.obx", "map one\n111\n1S1\n111\n");
    assert_contains(shell("obx check title.obx").out, "'m' is not a map character");
}

TEST(a_folder_warns_of_json_that_may_be_a_broken_map) {
    scratch_write("d/good.obx", "111\n1S1\n111\n");
    scratch_write("d/package.json", "{\"name\":\"mine\",\"layers\":2}");
    scratch_write("d/tsconfig.json", "{\n // a comment\n \"strict\": true }");
    assert_string_equal(shell("obx check --strict d").out, "1 map checked: no faults\n");
    static const char *const broken[] = {"{\"height\":2,\"layers\":[{\"data\":[1,", "{\"hei", ""};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        scratch_write("d/cut.json", broken[i]);
        Outcome outcome = shell("obx check --strict d");
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.out, "d/cut.json:1:1: warning: this may be a map");
        assert_contains(outcome.out, "[not-read]");
        assert_int_equal(shell("obx check d").status, 0);
    }
    assert_int_equal(shell("rm d/good.obx; obx check d").status, 2);
}

static Outcome render_with_id(const char *id) {
    scratch_write(
        "id.tmj",
        format_kept("{\"width\":3,\"height\":1,\"layers\":[{\"data\":[1,1,2]},{\"objects\":"
                    "[{\"gid\":3.0,\"x\":0,\"y\":1,\"width\":1,\"height\":1}]}],"
                    "\"tilesets\":[{\"firstgid\":1,\"tiles\":[{\"id\":2,\"type\":\"start\"},"
                    "{\"id\":%s,\"properties\":{\"solid\":true}}]}]}",
                    id));
    return shell("obx render id.tmj && obx check id.tmj >&2");
}

TEST(a_whole_number_may_be_written_with_a_point) {
    assert_string_equal(render_with_id("1").out, "S.#\n");
    assert_string_equal(render_with_id("1.0").out, "S.#\n");
    assert_string_equal(render_with_id("\"1\"").out, "S.#\n");
    Outcome outcome = render_with_id("1.5");
    assert_string_equal(outcome.out, "S..\n");
    assert_contains(outcome.err, "the id of tiles[1] is not a whole number");
    scratch_write("w/0_0.obx", "111\n1S1\n111\n");
    scratch_write("w/world.json", "{\"chunk\":[3.0,3.0]}");
    assert_int_equal(shell("obx check w").status, 0);
}

TEST(a_tileset_that_is_named_twice_is_read_once) {
    scratch_write("set.tsj", "{\"tiles\":[]}");
    json_t *map = json_pack("{s[{siss}{siss}]}", "tilesets", "firstgid", 1, "source", "set.tsj",
                            "firstgid", 9, "source", "./set.tsj");
    Document document = {.path = scratch_path("m.tmj"), .report = report_new("m.tmj", 0)};
    assert_true(tilesets_read(&document, map));
    assert_ptr_equal(document.tilesets[0].json, document.tilesets[1].json);
    assert_int_equal(document.tilesets[1].first_gid, 9);
    tilesets_free(&document);
    text_free(&document.where);
    report_free(document.report);
    json_decref(map);
}

TEST(a_picture_that_is_named_twice_is_decoded_once) {
    if (!HAVE_PNG) {
        skip();
    }
    shell("obx render hermitage --png p.png; ln -s p.png q.png");
    Pictures pictures = {0};
    int32_t number = pictures_find(&pictures, scratch_path("p.png"));
    Look first = pictures_mean(&pictures, number, NULL, NO_TRANSPARENT_COLOUR);
    assert_int_equal(first.cover, UINT8_MAX);
    shell(": > p.png");
    assert_int_equal(pictures_find(&pictures, scratch_path("q.png")), number);
    assert_int_equal(pictures_mean(&pictures, number, NULL, NO_TRANSPARENT_COLOUR).rgb, first.rgb);
    assert_int_equal(pictures.pixels_held, 0);
    pictures_free(&pictures);
}

TEST(a_map_owns_its_placements) {
    Map *map = map_file_load(source_path("maps/hermitage.obx"), &(MapOptions){0}, &(Error){0});
    assert_int_equal(map->placements.count, 0);
    char words[] = "sign\0Keep out";
    placements_add(&map->placements, (Placement){words, {2, 3}, words + 5, true, 7, 1});
    placements_add(&map->placements, (Placement){.name = "rat"});
    memset(words, 0, sizeof words);
    assert_string_equal(map->placements.items[0].name, "sign");
    assert_string_equal(map->placements.items[0].argument, "Keep out");
    assert_null(map->placements.items[1].argument);
    map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_kind_of_file_gets_one_error_that_says_what_it_is),
        cmocka_unit_test(a_faulty_map_is_not_taken_for_something_else),
        cmocka_unit_test(a_folder_warns_of_json_that_may_be_a_broken_map),
        cmocka_unit_test(a_whole_number_may_be_written_with_a_point),
        cmocka_unit_test(a_tileset_that_is_named_twice_is_read_once),
        cmocka_unit_test(a_picture_that_is_named_twice_is_decoded_once),
        cmocka_unit_test(a_map_owns_its_placements),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
