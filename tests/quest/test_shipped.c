/* The quests in maps/quests. After a change to the rules, tests/tools/refresh_pars.sh sets the
 * pars. */
#include "replay/run_digest.h"
#include "replay/setup.h"
#include "replay/solver/solver.h"
#include "support/pty.h"
#include "support/script.h"

#define PUZZLE_COUNT 12
#define SIZE ((Size){80, 24})

static const RuleSet *true_rules;
static void *insight;

static Session *start(const char *path) {
    Error error;
    Setup setup;
    setup_init(&setup);
    setup_add_map(&setup, ORIGIN_FILE, string_clone(path));
    assert_true(setup_finish_map(&setup, &error));
    Session *session = setup_start_session(&setup, &error);
    setup_free(&setup);
    assert_non_null(session);
    return session;
}

/* Returns how many there are. A puzzle is a quest with a par. */
static int32_t for_each_puzzle(void (*check)(const char *path, Session *session)) {
    Listing listing;
    int32_t count = 0;
    assert_true(listing_read(source_path("maps/quests"), &listing, &(Error){0}));
    for (size_t i = 0; i < listing.count; i++) {
        const char *path = source_path(format_kept("maps/quests/%s", listing.names[i]));
        Session *session = start(path);
        if (session->quest->par > 0) {
            check(path, session);
            count++;
        }
        session_free(session);
    }
    listing_free(&listing);
    return count;
}

static void check_par(const char *path, Session *session) {
    Outcome outcome = shell("obx solve '%s'", path);
    assert_contains(outcome.err, format_kept("%s: the shortest win takes %d turns; that is its par",
                                             path_name(path), session->quest->par));
    assert_int_equal(outcome.status, 0);
}

TEST(each_par_is_the_shortest_win) {
    assert_int_equal(for_each_puzzle(check_par), PUZZLE_COUNT);
}

TEST(the_tutorial_and_the_adventure_can_be_won) {
    assert_contains(shell("obx check --strict '%s'", source_path("maps/quests")).out, "no faults");
    Outcome outcome = shell("obx solve tutorial > 1.replay && obx solve long-night > 2.replay && "
                            "obx replay 1.replay 2.replay");
    assert_int_equal(outcome.status, 0);
}

/* Allows only a blow, or a step that leads nearer to the way on. */
static const char *act_bluntly(void *game, Action action) {
    Point from = true_rules->glance(game).at;
    int64_t way = true_rules->oracle->judge(insight, game).way_left;
    const char *refusal = action.kind == ACTION_MOVE ? true_rules->act(game, action) : "subtle";
    Glance now = true_rules->glance(game);
    if (refusal || now.status != GAME_PLAYING || point_equal(from, now.at)) {
        return refusal;
    }
    return true_rules->oracle->judge(insight, game).way_left < way ? NULL : "roundabout";
}

static Verdict solve_bluntly(Session *session) {
    RuleSet blunt = *session->rules;
    blunt.act = act_bluntly;
    true_rules = session->rules;
    insight = true_rules->oracle->open(session->game);
    session->rules = &blunt;
    Solution solution = solver_solve(session, SOLVER_USUAL_STATES, "");
    session->rules = true_rules;
    true_rules->oracle->close(insight);
    free(solution.plan.actions);
    return solution.verdict;
}

static void check_bluntness_fails(const char *path, Session *session) {
    if (solve_bluntly(session) != VERDICT_NO_WIN) {
        fail_msg("%s may be won by walking up and hitting", path);
    }
}

TEST(no_puzzle_yields_to_walking_up_and_hitting) {
    Session *easy =
        start(scratch_write("easy.quest", "quest 1\nlevel\n|#######\n|#@.r.$#\n|#######\n"));
    assert_int_equal(solve_bluntly(easy), VERDICT_SHORTEST);
    session_free(easy);
    assert_int_equal(for_each_puzzle(check_bluntness_fails), PUZZLE_COUNT);
}

TEST(the_first_run_offers_the_tutorial) {
    Pty *pty = pty_start(SIZE, "XDG_STATE_HOME=%s obx", scratch_path("first"));
    pty_wait_for(pty, "T plays a short tutorial");
    pty_type(pty, "T");
    pty_wait_for(pty, "The Porch");
    pty_quit(pty, 0);
}

