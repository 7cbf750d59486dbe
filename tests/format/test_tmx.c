/* Tiled's XML: its encodings, its faults and its limits, and the samples that other people made. */
#include "format/tmx.h"

#define ROW ((Size){4, 1})
#define TILED "QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=. tiled"

static const char *complaint(const char *text) {
    require_expat();
    scratch_write("a.tmx", text);
    Outcome outcome = shell("obx check --format short a.tmx");
    assert_int_equal(outcome.status, 1);
    return outcome.out;
}

static const char *complaint_of_layer(const char *layer) {
    return complaint(format_kept("<map width='2' height='2'>\r\n %s</map>", layer));
}

TEST(every_encoding_gives_the_same_cells_finite_or_not) {
    static const struct {
        const char *attributes, *data;
        bool is_built;
    } cases[] = {
        {"", "\n<tile gid='1'/> <tile/><tile gid='1'/>\n<tile gid='2147483649'/>\n", true},
        {"encoding='csv'", "\r\n1, 0,\r\n1,2147483649\r\n", true},
        {"encoding='base64'", "\n AQAAAAAAAAAB\nAAAAAQAAAA==\n", true},
        {"encoding='base64' compression='zlib'", "eJxjZIAARigGAAAsAAQ=", HAVE_ZLIB},
        {"encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NkgABGKAYAP73FNhAAAAA=", HAVE_ZLIB},
        {"encoding='base64' compression='zstd'",
         "KLUv/SAQgQAAAQAAAAAAAAABAAAAAQAAAA==", HAVE_ZSTD}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (!cases[i].is_built) {
            continue;
        }
        const char *data =
            format_kept("<layer name='walls' width='4' height='1'><data %s>", cases[i].attributes);
        assert_string_equal(
            render_tmx(ROW, format_kept("%s%s</data></layer>", data, cases[i].data)), "#S##\n");
        scratch_write(
            "b.tmx",
            format_kept("<map infinite='1' width='9' height='9'>%s\n"
                        "<chunk x='-16' y='-32' width='4' height='1'>%s</chunk>\n"
                        "</data></layer><layer width='9' height='9'><data encoding='csv'/></layer>"
                        "<layer><data encoding='csv'><chunk x='-15' y='-32' width='1' "
                        "height='1'>1</chunk></data></layer></map>",
                        data, cases[i].data));
        assert_string_equal(shell("obx render b.tmx").out, "#S##\n");
        assert_string_equal(json_member(shell("obx check --format json b.tmx").out, "start"),
                            "[-15,-32]");
    }
}

TEST(a_fault_has_its_line_and_column) {
    assert_contains(
        complaint_of_layer("<layer><data encoding='csv'>\r\n1,1,\r\n1,x</data></layer>"),
        "a.tmx:4:3: error: data: a tile is a whole number");
    assert_contains(complaint_of_layer("<layer><data encoding='csv'>1,4294967296</data></layer>"),
                    "a.tmx:2:32: error: data: a tile");
    assert_contains(complaint_of_layer("<layer><data encoding='csv'>1,1,1</data></layer>"),
                    "a.tmx:2:30: error: data: has 3 tiles where 4 belong [bad-data]");
    assert_contains(complaint_of_layer("<layer><data><tile gid='-1'/></data></layer>"),
                    "a.tmx:2:15: error: gid: ");
    assert_contains(complaint_of_layer("<layer><data encoding='hex'/></layer>"),
                    "neither csv nor base64");
    assert_contains(
        complaint_of_layer("<objectgroup name='\xc3\xa9'><object x='1,5'/></objectgroup>"),
        "a.tmx:2:24: error: x: '1,5' is not a number [bad-field]");
    assert_contains(complaint_of_layer("<objectgroup><object><polygon points='0,0 1'/>"),
                    "a.tmx:2:23: error: points: ");
    assert_contains(complaint_of_layer("<tileset firstgid='1' source='gone.tsx'/>"),
                    "a.tmx:2:2: error: source: cannot read gone.tsx");
    assert_contains(complaint_of_layer("<layer>"),
                    "a.tmx:2:11: error: not valid XML: mismatched tag [xml]");
    assert_contains(complaint(UTF8_BOM "<map height='1'/>"), "a.tmx:1:1: error: width: is missing");
    assert_contains(complaint("\n<tileset/>"),
                    "a.tmx:2:1: error: this is a <tileset>, not a <map>");
    assert_contains(complaint(""), "[empty-file]");
    scratch_write("cut.tsx", "<tileset>\n<tile id='1'");
    assert_contains(complaint_of_layer("<tileset firstgid='1' source='cut.tsx'/>"),
                    "cut.tsx:2:1: error: not valid XML");
    complaint("<map>\n\t<layer width='w'/></map>");
    assert_contains(shell("obx check a.tmx").out,
                    "    2 |  <layer width='w'/></map>\n      |  ^\n");
}

TEST(entities_are_refused_and_a_dtd_is_not_read) {
    scratch_write("other.txt", "1,1,1,1");
    static const char *const values[] = {"'1,1,1,1'", "SYSTEM 'other.txt'"};
    const char *map =
        "<map width='4' height='1'><layer><data encoding='csv'>&e;</data></layer></map>";
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        assert_contains(complaint(format_kept("<!DOCTYPE map [<!ENTITY e %s>]>%s", values[i], map)),
                        "may not declare entities");
    }
    scratch_write("map.dtd", "<!ENTITY e '1,1,1,1'>");
    assert_contains(complaint(format_kept("<!DOCTYPE map SYSTEM 'map.dtd'>%s", map)),
                    "has 0 tiles where 4 belong");
}

