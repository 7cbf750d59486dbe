/* Runs on a pseudo-terminal: saved as they are played, resumed, watched and taken over. */
#include "support/script.h"

#include <signal.h>

#include "support/pty.h"

#define WIDE ((Size){120, 30})

static Pty *start(const char *folder, const char *arguments, const char *awaited) {
    Pty *pty = pty_start(WIDE, "XDG_STATE_HOME=%s obx %s", scratch_path(folder), arguments);
    pty_wait_for(pty, awaited);
    return pty;
}

static void wait_turns(Pty *pty, int32_t count, int32_t *turn) {
    for (; count > 0; count--, (*turn)++) {
        pty_send(pty, ".");
    }
    pty_wait_for(pty, format_kept("Turn %d ", *turn));
}

TEST(no_way_of_ending_loses_a_turn) {
    static const int endings[] = {SIGKILL, SIGTERM, SIGHUP, 0};
    Rng rng = {1};
    int32_t turn = 0;
    pty_quit(start("ends", "closet.obx", "Turn 0"), 0);
    for (size_t round = 0; round < 3 * COUNT_OF(endings); round++) {
        Pty *pty = start("ends", round % 2 ? "" : "resume", format_kept("Turn %d ", turn));
        wait_turns(pty, rng_between(&rng, 1, 20), &turn);
        if (endings[round % COUNT_OF(endings)]) {
            pty_signal(pty, endings[round % COUNT_OF(endings)]);
        } else {
            pty_hang_up(pty);
        }
        assert_int_equal(pty_wait_exit(pty), round % COUNT_OF(endings) == 0 ? 128 + SIGKILL : 0);
        pty_free(pty);
    }
    assert_int_equal(shell("(cat ends/obx/*; echo expect turn %d) | obx replay -", turn).status, 0);
}

TEST(two_processes_never_share_a_run_and_record_never_overwrites) {
    Pty *first = start("own", "play --record mine.replay", "Turn 0");
    assert_contains(shell("obx resume mine.replay").err, "another obx is playing it");
    assert_contains(shell("obx play --record mine.replay").err, "never overwrites");
    pty_quit(first, 0);
    first = start("two", "", "Turn 0");
    pty_quit(start("two", "", "unreadable"), 0);
    pty_quit(first, 0);
    assert_string_equal(shell("ls two/obx | wc -l").out, "2\n");
}

TEST(a_torn_line_is_dropped_and_a_damaged_run_is_left_alone) {
    const char *torn = scratch_write("hurt/obx/a.replay", "obx 1\nrecorded\nwait\nwait 9");
    Pty *pty = start("hurt", "", "was torn");
    pty_send(pty, ".");
    pty_quit(pty, 0);
    assert_contains(read_whole(torn), "recorded\nwait\nwait\nexpect hash ");
    scratch_write("hurt/obx/a.replay", "obx 1\nrecorded\nwiat\n");
    pty_quit(start("hurt", "", "damaged"), 0);
    assert_string_equal(read_whole(torn), "obx 1\nrecorded\nwiat\n");
    assert_contains(shell("XDG_STATE_HOME=$PWD/hurt obx resume --list").out, "damaged");
}

TEST(a_full_disk_or_a_folder_that_cannot_be_made_is_said_on_screen) {
    scratch_write("file", "");
    pty_quit(start("file/below", "", "Not being saved"), 0);
    Pty *pty = pty_start(WIDE, "sh -c 'ulimit -f 1; exec obx closet.obx --record full.replay'");
    int32_t turn = 0;
    pty_wait_for(pty, "Turn 0");
    wait_turns(pty, 250, &turn);
    pty_wait_for(pty, "Not being saved");
    pty_quit(pty, 2);
    Outcome outcome = shell("echo 'expect turn > 50' >>full.replay; obx replay full.replay");
    assert_string_equal(outcome.err, "");
}

TEST(a_finished_run_is_listed_and_never_continued) {
    shell("mkdir -p done/obx && cp '%s'/lose.replay '%s'/win.replay done/obx && touch -d yesterday "
          "done/obx/win.replay",
          source_path("tests/recordings/rules-1"), source_path("tests/recordings/rules-1"));
    const char *list = shell("XDG_STATE_HOME=$PWD/done obx resume --list").out;
    assert_contains(list, format_kept("best         %s",
                                      scratch_path("done/obx/win.replay  rang the Dawn Bell")));
    assert_contains(list,
                    format_kept("latest       %s", scratch_path("done/obx/lose.replay  slain by")));
    assert_contains(shell("XDG_STATE_HOME=$PWD/done obx resume").err, "no unfinished run");
    Pty *pty = start("done", "resume done/obx/lose.replay", "Slain by");
    pty_wait_for(pty, "done/obx/lose.replay");
    pty_wait_for(pty, "Seed");
    pty_quit(pty, 0);
    pty_quit(start("done", "", "Turn 0"), 0);
}