TEST(the_menu_has_the_players_own_quests_last_and_a_win_shows_its_par) {
    scratch_write("data/obx/quests/mine.quest",
                  "quest 1\ntitle \"Of My Own\"\npar 2\nlevel\n|#####\n|#@.$#\n|#####\n");
    Pty *pty =
        pty_start((Size){80, 30}, "XDG_DATA_HOME=%s obx play tutorial", scratch_path("data"));
    pty_wait_for(pty, "The Porch");
    pty_type(pty, "\033");
    pty_wait_for(pty, "Quests");
    pty_type(pty, "u");
    pty_wait_for(pty, "Of My Own");
    assert_contains(strstr(pty_screen(pty), "First Night"), "The Long Night");
    assert_contains(pty_screen(pty), "files in $XDG_DATA_HOME/obx/quests");
    pty_type(pty, "\033OA\r");
    pty_wait_for(pty, "Par is 2.");
    pty_type(pty, "ll");
    pty_wait_for(pty, "on turn 2. Par is 2.");
    pty_quit(pty, 0);
}

TEST(a_won_quest_leads_on_to_the_next_or_to_a_run) {
    for (const char *name = "ab"; *name; name++) {
        scratch_write(format_kept("pair/obx/quests/%c.quest", *name),
                      format_kept("quest 1\ntitle \"Part %c\"\nlevel \"Room %c\"\n"
                                  "|####\n|#@$#\n|####\n",
                                  *name, *name));
    }
    Pty *pty = pty_start(SIZE, "XDG_DATA_HOME=%s obx play %s", scratch_path("pair"),
                         scratch_path("pair/obx/quests/a.quest"));
    pty_wait_for(pty, "Room a");
    pty_type(pty, "l");
    pty_wait_for(pty, "u next quest  n new run");
    pty_type(pty, "u");
    pty_wait_for(pty, "> Part b");
    pty_type(pty, "\r");
    pty_wait_for(pty, "Room b");
    pty_type(pty, "l");
    pty_wait_for(pty, "n new run");
    pty_type(pty, "n");
    pty_wait_for(pty, "New run");
    pty_quit(pty, 0);
}

/* The level as its signs say to play it, up to the stairs. */
TEST(the_tutorials_hounds_sleep_on_for_whoever_obeys_the_signs) {
    scratch_write("obey.replay",
                  format_kept("rules 2\nmap %s\nlevel 4\nmove e 6\nlight\nmove e 8\n"
                              "expect sign has \"Press f to snuff\"\nsnuff\nmove e 11\n"
                              "expect sign has \"Stay dark\"\nmove e 3\nexpect hp 14\n"
                              "expect monsters.count 0\ndescend\nexpect depth 5\n",
                              source_path("maps/quests/tutorial.quest")));
    Outcome outcome = shell("obx replay obey.replay");
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

TEST(the_quest_that_help_prints_is_sound_and_can_be_won) {
    Outcome outcome = shell("obx help quests > mine.quest && obx check --strict mine.quest && "
                            "obx solve --check mine.quest");
    assert_contains(outcome.out, "the shortest win");
    assert_int_equal(outcome.status, 0);
}

TEST(the_list_of_runs_names_a_quest_and_never_calls_it_the_best) {
    shell("mkdir -p listed/obx && obx solve wash-day | sed 's/^rules 2$/&\\nrecorded/' "
          "> listed/obx/a.replay");
    const char *list = shell("XDG_STATE_HOME=$PWD/listed obx resume --list").out;
    assert_contains(list, "rang the Dawn Bell  (Wash Day)");
    assert_null(strstr(list, "latest best"));
}

static bool counts_as_the_quests(const char *header) {
    shell("printf 'obx 2\\nrules 2\\nrecorded\\n%s\\nmap \"%s\"\\nwait\\n' > own.replay", header,
          source_path("maps/quests/wash-day.quest"));
    Run run = {.path = string_clone(scratch_path("own.replay"))};
    run_digest(&run);
    assert_string_equal(run.quest, "Wash Day");
    free(run.encounters);
    free(run.path);
    return run.fingerprint != 0;
}

TEST(another_hero_or_hour_sets_no_record_for_a_quest) {
    assert_true(counts_as_the_quests(""));
    assert_true(counts_as_the_quests("hero ringer"));
    assert_false(counts_as_the_quests("hero ropewalker"));
    assert_false(counts_as_the_quests("hour 1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_par_is_the_shortest_win),
        cmocka_unit_test(the_tutorial_and_the_adventure_can_be_won),
        cmocka_unit_test(no_puzzle_yields_to_walking_up_and_hitting),
        cmocka_unit_test(the_first_run_offers_the_tutorial),
        cmocka_unit_test(the_menu_has_the_players_own_quests_last_and_a_win_shows_its_par),
        cmocka_unit_test(a_won_quest_leads_on_to_the_next_or_to_a_run),
        cmocka_unit_test(the_tutorials_hounds_sleep_on_for_whoever_obeys_the_signs),
        cmocka_unit_test(the_quest_that_help_prints_is_sound_and_can_be_won),
        cmocka_unit_test(the_list_of_runs_names_a_quest_and_never_calls_it_the_best),
        cmocka_unit_test(another_hero_or_hour_sets_no_record_for_a_quest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
