/* A folder of src includes only those before it, and only term includes curses. */
#include "support/support.h"

static const char *const folders[] = {"base", "map",  "path", "format", "gen",  "rules",
                                      "game", "view", "ui",   "replay", "term", "cli"};

static const char *forbidden_includes(const char *root) {
    const char *found = "";
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *pattern =
            strcmp(folders[i], "term") == 0 ? "\\.\\." : "\\.\\.|n?curses|term\\.h";
        for (size_t later = i + 1; later < COUNT_OF(folders); later++) {
            pattern = format_kept("%s|%s/", pattern, folders[later]);
        }
        found = format_kept(
            "%s%s", found,
            shell("cd '%s' && grep -rsE '^ *# *include *[\"<](%s)' %s", root, pattern, folders[i])
                .out);
    }
    return found;
}

TEST(no_folder_includes_one_that_it_may_not) {
    assert_string_equal(forbidden_includes(source_path("src")), "");
    assert_string_equal(shell("cd '%s' && ls -d */ | wc -l", source_path("src")).out,
                        format_kept("%zu\n", COUNT_OF(folders)));
}

TEST(the_check_sees_a_breach) {
    scratch_write("src/game/a.c",
                  "#include \"view/log.h\"\n#include \"map/map.h\"\n#include <curses.h>\n");
    assert_string_equal(forbidden_includes(scratch_path("src")),
                        "game/a.c:#include \"view/log.h\"\ngame/a.c:#include <curses.h>\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_folder_includes_one_that_it_may_not),
        cmocka_unit_test(the_check_sees_a_breach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
