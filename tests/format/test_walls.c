/* What makes the walls and the start of a Tiled map, by the reading of today. */
#include "format/tmx.h"

#include <math.h>

#define ROW ((Size){4, 1})
#define SQUARE ((Size){5, 5})
#define SECOND_CELL "x='10' width='10' height='10'"
#define TRUE_PROPERTY(name)                                                                        \
    "<properties><property name='" name "' type='bool' value='true'/></properties>"

static const char *tile_layer(const char *attributes, const char *gids) {
    return format_kept("<layer %s><data encoding='csv'>%s</data></layer>", attributes, gids);
}

static const char *solid(const char *objects) {
    return walls_of_tmx(SQUARE, format_kept("<objectgroup name='solid'>%s</objectgroup>", objects));
}

TEST(solid_words_mark_layers_and_objects_unless_negated) {
    static const struct {
        const char *attributes;
        bool is_solid;
    } cases[] = {{"name='Obstacles'", true},     {"class='boxCollider'", true},
                 {"name='Walls'", true},         {"name='notes solid'", true},
                 {"name='no_collision'", false}, {"name='NonSolid'", false},
                 {"name='not walls'", false},    {"name='solidarity'", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *attributes = cases[i].attributes;
        const char *ways[] = {
            tile_layer(attributes, "0,1,0,0"),
            format_kept("<group %s>%s</group>", attributes, tile_layer("visible='0'", "0,1,0,0")),
            format_kept("<objectgroup %s><object " SECOND_CELL "/></objectgroup>", attributes),
            format_kept("<objectgroup><object %s " SECOND_CELL "/></objectgroup>", attributes)};
        for (size_t way = 0; way < COUNT_OF(ways); way++) {
            assert_string_equal(walls_of_tmx(ROW, ways[way]),
                                cases[i].is_solid ? ".#..\n" : "....\n");
        }
    }
}

TEST(a_layer_of_walls_yields_only_to_the_marks_of_the_first_release) {
    const char *walls = tile_layer("name='walls'", "1,0,0,0");
    assert_string_equal(
        walls_of_tmx(ROW, format_kept("%s%s", walls, tile_layer("name='obstacles'", "0,1,0,0"))),
        "##..\n");
    assert_string_equal(
        walls_of_tmx(ROW, format_kept("%s%s", walls, tile_layer("name='collision'", "0,1,0,0"))),
        ".#..\n");
}

TEST(properties_mark_tiles_and_an_object_may_take_that_back) {
    const char *tileset = "<tileset firstgid='2' tilewidth='10' tileheight='10'><tile "
                          "id='0'><properties><property name='body' type='class'>" TRUE_PROPERTY(
                              "isSolid") "</property></properties></tile><tile "
                                         "id='1'>" TRUE_PROPERTY("isNotSolid") "</tile>"
                                                                               "<tile id='2' "
                                                                               "type='wall'/></"
                                                                               "tileset>";
    assert_string_equal(walls_of_tmx(ROW, format_kept("%s%s", tileset, tile_layer("", "2,3,4,0"))),
                        "#...\n");
    assert_string_equal(
        walls_of_tmx(
            ROW,
            format_kept(
                "%s<objectgroup><object gid='2' y='10'/><object gid='4' x='30' y='10'/>"
                "<object gid='2' x='10' y='10'><properties><property name='solid' value='false'/>"
                "</properties></object></objectgroup>",
                tileset)),
        "#..#\n");
}

TEST(shapes_cover_the_centres_inside_them) {
    assert_string_equal(solid("<object width='50' height='50'><ellipse/></object>"),
                        ".###.\n#####\n#####\n#####\n.###.\n");
    assert_string_equal(solid("<object x='20' y='10' width='30' height='10' rotation='90'/>"),
                        ".....\n.#...\n.#...\n.#...\n.....\n");
    assert_string_equal(
        solid("<object><polygon points='0,0 30,0 30,30 20,30 20,10 10,10 10,30 0,30'/></object>"),
        "###..\n#.#..\n#.#..\n.....\n.....\n");
    assert_string_equal(solid("<object><polyline points='0,0 31,0 0,31 0,0'/></object>"),
                        "###..\n##...\n#....\n.....\n.....\n");
    assert_string_equal(solid("<object y='1' width='50' height='38'><capsule/></object>"),
                        ".###.\n#####\n#####\n.###.\n.....\n");
    assert_string_equal(solid("<object><polyline points='0,0 31,0 0,31'/></object><object "
                              "width='50' height='50'><text>hi</text></object>"),
                        ".....\n.....\n.....\n.....\n.....\n");
}

TEST(turned_shapes_agree_with_asking_each_centre) {
    Rng rng = {1};
    for (int32_t round = 0; round < 40; round++) {
        bool is_ellipse = round % 2;
        Rect box = {rng_below(&rng, 200), rng_below(&rng, 200), 1 + rng_below(&rng, 150),
                    1 + rng_below(&rng, 90)};
        double degrees = rng_below(&rng, 360) + 0.37;
        const char *rows = walls_of_tmx(
            (Size){20, 20},
            format_kept("<objectgroup><object type='wall' x='%d' y='%d' width='%d' height='%d' "
                        "rotation='%f'>%s</object></objectgroup>",
                        box.x, box.y, box.w, box.h, degrees, is_ellipse ? "<ellipse/>" : ""));
        double angle = degrees * M_PI / 180;
        for (Point p = {0, 0}; p.y < 20; p.y++) {
            for (p.x = 0; p.x < 20; p.x++) {
                double x = p.x * 10 + 5 - box.x;
                double y = p.y * 10 + 5 - box.y;
                double across = 2 * (x * cos(angle) + y * sin(angle)) / box.w - 1;
                double down = 2 * (y * cos(angle) - x * sin(angle)) / box.h - 1;
                double distance = is_ellipse ? hypot(across, down) : fmax(fabs(across), fabs(down));
                assert_true(fabs(distance - 1) < 1e-6 ||
                            (rows[p.y * 21 + p.x] == '#') == (distance < 1));
            }
        }
    }
}

/* Gid 2 is 2 cells wide and 3 high, and only its top left cell is solid. */
static const char *tall_tileset(const char *attributes, const char *children) {
    return format_kept(
        "<tileset firstgid='2' tilewidth='20' tileheight='30' %s>%s<tile id='0'><objectgroup>"
        "<object width='10' height='10'/></objectgroup></tile></tileset>",
        attributes, children);
}

static void assert_only_wall(const char *rest, Point expected) {
    const char *rows = walls_of_tmx(SQUARE, rest);
    assert_non_null(strchr(rows, '#'));
    assert_ptr_equal(strchr(rows, '#'), strrchr(rows, '#'));
    assert_int_equal(strchr(rows, '#') - rows, expected.y * (SQUARE.w + 1) + expected.x);
}

static const char *tall_tile_at_1_3(uint32_t flips) {
    return tile_layer(
        "", format_kept("0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,%u,0,0,0, 0,0,0,0,0", flips << 29 | 2));
}

TEST(the_shapes_of_a_tile_are_flipped_and_offset_with_it) {
    static const Point by_flips[] = {{1, 1}, {1, 2}, {1, 3}, {1, 3},
                                     {2, 1}, {3, 2}, {2, 3}, {3, 3}};
    for (uint32_t flips = 0; flips < COUNT_OF(by_flips); flips++) {
        assert_only_wall(format_kept("%s%s", tall_tileset("", ""), tall_tile_at_1_3(flips)),
                         by_flips[flips]);
    }
    assert_only_wall(
        format_kept("%s%s", tall_tileset("", "<tileoffset x='20' y='-10'/>"), tall_tile_at_1_3(0)),
        (Point){3, 0});
}

TEST(a_tile_object_brings_its_shapes_aligned_and_scaled) {
    const char *unsized = "<objectgroup name='solid'><object gid='2' x='30' y='40'/></objectgroup>";
    assert_only_wall(format_kept("%s%s", tall_tileset("", ""), unsized), (Point){3, 1});
    assert_only_wall(format_kept("%s%s", tall_tileset("objectalignment='topright'", ""), unsized),
                     (Point){1, 4});
    assert_string_equal(
        walls_of_tmx(SQUARE, format_kept("%s<objectgroup><object gid='2147483650' y='30' "
                                         "width='40' height='30'/></objectgroup>",
                                         tall_tileset("", ""))),
        "..##.\n.....\n.....\n.....\n.....\n");
}

TEST(offsets_add_up_and_a_tile_layer_moves_by_whole_cells) {
    assert_string_equal(
        walls_of_tmx(ROW, format_kept("<group offsetx='9'>%s</group>",
                                      tile_layer("name='solid' offsetx='7'", "1,0,0,1"))),
        "..#.\n");
    assert_string_equal(
        walls_of_tmx(
            ROW, "<group offsetx='10' name='solid'><objectgroup offsetx='10'><object " SECOND_CELL
                 "/></objectgroup></group>"),
        "...#\n");
}

TEST(a_template_counts_from_its_own_tileset_and_can_be_overridden) {
    scratch_write("t/rock.tsx",
                  "<tileset tilewidth='10' tileheight='10'><tile id='1'>" TRUE_PROPERTY(
                      "solid") "</tile></tileset>");
    scratch_write(
        "t/rock.tx",
        "<template><tileset firstgid='1' source='rock.tsx'/><object gid='2'/></template>");
    scratch_write("t/gate.tj", "{\"object\":{\"width\":10,\"height\":10,\"properties\":[{\"name\":"
                               "\"blocking\",\"value\":true}]}}");
    assert_string_equal(
        walls_of_tmx((Size){6, 1},
                     "<objectgroup><object template='t\\rock.tx' y='10'/><object "
                     "template='t/gate.tj' x='20' width='20'/>"
                     "<object template='t/gate.tj' x='50'><properties><property name='blocking' "
                     "value='false'/></properties></object></objectgroup>"),
        "#.##..\n");
    write_tmx(ROW, "<objectgroup><object template='gone.tx'/></objectgroup>");
    Outcome outcome = shell("obx check a.tmx");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "a.tmx:3:14: warning: cannot read gone.tx");
}

