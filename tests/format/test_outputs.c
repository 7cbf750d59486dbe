/* An output never destroys an input or a bystander. */
#include "support/support.h"

static void assert_refused(const char *command, const char *victim, const char *reason) {
    const char *before = shell("cksum %s", victim).out;
    Outcome outcome = shell("%s", command);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, reason);
    assert_string_equal(shell("cksum %s", victim).out, before);
}

TEST(a_map_is_not_written_over_under_any_of_its_names) {
    shell(
        "obx convert keep k.obx; obx convert keep o.tmj; ln -s k.obx soft.png; ln k.obx hard.png");
    assert_refused("obx render k.obx --png k.obx", "k.obx", "reads it");
    assert_refused("obx render k.obx --png soft.png", "k.obx", "reads it");
    assert_refused("obx render k.obx --png hard.png", "hard.png", "reads it");
    assert_refused("obx convert --force o.tmj ./o.tmj", "o.tmj", "reads it");
    assert_refused("obx convert --force - k.obx < k.obx", "k.obx", "reads it");
    scratch_write("bad.obx", "1S0\n");
    assert_refused("obx render bad.obx --png bad.obx", "bad.obx", "reads it");
}

TEST(nor_are_its_tilesets_pictures_and_chunks) {
    scratch_write("t/m.tmj", "{\"width\":1,\"height\":1,\"layers\":[{\"data\":[1]}],"
                             "\"tilesets\":[{\"firstgid\":1,\"source\":\"set.json\"}]}");
    scratch_write("t/set.json",
                  "{\"image\":\"sheet.png\",\"tiles\":[{\"id\":5,\"image\":\"unused.png\"}]}");
    shell("echo a > t/sheet.png; echo b > t/unused.png; obx convert keep w --chunk 32x16;"
          "obx convert hermitage h");
    assert_refused("obx convert --force t/m.tmj t/set.json", "t/*", "reads it");
    assert_refused("obx render t/m.tmj --png t/sheet.png", "t/*", "reads it");
    assert_refused("obx render t/m.tmj --png t/unused.png", "t/*", "reads it");
    assert_refused("obx convert --force w w/0_0.obx", "w/*", "reads it");
    assert_refused("obx convert --force w w/world.json", "w/*", "reads it");
    assert_refused("obx convert --force w w/ --chunk 8x8", "w/*", "reads it");
    assert_refused("obx convert --force h/0_0.obx h --chunk 4x4", "h/*", "reads it");
}

TEST(an_ending_that_names_another_format_is_refused) {
    assert_refused("obx gen -o g.TMJ", "g.TMJ", "a Tiled map; end it in .obx");
    assert_refused("obx render keep --png p.jpg", "p.jpg", "a JPEG picture; end it in .png");
    assert_int_equal(shell("obx gen -o g.txt && obx gen -o g && obx gen -o g.txt").status, 0);
}

TEST(an_open_descriptor_is_written_where_it_stands) {
    assert_string_equal(shell("echo old > log; obx gen --size 3x3 -o /dev/stdout >> log;"
                              "obx gen --size 3x3 -o /dev/fd/5 5>> log; cat log")
                            .out,
                        "old\n111\n1S1\n111\n111\n1S1\n111\n");
}

TEST(a_replaced_world_keeps_its_folder_and_the_other_files_in_it) {
    Outcome outcome = shell("mkdir in && cd in && obx convert keep r --chunk 9x9 && cd r && "
                            "mkdir .git && echo a > .git/HEAD && echo b > notes && chmod 750 . && "
                            "obx convert --force hermitage . && ls -A . .. && cat .git/HEAD notes "
                            "&& stat -c '%%a %%h' . notes 0_0.obx | sed '1s/ .*//;2,$s/.* //'");
    assert_string_equal(outcome.out,
                        ".:\n.git\n0_0.obx\nnotes\nworld.json\n\n..:\nr\na\nb\n750\n1\n1\n");
}

TEST(a_world_that_cannot_be_replaced_stays_whole) {
    shell("obx convert keep f --chunk 9x9; obx gen --size 400x400 -o big.obx");
    assert_refused("ulimit -f 1; obx convert --force big.obx f", "f/*", "cannot write");
    assert_string_equal(shell("ls -A f | grep -c draft").out, "0\n");
    shell("mkdir f/99_99.obx");
    assert_refused("obx convert --force big.obx f", "f/*", "is a folder");
}

/* Kills it as soon as the first chunk is no longer the old one. */
TEST(a_world_is_whole_when_convert_is_killed) {
    shell("obx gen --size 200x200 --seed 1 -o 1.obx; obx gen --size 200x200 --seed 2 -o 2.obx;"
          "obx convert 1.obx killed --chunk 5x5; echo mine > killed/notes; ln killed/0_0.obx old");
    shell("obx convert --force 2.obx killed --chunk 5x5 & i=0;"
          "while [ old -ef killed/0_0.obx ] && [ $((i += 1)) -lt 9000000 ]; do :; done;"
          "kill -9 $!; wait");
    assert_string_equal(shell("obx render killed").out, shell("obx render 2.obx").out);
    assert_string_equal(read_whole(scratch_path("killed/notes")), "mine\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_is_not_written_over_under_any_of_its_names),
        cmocka_unit_test(nor_are_its_tilesets_pictures_and_chunks),
        cmocka_unit_test(an_ending_that_names_another_format_is_refused),
        cmocka_unit_test(an_open_descriptor_is_written_where_it_stands),
        cmocka_unit_test(a_replaced_world_keeps_its_folder_and_the_other_files_in_it),
        cmocka_unit_test(a_world_that_cannot_be_replaced_stays_whole),
        cmocka_unit_test(a_world_is_whole_when_convert_is_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
