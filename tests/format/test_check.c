/* obx check, as an author meets it. */
#include "support/script.h"

#include "format/map_file.h"

#define ROOM "1111\n1S01\n1111\n"

static Outcome check(const char *contents) {
    scratch_write("a.obx", contents);
    return shell("obx check a.obx");
}

static const char *first_errors(const char *path) {
    static const char *const codes[] = {"bad-char",    "empty-file", "empty-line",
                                        "extra-start", "no-start",   "open"};
    Report *report = report_new(path, REPORT_DEFAULT_LIMIT);
    assert_true(map_file_check(path, &(MapOptions){0}, true, report, &(Error){0}));
    const char *all = "";
    for (size_t code = 0; code < COUNT_OF(codes); code++) {
        const Diagnostic *found;
        size_t i = 0;
        while ((found = report_get(report, i)) && strcmp(found->code, codes[code]) != 0) {
            i++;
        }
        all = found ? format_kept(found->line ? "%s %s@%d:%d" : "%s %s", all, found->code,
                                  found->line, found->column)
                    : all;
    }
    report_free(report);
    return *all ? all + 1 : "-";
}

TEST(other_peoples_maps_agree_in_code_and_position) {
    char *rest = strchr(read_whole(sample_path("obx/expected.tsv")), '\n') + 1;
    int32_t rows = 0;
    for (char *line; (line = strsep(&rest, "\n")) && *line; rows++) {
        const char *name = strsep(&line, "\t");
        assert_string_equal(first_errors(sample_path(format_kept("obx/%s", name))),
                            strsep(&line, "\t"));
    }
    assert_true(rows > 100);
}

TEST(shipped_maps_are_clean_and_invalid_ones_show_their_own_code) {
    Listing listing;
    assert_true(listing_read(source_path("maps/invalid"), &listing, &(Error){0}));
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        Outcome outcome = shell("obx check --strict '%s/%s'", source_path("maps/invalid"), name);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.out, format_kept("[%.*s]", (int)strcspn(name, "."), name));
    }
    listing_free(&listing);
    assert_string_equal(
        shell("cd '%s' && obx check --strict *.obx *.tmj *.json vale", source_path("maps")).out,
        "9 maps checked: no faults\n");
}

TEST(a_shipped_name_is_a_missing_file_and_the_error_gives_a_path_that_works) {
    static const char *const names[] = {"tutorial", "keep", "keep.obx", "vale"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Outcome outcome = shell("obx check %s", names[i]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, format_kept("cannot read %s", names[i]));
        assert_string_equal(
            shell("obx check \"$(obx check %s 2>&1 | sed -n 's/.*give its path: //p')\"", names[i])
                .out,
            "1 map checked: no faults\n");
    }
    assert_null(strstr(shell("obx check gone.obx").err, "its path"));
    assert_null(strstr(shell("ln -s nowhere keep.obx && obx check keep.obx").err, "its path"));
}

TEST(a_leak_shows_its_rows_with_the_missing_walls) {
    assert_string_equal(
        check("11111\n1S001\n1111\n").out,
        "a.obx:2:4: error: missing corner: this floor is open to the south-east [open]\n"
        "    1 | 11111\n"
        "    2 | 1S001\n"
        "      |    ^\n"
        "    3 | 1111+\n"
        "      = help: diagonals need walls too: put a 1 at each +, or run 'obx check --fix'\n"
        "\n1 map checked: 1 error, 0 warnings\n");
    assert_contains(check("11 11\n1S001\n11111\n").out, "hole in the wall");
}

TEST(look_alikes_and_invisible_characters_are_named) {
    static const char *const cases[][2] = {{"\t", "a tab"},
                                           {"\xc2\xa0", "no-break space"},
                                           {"\r", "carriage return"},
                                           {"O", "digit 0"},
                                           {"l", "digit 1"},
                                           {"s", "capital letter S"},
                                           {"N", "cub3D"},
                                           {"\xff", "not UTF-8"},
                                           {"\x1b", "U+001B"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = check(format_kept("11111\n1S%s01\n11111\n", cases[i][0]));
        assert_contains(outcome.out, "a.obx:2:3: error");
        assert_contains(outcome.out, cases[i][1]);
        assert_contains(outcome.out, "1 error,");
        assert_null(strpbrk(outcome.out, "\x1b\r\t\xff"));
    }
}

TEST(how_a_file_was_saved_makes_no_difference_or_is_named) {
    assert_int_equal(check(UTF8_BOM "1111\r\n1S01\r\n1111").status, 0);
    assert_int_equal(shell("cp a.obx B.OBX && obx check B.OBX").status, 0);
    scratch_write("a.obx", ROOM);
    static const char *const encodings[] = {"UTF-16", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        Outcome outcome = shell("iconv -t %s a.obx | obx check -", encodings[i]);
        assert_contains(outcome.out, "saved as UTF-16");
        assert_contains(outcome.out, "1 error,");
    }
    assert_contains(check(ROOM "\n").out, "4:1: error: empty line at the end");
    assert_contains(check("1111\n\n1S01\n1111\n").out, "2:1: error: empty line within");
}

TEST(a_long_row_is_cropped_to_the_spot) {
    Outcome outcome = shell("printf '%%01000dx%%01000d\\n' 0 0 | tr 0 1 | obx check -");
    assert_contains(outcome.out, "-:1:1001: error");
    assert_contains(outcome.out, "| ...1111");
    assert_true(strlen(outcome.out) < 600);
}

TEST(options_change_the_report_and_the_status) {
    assert_int_equal(check("11111\n1S101\n11111\n").status, 0);
    assert_int_equal(shell("obx check --strict a.obx").status, 1);
    assert_int_equal(shell("obx check a.obx --strict --errors-only").status, 0);
    scratch_write("many.obx", "xxxxxxxxxxxxxxxxxxxxxxxxx\n" ROOM);
    assert_string_equal(json_member(shell("obx check --format json many.obx").out, "omitted"), "5");
    assert_string_equal(
        json_member(shell("obx check --format json --max-errors 0 many.obx").out, "omitted"), "0");
    assert_contains(shell("obx check --max-errors 2 many.obx").out, "23 more 'bad-char'");
    assert_string_equal(shell("obx check --quiet many.obx").out, "");
    assert_string_equal(json_member(shell("obx check --format json a.obx").out, "start"), "[1,1]");
}

TEST(folders_are_walked_and_one_bad_entry_stops_nothing) {
    scratch_write("tree/a/good.obx", ROOM);
    scratch_write("tree/notes.txt", "no map");
    scratch_write("tree/package.json", "{}");
    scratch_write("tree/z\x1b[31m.obx", "1\n");
    Outcome outcome = shell(
        "cd tree && ln -s loop.obx loop.obx && ln -s .. a/up && mkfifo pipe.obx && obx check .");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.out,
                    "2 maps checked: 1 error, 0 warnings; 1 failed; 2 more could not be read");
    assert_null(strchr(outcome.out, '\x1b'));
    assert_contains(shell("mkdir folder.obx && obx check folder.obx").err, "is a folder");
}

