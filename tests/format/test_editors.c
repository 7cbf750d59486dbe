/* The forms of a report that editors and CI read, and the snippets of docs/editors.md. */
#include "format/tmx.h"

#define LEAKY "1111\n1S0\n1111\n"
#define POCKET "11111\n1S101\n11111\n"
#define LEAK "hole in the wall: this floor is open to the east"

/* Writes the page's first block of that language as a scratch file. */
static void write_snippet(const char *language, const char *name) {
    const char *fence = format_kept("```%s\n", language);
    const char *block = strstr(read_whole(source_path("docs/editors.md")), fence);
    assert_non_null(block);
    block += strlen(fence);
    scratch_write_bytes(name, block, (size_t)(strstr(block, "```") - block));
}

TEST(short_is_a_line_a_diagnostic_and_nothing_else) {
    scratch_write("a.obx", LEAKY);
    scratch_write("b.obx", "1xx\n");
    Outcome outcome = shell("obx check --format short --max-errors 1 a.obx b.obx");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "a.obx:2:3: error: " LEAK " [open]\n"
                                     "b.obx:1:1: error: the map has no start [no-start]\n"
                                     "b.obx:1:2: error: 'x' is not a map character [bad-char]\n");
    assert_contains(outcome.err, "1 more 'bad-char'");
    assert_string_equal(shell("obx check --format short --fix a.obx").out, "");
}

TEST(github_commands_are_escaped) {
    scratch_write("a,b:c%\n::d.obx", "1111\n1S%1\n1111\n");
    scratch_write("p.obx", POCKET);
    assert_string_equal(
        shell("obx check --format github a,* p.obx").out,
        "::error file=a%2Cb%3Ac%25%0A%3A%3Ad.obx,line=2,col=3,title=bad-char::'%25' is not a map "
        "character\n"
        "::warning file=p.obx,line=2,col=4,title=unreachable::an area of 1 cell cannot be reached "
        "from the start\n");
}

TEST(stdin_name_names_the_report_and_picks_the_reader) {
    scratch_write("buffer", LEAKY);
    scratch_write("maps/a.obx", POCKET);
    assert_string_equal(shell("obx check --format short --stdin-name maps/a.obx - <buffer").out,
                        "maps/a.obx:2:3: error: " LEAK " [open]\n");
    assert_contains(shell("obx check --stdin-name a.txt - <buffer").out, "[extension]");
    assert_int_equal(shell("obx check --stdin-name a.obx maps/a.obx").status, 2);
    assert_int_equal(shell("obx check --stdin-name maps - <buffer").status, 2);
    write_tmx((Size){2, 1}, "<tileset firstgid='1' source='beside.tsx'/>");
    scratch_write("maps/beside.tsx", "<tileset/>");
    Outcome outcome = shell("cat a.tmx | obx check --format json --stdin-name maps/new.tmx -");
    assert_string_equal(json_member(outcome.out, "path"), "\"maps/new.tmx\"");
    assert_string_equal(json_member(outcome.out, "valid"), "true");
}

TEST(the_vim_snippet_fills_the_quickfix_list) {
    require_program("vim");
    write_snippet("vim", "vimrc");
    scratch_write("my map.obx", LEAKY);
    shell("vim -Nes -u vimrc 'my map.obx' -c 'silent make' -c \"call writefile(map(getqflist(), "
          "{_, e -> join([bufname(e.bufnr), e.lnum, e.col, e.type, e.text], '|')}), 'list')\" -c "
          "'qa!' </dev/null");
    assert_string_equal(read_whole(scratch_path("list")), "my map.obx|2|3|e|" LEAK " [open]\n");
}

TEST(the_problem_matcher_takes_a_line_apart) {
    require_program("node");
    write_snippet("json", "tasks.json");
    scratch_write("code/a.obx", LEAKY);
    scratch_write(
        "match.js",
        "const task = require('./tasks.json').tasks[0], p = task.problemMatcher.pattern;\n"
        "const out = require('child_process').spawnSync('sh', ['-c', task.command], {cwd: "
        "'code'}).stdout;\n"
        "const m = new RegExp(p.regexp).exec(String(out).trim());\n"
        "console.log([p.file, p.line, p.column, p.severity, p.message, p.code].map(i => "
        "m[i]).join('|'));\n");
    assert_string_equal(shell("node match.js").out, "./a.obx|2|3|error|" LEAK "|open\n");
}

#define PASSES "mode walk\nmap shipped keep.obx\nprint state\n"
#define FAILS "mode walk\nmap shipped keep.obx\nexpect turn 5\n"

TEST(a_folder_is_its_scripts_in_name_order) {
    scratch_write("suite/b.replay", "mode walk\nmap inline\n|111\n|1S1\n|111\nend\nprint state\n");
    scratch_write("suite/a/deep.REPLAY", PASSES);
    scratch_write("suite/c # TODO.replay", FAILS);
    scratch_write("suite/.hidden/x.replay", FAILS);
    scratch_write("suite/notes.txt", "no script");
    Outcome outcome = shell("ln -s .. suite/a/loop && obx replay suite");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "2 passed, 1 failed");
    assert_string_equal(shell("obx replay --tap suite/ | grep -v '^# '").out,
                        "TAP version 13\n1..3\nok 1 - suite/a/deep.REPLAY\nok 2 - suite/b.replay\n"
                        "not ok 3 - suite/c \\# TODO.replay\n");
    outcome = shell("mkdir none && obx replay none");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "none is a folder with no scripts");
}

TEST(tap_makes_comments_of_all_that_scripts_say) {
    scratch_write("pass.replay", PASSES);
    scratch_write("fail.replay", FAILS);
    Outcome outcome = shell("obx replay --tap pass.replay fail.replay lost.replay");
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out,
                    format_kept("1..3\n# %sok 1 - pass.replay\n# fail.replay:3:1: error: ",
                                shell("obx replay pass.replay").out));
    assert_contains(outcome.out, "\nnot ok 3 - lost.replay\n");
    assert_contains(shell("obx replay --tap - <pass.replay").out, "}\nok 1 - -\n");
    assert_int_equal(shell("obx replay --tap --cast a.cast pass.replay").status, 2);
}

TEST(the_prove_snippet_runs_a_suite) {
    require_program("prove");
    write_snippet("sh", "prove.sh");
    scratch_write("tests/more/a.replay", PASSES);
    assert_contains(shell("sh prove.sh").out, "Result: PASS");
    scratch_write("tests/b.replay", FAILS);
    assert_contains(shell("sh prove.sh").out, "Failed 1/1 subtests");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_is_a_line_a_diagnostic_and_nothing_else),
        cmocka_unit_test(github_commands_are_escaped),
        cmocka_unit_test(stdin_name_names_the_report_and_picks_the_reader),
        cmocka_unit_test(the_vim_snippet_fills_the_quickfix_list),
        cmocka_unit_test(the_problem_matcher_takes_a_line_apart),
        cmocka_unit_test(a_folder_is_its_scripts_in_name_order),
        cmocka_unit_test(tap_makes_comments_of_all_that_scripts_say),
        cmocka_unit_test(the_prove_snippet_runs_a_suite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
