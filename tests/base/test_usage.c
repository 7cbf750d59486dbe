/* Wrong arguments, and the run script. */
#include "support/script.h"

TEST(every_command_explains_a_wrong_option_in_one_line) {
    static const char *const commands[] = {"play",   "resume", "check",  "replay",
                                           "render", "gen",    "convert"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Outcome outcome = shell("obx %s --bogus", commands[i]);
        assert_int_equal(outcome.status, 2);
        assert_string_equal(outcome.err,
                            format_kept("obx %s: unknown option '--bogus' (see 'obx %s --help')\n",
                                        commands[i], commands[i]));
    }
}

TEST(the_line_names_the_word_at_fault) {
    static const char *const cases[][2] = {
        {"check --strict -zq a", "unknown option '-zq'"},
        {"check a - -strict", "unknown option '-strict'; did you mean '--strict'?"},
        {"check --f a", "'--f' could be '--format' or '--fix'"},
        {"check --fi=1 a", "'--fix' takes no value"},
        {"check -\xc3\xa9", "unknown option '-\xc3\xa9'"},
        {"render keep --png", "'--png' needs a value"},
        {"gen --seed 1 -o", "'-o' needs a value"},
        {"play --rules 0", "'--rules' takes a number from 1 to"},
        {"play --hero ringer --rules 1", "rules 1 has no heroes to choose"},
        {"play --rules 1 --hour 2", "rules 1 has no hours to choose"},
        {"play --daily --seed 7", "'--daily' takes its seed and its hero from the date"},
        {"help thing", "did you mean 'things'?"},
        {"gen --hlep", "did you mean '--help'?"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(shell("obx %s", cases[i][0]).err, cases[i][1]);
    }
}

/* With stand-ins that find libpng-dev missing and only note what they are asked to run. */
static Outcome run_on_terminal(const char *answer) {
    scratch_write("bin/dpkg-query", "#!/bin/sh\n[ \"$4\" = libpng-dev ] || echo installed\n");
    scratch_write("bin/id", "#!/bin/sh\necho 1000\n");
    scratch_write("bin/apt-get", "#!/bin/sh\nexit 1\n");
    scratch_write("bin/sudo", "#!/bin/sh\necho \"$@\" >> asked\n");
    return shell("chmod +x bin/*; : > asked; echo %s | PATH=$PWD/bin:$PATH script -qec \"'%s' "
                 "packages\" /dev/null",
                 answer, source_path("run"));
}

TEST(run_names_the_packages_and_asks_before_sudo) {
    require_program("script");
    Outcome outcome = run_on_terminal("n");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.out, "needs these packages: libpng-dev");
    assert_string_equal(read_whole(scratch_path("asked")), "");
    assert_int_equal(run_on_terminal("y").status, 0);
    assert_contains(read_whole(scratch_path("asked")), "--no-install-recommends libpng-dev");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_explains_a_wrong_option_in_one_line),
        cmocka_unit_test(the_line_names_the_word_at_fault),
        cmocka_unit_test(run_names_the_packages_and_asks_before_sudo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