TEST(a_tiles_shape_may_come_from_a_template_beside_its_tileset) {
    scratch_write("t/block.tx", "<template><object width='10' height='10'/></template>");
    scratch_write("t/blocks.tsx",
                  "<tileset tilewidth='10' tileheight='10'><tile id='0'><objectgroup>"
                  "<object template='block.tx'/></objectgroup></tile></tileset>");
    assert_string_equal(
        walls_of_tmx(ROW, format_kept("<tileset firstgid='2' source='t/blocks.tsx'/>%s"
                                      "<objectgroup><object gid='2' x='30' y='10'/></objectgroup>",
                                      tile_layer("", "0,2,0,0"))),
        ".#.#\n");
}

TEST(a_property_may_have_its_value_as_text) {
    const char *layer = "<layer><properties><property name='note'>not </property>"
                        "<property name='solid'>true</property></properties>"
                        "<data encoding='csv'>0,1,0,0</data></layer>";
    assert_string_equal(walls_of_tmx(ROW, layer), ".#..\n");
}

TEST(a_map_with_no_floor_is_told_why) {
    write_tmx(ROW, tile_layer("name='walls'", "1,1,1,1"));
    assert_contains(shell("obx check a.tmx").out, "every tile is wall");
    scratch_write("a.tmx", "<map width='2' height='2'><imagelayer/></map>");
    assert_contains(shell("obx check a.tmx").out, "no tile layer has any");
}