TEST(endless_and_oversized_input_is_refused_in_little_memory) {
    static const char *const cases[][2] = {{"cat /dev/zero", "binary"},
                                           {"yes 111", "more than 32768 rows"},
                                           {"yes 1 | tr -d '\\n'", "more than 32768 columns"},
                                           {"true", "[empty-file]"}};
    const char *limits = IS_SANITIZED ? "" : "ulimit -v 262144; ulimit -s 256;";
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = shell("%s %s | obx check -", limits, cases[i][0]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.out, cases[i][1]);
    }
    assert_int_equal(
        shell("%s obx gen --style maze --size 32768x9 | obx check --strict -", limits).status, 0);
    assert_int_equal(
        shell("%s obx gen --style cave --size 9x32768 | obx check --strict -", limits).status, 0);
}

TEST(fix_keeps_line_ends_and_mode_and_reports_the_rest) {
    scratch_write("a.obx", UTF8_BOM "\r\n0S1S\r\n111\r\n\r\n");
    Outcome outcome = shell("chmod 640 a.obx && obx check --fix a.obx; stat -c %%a a.obx");
    assert_string_equal(read_whole(scratch_path("a.obx")),
                        UTF8_BOM "111111\r\n10S1S1\r\n111111\r\n");
    assert_contains(outcome.out, "removed 2 empty lines");
    assert_contains(outcome.out,
                    "added 11 walls, with a new column on the left, with a new row on top");
    assert_contains(outcome.out, "a.obx:2:5: error: ");
    assert_contains(outcome.out, "640\n");
    scratch_write("notes.txt", "S0\n\n");
    assert_int_equal(shell("obx check --fix notes.txt").status, 1);
    assert_string_equal(read_whole(scratch_path("notes.txt")), "S0\n\n");
}

TEST(play_refuses_a_bad_map_with_the_same_words) {
    const char *report = check("111\n1S0\n111\n").out;
    Outcome outcome = shell("obx play a.obx");
    assert_int_equal(outcome.status, 1);
    assert_memory_equal(outcome.err, report, (size_t)(strstr(report, "1 map") - report));
}

TEST(vim_jumps_to_each_fault_and_to_nothing_else) {
    require_program("vim");
    scratch_write("a.obx", "1111\n1SO1\n111\n");
    Outcome outcome =
        shell("obx check a.obx >errors; vim -es -u NONE -N -c 'cgetfile errors' -c \"call "
              "writefile(map(filter("
              "getqflist(), 'v:val.valid'), 'bufname(v:val.bufnr).v:val.lnum.v:val.col'), "
              "'places')\" -c 'q!'; cat places");
    assert_string_equal(outcome.out, "a.obx23\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_peoples_maps_agree_in_code_and_position),
        cmocka_unit_test(shipped_maps_are_clean_and_invalid_ones_show_their_own_code),
        cmocka_unit_test(a_shipped_name_is_a_missing_file_and_the_error_gives_a_path_that_works),
        cmocka_unit_test(a_leak_shows_its_rows_with_the_missing_walls),
        cmocka_unit_test(look_alikes_and_invisible_characters_are_named),
        cmocka_unit_test(how_a_file_was_saved_makes_no_difference_or_is_named),
        cmocka_unit_test(a_long_row_is_cropped_to_the_spot),
        cmocka_unit_test(options_change_the_report_and_the_status),
        cmocka_unit_test(folders_are_walked_and_one_bad_entry_stops_nothing),
        cmocka_unit_test(endless_and_oversized_input_is_refused_in_little_memory),
        cmocka_unit_test(fix_keeps_line_ends_and_mode_and_reports_the_rest),
        cmocka_unit_test(play_refuses_a_bad_map_with_the_same_words),
        cmocka_unit_test(vim_jumps_to_each_fault_and_to_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
