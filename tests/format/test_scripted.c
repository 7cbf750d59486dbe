/* How scripts, recordings and `play` read Tiled maps and drawings. */
#include "format/tmx.h"
#include "support/pty.h"

/* Both readings start at 0,0. Only the second sees the wall at 2,0. */
#define FENCED                                                                                     \
    "{\"width\":4,\"height\":1,\"tilewidth\":10,\"tileheight\":10,\"layers\":["                    \
    "{\"type\":\"tilelayer\",\"data\":[1,1,1,1]},{\"type\":\"objectgroup\",\"objects\":["          \
    "{\"name\":\"start\",\"x\":5,\"y\":5},"                                                        \
    "{\"name\":\"wall\",\"x\":20,\"y\":0,\"width\":10,\"height\":10}]}]}"
#define GO_EAST "mode walk\nmove e\nmove e\nmove e\nprint state\n"

static const char *end_of(const char *command) {
    Outcome outcome = shell("%s", command);
    assert_int_equal(outcome.status, 0);
    return json_member(outcome.out, "pos");
}

static const char *end_of_script(const char *header) {
    scratch_write("s.replay", format_kept("%s" GO_EAST, header));
    const char *end = end_of("obx replay s.replay");
    assert_string_equal(end_of("obx replay - <s.replay"), end);
    return end;
}

/* Walks three cells east, and gives the recording. */
static const char *play(const char *arguments) {
    shell("rm -f run.replay");
    Pty *pty = pty_start((Size){80, 24}, "obx play --walk --record run.replay %s", arguments);
    pty_wait_for(pty, "@");
    pty_type(pty, "lll");
    pty_quit(pty, 0);
    return read_whole(scratch_path("run.replay"));
}

static const char *end_of_recording(void) {
    return end_of("{ cat run.replay; echo print state; } >end.replay && obx replay end.replay");
}

TEST(the_obx_line_chooses_the_reading_wherever_it_stands) {
    scratch_write("m.tmj", FENCED);
    assert_string_equal(end_of_script("map m.tmj\n"), "[3,0]");
    assert_string_equal(end_of_script("obx 1\nrules 2\nmap m.tmj\n"), "[3,0]");
    assert_string_equal(end_of_script("obx 2\nmap m.tmj\n"), "[1,0]");
    assert_string_equal(end_of_script("map m.tmj\nobx 2\n"), "[1,0]");
}

TEST(a_tmx_is_always_read_the_new_way) {
    write_tmx((Size){4, 1}, "<objectgroup><object name='start' x='5' y='5'/>"
                            "<object name='wall' x='20' width='10' height='10'/></objectgroup>");
    assert_string_equal(end_of_script("obx 1\nmap a.tmx\n"), "[1,0]");
}

TEST(play_reads_the_new_way_under_either_rule_set) {
    scratch_write("m.tmj", FENCED);
    assert_contains(play("m.tmj"), "obx 2\n");
    assert_string_equal(end_of_recording(), "[1,0]");
    assert_contains(play("--rules 1 m.tmj"), "obx 2\n");
    assert_string_equal(end_of_recording(), "[1,0]");
}

TEST(an_old_save_is_resumed_the_old_way) {
    scratch_write("m.tmj", FENCED);
    scratch_write("run.replay", "obx 1\nrecorded\nrules 1\nmode walk\nmap m.tmj\n");
    Pty *pty = pty_start((Size){80, 24}, "obx resume run.replay");
    pty_wait_for(pty, "@");
    pty_type(pty, "lll");
    pty_quit(pty, 0);
    assert_string_equal(end_of_recording(), "[3,0]");
}

TEST(a_closed_drawing_goes_into_its_recording) {
    scratch_write("d.txt", "\nXXXXX\nX<,.X\nXXXXX\n\n");
    assert_contains(play("--wall X --floor , --start '<' d.txt"), "map inline\n");
    shell("rm d.txt");
    assert_string_equal(end_of_recording(), "[3,2]");
}

TEST(an_open_drawing_is_recorded_with_its_characters) {
    scratch_write("d.txt", "<#\"X.\n");
    assert_contains(play("--wall X --floor '#\"' --start '<' d.txt"), "map d.txt sum ");
    assert_string_equal(end_of_recording(), "[2,0]");
}

TEST(a_script_names_a_drawings_characters) {
    scratch_write("d.txt", "@.|.\n");
    assert_string_equal(end_of_script("wall |\nmap d.txt\n"), "[1,0]");
    scratch_write("s.replay", "wall |\nfloor |\n");
    assert_contains(shell("obx replay s.replay").err,
                    "s.replay:2:7: error: '|' cannot be both wall and floor");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_obx_line_chooses_the_reading_wherever_it_stands),
        cmocka_unit_test(a_tmx_is_always_read_the_new_way),
        cmocka_unit_test(play_reads_the_new_way_under_either_rule_set),
        cmocka_unit_test(an_old_save_is_resumed_the_old_way),
        cmocka_unit_test(a_closed_drawing_goes_into_its_recording),
        cmocka_unit_test(an_open_drawing_is_recorded_with_its_characters),
        cmocka_unit_test(a_script_names_a_drawings_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