TEST(a_marked_shape_that_covers_no_centre_is_thin) {
    write_tmx(ROW, "<objectgroup name='walls'>\n<object id='7' x='8' width='4' "
                   "height='10'/>\n<object " SECOND_CELL "/>"
                   "<object y='-1' width='40' height='1'/><object name='start' x='35' "
                   "y='5'><point/></object></objectgroup>");
    assert_string_equal(shell("obx check --format short a.tmx").out,
                        "a.tmx:4:1: warning: object 7 of layer 'walls' covers the centre of no "
                        "cell, so it makes no wall [thin-shape]\n");
}

TEST(solid_layer_may_name_an_object_layer_and_overrides_the_rest) {
    write_tmx(ROW,
              format_kept("%s<objectgroup name='Trees'><object " SECOND_CELL "/></objectgroup>",
                          tile_layer("name='solid'", "1,0,0,0")));
    assert_string_equal(shell("obx render --solid-layer trees a.tmx").out, ".#.S\n");
}

static const char *start_among(const char *first_layer, const char *first, const char *second) {
    return render_tmx(ROW,
                      format_kept("<objectgroup name='%s'><object name='%s' x='5'/></objectgroup>"
                                  "<objectgroup><object name='%s' x='15'/></objectgroup>",
                                  first_layer, first, second));
}