TEST(watching_seeks_and_takes_over_in_a_new_file) {
    shell("cp '%s' seen.replay", source_path("tests/recordings/rules-1/win.replay"));
    Pty *pty = start("watch", "replay --watch seen.replay", "Playing");
    static const char *const steps[][2] = {
        {" ", "Paused"},      {"g900\r", "turn 900/"}, {"h", "turn 899/"},
        {"ll", "turn 901/"},  {"G4\r", "Depth 4/8"},   {">", "Depth 5/8"},
        {"+++++++ ", "End "}, {"g25\r", "turn 25/"},   {"t", "You take over at turn 25"},
        {".", "Turn 26"}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        pty_send(pty, steps[i][0]);
        pty_wait_for(pty, steps[i][1]);
    }
    pty_quit(pty, 0);
    const char *list = shell("mkdir -p won/obx; sed 's/^recorded$/&\\ntaken-over/' seen.replay "
                             ">won/obx/a.replay; XDG_STATE_HOME=$PWD/won obx resume --list")
                           .out;
    assert_contains(shell("cat watch/obx/*").out, "\ntaken-over\n");
    assert_contains(list, "rang the Dawn Bell");
    assert_contains(list, "(taken over)");
    assert_null(strstr(list, "best"));
    assert_int_equal(
        shell("cmp seen.replay '%s' && (cat watch/obx/*; echo expect turn 26) | obx replay -",
              source_path("tests/recordings/rules-1/win.replay"))
            .status,
        0);
}

TEST(asciinema_plays_a_film) {
    require_program("asciinema");
    shell("printf 'seed 7\\nwait 3\\n' | obx replay --cast film.cast -");
    Pty *pty = pty_start(WIDE, "asciinema play -s 100 film.cast");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_contains(pty_screen(pty), "Turn 3");
    pty_free(pty);
}

TEST(a_save_that_something_else_changes_loses_no_turn) {
    static const struct {
        const char *change, *words, *kept;
    } cases[] = {{"rm r.replay", "was deleted", "r"},
                 {"rm -r ../sync", "was deleted", "r"},
                 {"echo other >x; mv x r.replay", "goes on in r_2.replay", "r_2"},
                 {"echo other >>r.replay", "goes on in r_2.replay", "r_2"},
                 {"sed s/wait/WAIT/ r.replay >x; cat x >r.replay", "goes on in r_2.replay", "r_2"},
                 {"cp r.replay x; mv x r.replay", "Saved in sync/r.replay", "r"},
                 {"touch r.replay", "Saved in sync/r.replay", "r"}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        int32_t turn = 0;
        shell("rm -rf sync; mkdir sync");
        Pty *pty = start("changed", "closet.obx --record sync/r.replay", "Turn 0");
        wait_turns(pty, 3, &turn);
        const char *left = shell("cd sync; %s; cat r.replay", cases[i / 2].change).out;
        wait_turns(pty, (int32_t)(i % 2), &turn);
        pty_send(pty, "q");
        assert_int_equal(pty_wait_exit(pty), 0);
        assert_contains(pty_screen(pty), cases[i / 2].words);
        pty_free(pty);
        assert_int_equal(shell("(cat sync/%s.replay; echo expect turn %d) | obx replay -",
                               cases[i / 2].kept, turn)
                             .status,
                         0);
        if (strcmp(cases[i / 2].kept, "r") != 0) {
            assert_string_equal(read_whole(scratch_path("sync/r.replay")), left);
        }
    }
}

TEST(a_run_made_with_record_is_listed_once_and_continued) {
    int32_t turn = 0;
    Pty *pty = start("linked", "closet.obx --record far.replay", "Turn 0");
    wait_turns(pty, 4, &turn);
    pty_quit(pty, 0);
    pty_quit(start("linked", "", "carry on at turn 4"), 0);
    assert_string_equal(
        shell("XDG_STATE_HOME=$PWD/linked obx resume --list | grep -c far.replay").out, "1\n");
}

TEST(a_relative_xdg_value_is_ignored_and_folders_are_private) {
    scratch_write("near/obx/config.ini", "broken\n");
    Pty *pty = pty_start(WIDE, "XDG_STATE_HOME=near XDG_CONFIG_HOME=near obx closet.obx");
    pty_wait_for(pty, "Turn 0");
    pty_quit(pty, 0);
    assert_string_equal(shell("ls near/obx; stat -c %%a .local/state .local/state/obx").out,
                        "config.ini\n700\n700\n");
}

int main(void) {
    /* Too small for a monster, so that any number of turns can be waited out. */
    scratch_write("closet.obx", "1111\n1S01\n1001\n1111\n");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_way_of_ending_loses_a_turn),
        cmocka_unit_test(two_processes_never_share_a_run_and_record_never_overwrites),
        cmocka_unit_test(a_torn_line_is_dropped_and_a_damaged_run_is_left_alone),
        cmocka_unit_test(a_full_disk_or_a_folder_that_cannot_be_made_is_said_on_screen),
        cmocka_unit_test(a_finished_run_is_listed_and_never_continued),
        cmocka_unit_test(watching_seeks_and_takes_over_in_a_new_file),
        cmocka_unit_test(asciinema_plays_a_film),
        cmocka_unit_test(a_save_that_something_else_changes_loses_no_turn),
        cmocka_unit_test(a_run_made_with_record_is_listed_once_and_continued),
        cmocka_unit_test(a_relative_xdg_value_is_ignored_and_folders_are_private),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
