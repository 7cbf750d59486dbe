/* check --fix changes only what is surely a map, and surely wrong. */
#include "support/support.h"

#include <unistd.h>

#define LEAKY "111\n1S0\n111\n"
#define CLOSED "1111\n1S01\n1111\n"

static void assert_left(const char *operand, const char *files, int status, const char *reason) {
    const char *before = shell("cksum %s", files).out;
    Outcome outcome = shell("obx check --fix %s 2>&1", operand);
    assert_int_equal(outcome.status, status);
    assert_contains(outcome.out, reason);
    assert_string_equal(shell("cksum %s", files).out, before);
}

TEST(chunks_that_are_named_are_checked_as_their_world_once) {
    shell("obx convert keep kw/ --chunk 32x16");
    assert_string_equal(shell("cd kw; obx check *.obx").out, "1 map checked: no faults\n");
    assert_left("kw/1_0.obx kw kw/*.obx", "kw/*", 0, "1 map checked: no faults");
    assert_left("kw kw/1_0.obx", "kw/*", 0, "1 map checked: no faults");
    assert_int_equal(shell("obx check kw/9_9.obx").status, 2);
    assert_contains(shell("sed -i 1s/^./x/ kw/1_1.obx; obx check kw/0_0.obx").out,
                    "kw/1_1.obx:1:1: error");
}

TEST(a_seam_stays_open_beside_a_stray_file_and_behind_a_link) {
    shell("obx convert keep sw/ --chunk 32x16; obx gen -o sw/draft.obx; ln -s sw/0_0.obx one.obx");
    assert_left("sw/*.obx", "sw/*", 2, "draft.obx is not named X_Y.obx");
    shell("rm sw/world.json");
    assert_left("sw/*.obx", "sw/*", 1, "seems to be a chunk");
    assert_left("one.obx", "sw/*", 1, "seems to be a chunk");
}

TEST(what_may_be_no_map_is_left_and_it_says_why) {
    scratch_write("conf.ini", "[Size]\nwidth = 100\n\n");
    scratch_write("bits.txt", LEAKY);
    scratch_write("map.obx", LEAKY);
    shell("ln -s conf.ini l.obx; ln -s bits.txt b.obx; cp conf.ini c.obx; ln -s map.obx m.obx");
    assert_left("l.obx", "conf.ini", 1, "l.obx: not fixed: it is a link");
    assert_left("b.obx", "bits.txt", 1, "b.obx: not fixed: it is a link");
    assert_left("c.obx", "c.obx", 1, "may not be a map");
    assert_string_equal(shell("obx check -q --fix m.obx && test -L m.obx && cat map.obx").out,
                        CLOSED);
}

TEST(no_wall_is_added_where_there_is_a_bad_character) {
    scratch_write("tab.obx", "1111\n\t1S0\n1111\n");
    scratch_write("title.obx", "Level 10\n" LEAKY);
    scratch_write("bw/0_0.obx", LEAKY);
    scratch_write("bw/0_1.obx", "111\n\t0\n111\n");
    assert_left("tab.obx", "tab.obx", 1, "not fixed: a bad character");
    assert_left("title.obx", "title.obx", 1, "not fixed: a bad character");
    assert_left("bw", "bw/*", 1, "not fixed: a bad character");
}

TEST(a_read_only_file_and_a_hard_link_are_refused) {
    scratch_write("locked.obx", LEAKY);
    scratch_write("twin.obx", LEAKY);
    scratch_write("lw/0_0.obx", "111\n1S0\n11\n");
    shell("chmod 444 locked.obx lw/0_0.obx; ln twin.obx other.obx");
    assert_left("locked.obx", "locked.obx", 2, "read-only");
    assert_left("lw", "lw/*", 2, "read-only");
    assert_left("twin.obx", "twin.obx other.obx", 2, "hard link");
}

TEST(the_owner_is_kept) {
    const char *path = scratch_write("theirs.obx", LEAKY);
    if (chown(path, 1234, 4321) != 0) {
        skip();
    }
    assert_string_equal(shell("obx check -q --fix theirs.obx && stat -c %%u:%%g theirs.obx").out,
                        "1234:4321\n");
    assert_string_equal(read_whole(path), CLOSED);
}

/* Its bounding box has some 10^15 cells. */
TEST(a_sparse_world_is_fixed_chunk_by_chunk) {
    scratch_write("far/0_0.obx", LEAKY);
    scratch_write("far/9000000_-9000000.obx", "011\n111\n111\n");
    Outcome outcome = shell("obx check --fix far");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "added 8 walls");
    assert_string_equal(read_whole(scratch_path("far/1_0.obx")), "1\n1\n1\n");
    assert_string_equal(read_whole(scratch_path("far/8999999_-9000001.obx")), " \n \n  1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chunks_that_are_named_are_checked_as_their_world_once),
        cmocka_unit_test(a_seam_stays_open_beside_a_stray_file_and_behind_a_link),
        cmocka_unit_test(what_may_be_no_map_is_left_and_it_says_why),
        cmocka_unit_test(no_wall_is_added_where_there_is_a_bad_character),
        cmocka_unit_test(a_read_only_file_and_a_hard_link_are_refused),
        cmocka_unit_test(the_owner_is_kept),
        cmocka_unit_test(a_sparse_world_is_fixed_chunk_by_chunk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
