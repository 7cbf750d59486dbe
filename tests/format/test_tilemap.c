/* Layered JSON maps. In the fixtures ' stands for ". */
#include "support/script.h"

#include "config.h"
#include "format/picture.h"

static const char *write_json(const char *name, const char *text) {
    char *json = (char *)format_kept("%s", text);
    for (char *quote = json; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    return scratch_write(name, json);
}

/* One row of four cells. */
static const char *write_map(const char *tilesets, const char *layers) {
    return write_json(
        "a.tmj",
        format_kept("{'orientation':'orthogonal','width':4,'height':1,'tilewidth':8,'tileheight':8,"
                    "'tilesets':[%s],'layers':[%s]}",
                    tilesets, layers));
}

static const char *render(const char *tilesets, const char *layers) {
    write_map(tilesets, layers);
    return shell("obx render a.tmj").out;
}

static const char *complaint(const char *layers) {
    write_map("", layers);
    Outcome outcome = shell("obx check a.tmj");
    assert_int_equal(outcome.status, 1);
    return outcome.out;
}

#define GROUND "{'name':'ground','data':[1,1,1,1]},"
#define START "{'name':'start','visible':false,'data':[1,0,0,0]}"

TEST(walls_follow_whole_words_in_order_of_preference) {
    static const char *const cases[][2] = {{"walls_blocking", "S.#.\n"},
                                           {"decorative_nonblocking", "S#..\n"},
                                           {"myCollisionLayer", "S.#.\n"},
                                           {"COLLISIONS 2", "S.#.\n"},
                                           {"collisionless", "S#..\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(
            render("", format_kept(GROUND "{'name':'Walls','data':[0,1,0,0]},{'name':'%s','visible'"
                                          ":false,'data':[0,0,1,0]}," START,
                                   cases[i][0])),
            cases[i][1]);
    }
    assert_string_equal(shell("obx render --solid-layer collisionless a.tmj").out, "S.#.\n");
    assert_contains(shell("obx render --solid-layer roofs a.tmj").err,
                    "there are 'ground', 'Walls'");
    assert_string_equal(render("", "{'name':'a','data':[1,0,1,1]}," START), "S ..\n");
    assert_contains(shell("obx check a.tmj").out, "[no-collision]");
}

TEST(tile_properties_flip_bits_and_external_tilesets_count) {
    const char *layers = "{'name':'a','data':[1,4026531851,12,21]}," START;
    write_json("sets/new.json",
               "{'tiles':[{'id':1,'properties':[{'name':'geCollides','value':true}]},"
               "{'id':2,'properties':[{'name':'solid_colour','value':true}]}]}");
    const char *old = "{'firstgid':20,'tileproperties':{'1':{'solid':true}}}";
    assert_string_equal(
        render(format_kept("%s,{'firstgid':10,'source':'sets/new.json'}", old), layers), "S#.#\n");
    write_json("sets/a.tsx", "<tileset><tile id='2'><properties><property name='collides' "
                             "type='bool' value='true'/></properties></tile></tileset>");
    assert_string_equal(render("{'firstgid':10,'source':'sets/a.tsx'}", layers),
                        HAVE_EXPAT ? "S.#.\n" : "");
    write_map("{'firstgid':1,'source':'gone.json'}", layers);
    assert_contains(shell("obx check a.tmj").out, "$.tilesets[0].source: cannot read gone.json");
}

TEST(the_start_is_the_best_mark_on_a_floor) {
    const char *objects = GROUND START
        ",{'type':'objectgroup','name':'things','objects':[{'name':'spawn','x':9,'y':1},%s]}";
    assert_string_equal(render("", format_kept(objects, "{'name':'restart','x':17,'y':1}")),
                        ".S..\n");
    assert_string_equal(
        render("",
               format_kept(objects, "{'class':'PlayerStart','x':14,'y':0,'width':8,'height':8}")),
        "..S.\n");
    assert_string_equal(
        render("",
               format_kept(objects,
                           "{'type':'player spawn','gid':1,'x':24,'y':8,'width':8,'height':8}")),
        "...S\n");
    assert_string_equal(render("", format_kept(objects, "{'name':'player start','x':99,'y':1}")),
                        ".S..\n");
    assert_string_equal(render("", "{'name':'a','data':[1,0,1,1]}"), ". .S\n");
}

TEST(every_encoding_gives_the_same_cells) {
    static const struct {
        const char *compression, *data;
        bool is_built;
    } cases[] = {{"", "AQAAAAAAAAABAAAAAQAAAA==", true},
                 {"zlib", "eJxjZIAARigGAAAsAAQ=", HAVE_ZLIB},
                 {"gzip", "H4sIAAAAAAACA2NkgABGKAYAP73FNhAAAAA=", HAVE_ZLIB},
                 {"zstd", "KLUv/SAQgQAAAQAAAAAAAAABAAAAAQAAAA==", HAVE_ZSTD}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *layer = format_kept("'encoding':'base64','compression':'%s','data':'%s'}",
                                        cases[i].compression, cases[i].data);
        write_map("", format_kept(START ",{%s", layer));
        Outcome outcome = shell("obx render a.tmj");
        assert_contains(cases[i].is_built ? outcome.out : outcome.err,
                        cases[i].is_built ? "S ..\n" : "built without");
        if (cases[i].is_built) {
            assert_contains(complaint(format_kept("{'width':2,'height':1,%s", layer)),
                            "$.layers[0].data: has more than the 2 tiles");
        }
    }
}

TEST(an_infinite_map_keeps_its_coordinates) {
    write_json("a.json", "{'infinite':true,'width':1,'height':1,'tilewidth':8,'tileheight':8,'"
                         "tilesets':[],'layers':[{'type':'group',"
                         "'name':'start','layers':[{'type':'tilelayer','chunks':[{'x':-32,'y':-16,'"
                         "width':2,'height':1,'data':[1,1]}]}]}]}");
    assert_int_equal(
        script_run("map a.json\nmode walk\nexpect pos -32 -16\nmove e 5\nexpect pos -31 -16\n")
            .status,
        0);
}

TEST(faults_name_their_json_path_and_limits_hold) {
    assert_contains(complaint("{'type':'group','layers':[" GROUND "{'data':[1,1,-1,1]}]}"),
                    "$.layers[0].layers[1].data[2]: ");
    assert_contains(complaint("{'data':[1]}"), "has 1 tiles where 4 belong");
    assert_contains(complaint("{'data':'*'}"), "not valid base64");
    assert_contains(complaint("{'width':30000,'height':30000,'data':''}"), "[too-large]");
    assert_contains(complaint("{'data':[1,\n]}"), "a.tmj:2:1: error: not valid JSON");
    const char *nest = "{'data':[1,1,1,1]}";
    for (int32_t depth = 0; depth < 65; depth++) {
        nest = format_kept("{'type':'group','layers':[%s]}", nest);
    }
    assert_contains(complaint(nest), "groups nest at most 64 deep");
}

static void paint_two_tiles(void *self, int32_t y, Pixel *row) {
    (void)self;
    for (int32_t x = 0; x < 4; x++) {
        row[x] = pixel_from_rgb(x < 2 ? 0x204060 : y ? 0x00c800 : 0x640000);
    }
}

TEST(a_tile_looks_like_its_properties_or_its_pixels) {
    if (!HAVE_PNG) {
        skip();
    }
    assert_true(
        picture_write(scratch_path("tiles.png"), (Size){4, 2}, paint_two_tiles, NULL, &(Error){0}));
    Map *map = open_map(write_json(
        "plain.json",
        "{'mapWidth':2,'mapHeight':1,'tileWidth':2,'tileHeight':2,'tilesetSrc':'tiles.png',"
        "'layers':[{'name':'a','visible':true,'data':[1,2]},{'name':'b','visible':false,'data':[2,"
        "0]}]}"));
    Look look;
    assert_true(layers_look(map->layers, (Point){0, 0}, &look));
    assert_int_equal(look.rgb, 0x204060);
    layers_show(map->layers, 1, true);
    assert_true(layers_look(map->layers, (Point){0, 0}, &look));
    assert_int_equal(look.rgb, 0x326400);
    map_free(map);
    map = open_map(write_map("{'firstgid':1,'image':'gone.png','tiles':[{'id':0,'properties':[{'"
                             "name':'glyph','value':'T'},"
                             "{'name':'color','value':'#ff102030'}]}]}",
                             "{'data':[1,2,2,2]}"));
    assert_true(layers_look(map->layers, (Point){0, 0}, &look));
    assert_true(look.glyph == 'T' && look.rgb == 0x102030);
    map_free(map);
}

TEST(other_peoples_maps_open_and_can_be_walked) {
    char *rest = strchr(read_whole(sample_path("tiled/SOURCES.tsv")), '\n') + 1;
    for (char *line;
         HAVE_ZLIB && HAVE_ZSTD && HAVE_EXPAT && (line = strsep(&rest, "\n")) && *line;) {
        const char *path = sample_path(format_kept("tiled/%s", strsep(&line, "\t")));
        Outcome outcome = script_run(
            "map \"%s\"\nmode walk\nkeys hjklkhlj\nexpect turn > 0\nexpect screen @\n", path);
        assert_int_equal(outcome.status, strstr(path, "refuse-") != NULL);
        assert_contains(outcome.err, strstr(path, "refuse-hex") ? "hexagonal"
                                     : strstr(path, "refuse-")  ? "isometric"
                                                                : "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_follow_whole_words_in_order_of_preference),
        cmocka_unit_test(tile_properties_flip_bits_and_external_tilesets_count),
        cmocka_unit_test(the_start_is_the_best_mark_on_a_floor),
        cmocka_unit_test(every_encoding_gives_the_same_cells),
        cmocka_unit_test(an_infinite_map_keeps_its_coordinates),
        cmocka_unit_test(faults_name_their_json_path_and_limits_hold),
        cmocka_unit_test(a_tile_looks_like_its_properties_or_its_pixels),
        cmocka_unit_test(other_peoples_maps_open_and_can_be_walked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