TEST(the_start_is_the_players_and_never_an_enemys) {
    assert_string_equal(start_among("", "Hero", "spawner"), "S...\n");
    assert_string_equal(start_among("", "spawn", "Player"), ".S..\n");
    assert_string_equal(start_among("", "player house", "PlayerStart"), ".S..\n");
    assert_string_equal(start_among("", "mob_spawner", "start"), ".S..\n");
    assert_string_equal(start_among("Enemies", "spawn", "start"), ".S..\n");
    assert_string_equal(start_among("Items", "player", "start"), "S...\n");
    write_tmx(ROW, "<objectgroup name='solid'><object name='hero' " SECOND_CELL "/></objectgroup>");
    assert_contains(shell("obx check a.tmx").out,
                    "a.tmx:3:27: warning: object 'hero' of layer 'solid', at 1,0, is named as the "
                    "start but lies on a wall");
}

TEST(explain_says_what_made_the_walls_and_the_start) {
    write_tmx(
        SQUARE,
        format_kept(
            "%s\n%s\n<group name='Blockers'>\n<objectgroup name='b'><object " SECOND_CELL
            "/></objectgroup></group>\n"
            "<objectgroup name='c'>\n<object id='1' x='20' width='20' height='10'>" TRUE_PROPERTY(
                "solid") "</object>\n"
                         "<object id='2' name='spawn' x='15'/>\n<object id='3' name='start' "
                         "x='45'/></objectgroup>",
            tall_tileset("name='trees'", "\n"), tall_tile_at_1_3(0)));
    Outcome outcome = shell("obx check --strict --explain a.tmx");
    assert_int_equal(outcome.status, 0);
    static const char *const notes[] = {
        "a.tmx:2:1: note: tile layer 'ground' is not marked as solid",
        "a.tmx:4:1: note: tile 0 of tileset 'trees' makes 1 cell wall, by its collision shapes",
        "a.tmx:7:1: note: object layer 'b' makes 1 cell wall with 1 object, by the name 'Blockers' "
        "of its group",
        "a.tmx:9:1: note: object 1 of layer 'c' makes 2 cells wall, by the true property 'solid'",
        "a.tmx:10:1: note: object 2 'spawn' of layer 'c', at 1,0, is named as a start, but lies on "
        "a wall",
        "a.tmx:11:1: note: object 3 'start' of layer 'c', at 4,0, is the start"};
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        assert_contains(outcome.out, notes[i]);
    }
    const char *json = shell("obx check --explain --format json a.tmx").out;
    assert_string_equal(json_member(json, "diagnostics"), "[]");
    assert_contains(json_member(json, "notes"), "\"code\":\"start\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solid_words_mark_layers_and_objects_unless_negated),
        cmocka_unit_test(a_layer_of_walls_yields_only_to_the_marks_of_the_first_release),
        cmocka_unit_test(properties_mark_tiles_and_an_object_may_take_that_back),
        cmocka_unit_test(shapes_cover_the_centres_inside_them),
        cmocka_unit_test(turned_shapes_agree_with_asking_each_centre),
        cmocka_unit_test(the_shapes_of_a_tile_are_flipped_and_offset_with_it),
        cmocka_unit_test(a_tile_object_brings_its_shapes_aligned_and_scaled),
        cmocka_unit_test(offsets_add_up_and_a_tile_layer_moves_by_whole_cells),
        cmocka_unit_test(a_template_counts_from_its_own_tileset_and_can_be_overridden),
        cmocka_unit_test(a_tiles_shape_may_come_from_a_template_beside_its_tileset),
        cmocka_unit_test(a_property_may_have_its_value_as_text),
        cmocka_unit_test(a_map_with_no_floor_is_told_why),
        cmocka_unit_test(a_marked_shape_that_covers_no_centre_is_thin),
        cmocka_unit_test(solid_layer_may_name_an_object_layer_and_overrides_the_rest),
        cmocka_unit_test(the_start_is_the_players_and_never_an_enemys),
        cmocka_unit_test(explain_says_what_made_the_walls_and_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