TEST(limits_are_those_of_json) {
    assert_contains(complaint("<map width='30000' height='30000'/>"), "[too-large]");
    Text nest = {0};
    for (int32_t depth = 0; depth < 300; depth++) {
        text_append(&nest, "<group>");
    }
    assert_contains(complaint_of_layer(nest.bytes), "nest at most 256 deep [too-large]");
    text_clear(&nest);
    text_append(
        &nest, "<map width='1' height='32768'><objectgroup name='solid'><object><polygon points='");
    for (int32_t i = 0; i < 20000; i++) {
        text_append(&nest, "0,0 1,32768 ");
    }
    assert_contains(complaint(format_kept("%s'/></object></objectgroup></map>", nest.bytes)),
                    "the shapes are too many");
    text_free(&nest);
}

TEST(a_folder_passes_over_a_tmx_that_is_not_orthogonal) {
    require_expat();
    scratch_write("d/iso.tmx", "<map orientation='isometric'/>");
    scratch_write("d/room.obx", "111\n1S1\n111\n");
    Outcome outcome = shell("obx check --strict d");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out,
                    "d/iso.tmx:1:1: note: passed over: orientation: the map is isometric");
    assert_contains(outcome.out, "1 map checked: no faults; 1 passed over\n");
    assert_string_equal(shell("obx check --format short d").out, "");
    assert_int_equal(shell("obx check d/iso.tmx").status, 1);
    scratch_write("d/broken.tmx", "<map");
    assert_int_equal(shell("obx check d").status, 1);
}

TEST(convert_writes_a_tmx_that_reads_back_here_and_in_tiled) {
    require_expat();
    static const char *const sizes[] = {"1100x1000", "40x20"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(
            shell(
                "obx gen --style cave --size %s --seed 1 -o c.obx && obx convert -f c.obx c.tmx && "
                "obx check --strict c.tmx && obx convert -f c.tmx back.obx && cmp c.obx back.obx",
                sizes[i])
                .status,
            0);
    }
    require_program("tiled");
    assert_string_equal(shell(TILED " --export-map json c.tmx t.tmj && obx render t.tmj").out,
                        shell("obx render c.obx").out);
}

/* In an .expected of tmx/, ? is either, a blank may be wall, and the start is not shown. */
static void assert_matches_loosely(const char *ours, const char *expected) {
    while (*ours || *expected) {
        int our_cell = *ours == '\n' ? ' ' : *ours;
        int their_cell = *expected == '\n' ? ' ' : *expected;
        assert_true(our_cell && their_cell);
        assert_true(their_cell == '?' || our_cell == their_cell ||
                    (our_cell == 'S' && their_cell == '.') ||
                    (our_cell == '#' && their_cell == ' '));
        bool both_end = *ours == '\n' && *expected == '\n';
        ours += both_end || *ours != '\n';
        expected += both_end || *expected != '\n';
    }
}

TEST(the_samples_render_as_expected) {
    require_expat();
    char *rest = (char *)shell("ls '%s'/*.expected '%s'/*/*.expected", sample_path("tiled-small"),
                               sample_path("tmx"))
                     .out;
    int32_t count = 0;
    for (char *path; HAVE_ZLIB && (path = strsep(&rest, "\n")) && *path; count++) {
        const char *ours =
            shell("obx render '%.*s'tm?", (int)(strlen(path) - strlen("expected")), path).out;
        if (strstr(path, "tiled-small")) {
            assert_string_equal(ours, read_whole(path));
        } else {
            assert_matches_loosely(ours, read_whole(path));
        }
    }
    assert_true(count > 0 || !HAVE_ZLIB);
}

static uint32_t colour_at(const char *sample, Point cell) {
    Map *map = open_map(sample_path(sample));
    Look look;
    assert_true(layers_look(map->layers, cell, &look));
    map_free(map);
    return look.rgb;
}

TEST(a_tile_may_be_part_of_a_picture_or_have_16_bits) {
    if (!HAVE_PNG) {
        skip();
    }
    assert_int_equal(colour_at("tiled-small/subrect.tmj", (Point){2, 1}), 0xdc0000);
    assert_int_equal(colour_at("tiled-small/subrect.tmj", (Point){1, 1}), 0x0000dc);
    assert_int_equal(colour_at("tiled-small/png16.tmj", (Point){1, 1}), 0x402010);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_cells_finite_or_not),
        cmocka_unit_test(a_fault_has_its_line_and_column),
        cmocka_unit_test(entities_are_refused_and_a_dtd_is_not_read),
        cmocka_unit_test(limits_are_those_of_json),
        cmocka_unit_test(a_folder_passes_over_a_tmx_that_is_not_orthogonal),
        cmocka_unit_test(convert_writes_a_tmx_that_reads_back_here_and_in_tiled),
        cmocka_unit_test(the_samples_render_as_expected),
        cmocka_unit_test(a_tile_may_be_part_of_a_picture_or_have_16_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
