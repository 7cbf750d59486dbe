/* A folder of src includes only those before it, only the registry includes a rule set's folder,
 * and only term includes curses. */
#include "support/support.h"

#define RULE_SETS "walk|rules[0-9]+"

static const char *const folders[] = {"base",   "map",     "path",    "format", "gen",
                                      "rules",  RULE_SETS, "session", "view",   "ui",
                                      "replay", "api",     "term",    "cli"};

/* Of the folders that the pattern names, apart from what each includes of its own. */
static const char *includes(const char *root, const char *pattern, const char *forbidden) {
    return shell(
               "cd '%s' && for d in $(ls | grep -xE '%s'); do grep -rE '^ *# *include *[\"<](%s)' "
               "$d | grep -v \"include .$d/\"; done | grep -vE '^session/registry.c:.*\"(%s)/'",
               root, pattern, forbidden, RULE_SETS)
        .out;
}

static const char *forbidden_includes(const char *root) {
    const char *found = "";
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *forbidden = "\\.\\.|(" RULE_SETS ")/";
        if (strcmp(folders[i], "term") != 0) {
            forbidden = format_kept("%s|n?curses|term\\.h", forbidden);
        }
        for (size_t later = i + 1; later < COUNT_OF(folders); later++) {
            forbidden = format_kept("%s|(%s)/", forbidden, folders[later]);
        }
        found = format_kept("%s%s", found, includes(root, folders[i], forbidden));
    }
    return found;
}

TEST(no_folder_includes_one_that_it_may_not) {
    assert_string_equal(forbidden_includes(source_path("src")), "");
}

TEST(every_folder_has_its_place) {
    const char *known = folders[0];
    for (size_t i = 1; i < COUNT_OF(folders); i++) {
        known = format_kept("%s|%s", known, folders[i]);
    }
    assert_string_equal(
        shell("cd '%s' && ls -d */ | grep -vxE '(%s)/'", source_path("src"), known).out, "");
}

TEST(the_check_sees_a_breach) {
    scratch_write("src/rules1/a.c", "#include \"view/log.h\"\n#include \"map/map.h\"\n"
                                    "#include \"rules1/b.h\"\n#include \"walk/walk.h\"\n"
                                    "#include <curses.h>\n");
    scratch_write("src/session/registry.c", "#include \"rules1/rules1.h\"\n");
    scratch_write("src/ui/a.c", "#include \"rules1/rules1.h\"\n");
    assert_string_equal(forbidden_includes(scratch_path("src")),
                        "rules1/a.c:#include \"view/log.h\"\nrules1/a.c:#include \"walk/walk.h\"\n"
                        "rules1/a.c:#include <curses.h>\nui/a.c:#include \"rules1/rules1.h\"\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_folder_includes_one_that_it_may_not),
        cmocka_unit_test(every_folder_has_its_place),
        cmocka_unit_test(the_check_sees_a_breach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
