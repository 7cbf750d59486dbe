/* obx solve, and the promises of the oracle on which its proofs rest. */
#include "replay/solver/solver.h"
#include "session/registry.h"
#include "support/script.h"

#define CORRIDOR(cells) "quest 1\nlevel\nlegend ^ spikes\n|" WALL "\n|#" cells "#\n|" WALL "\n"
#define WALL "################"
#define PLAIN_STATES 3000
#define ROOM_WIDTH 7
#define ROOM_HEIGHT 4

static Session *start_quest(const char *text) {
    Report *report = report_new("a.quest", 1);
    Quest *quest = quest_parse("a.quest", text, strlen(text),
                               &(QuestOptions){.catalogue = registry_catalogue()}, report);
    report_free(report);
    if (!quest) {
        return NULL;
    }
    SessionSetup setup = {
        .rules = registry_find(2), .seed = quest->seed, .hero = 1 + (int32_t)(quest->seed % 3)};
    return session_new_quest(&setup, quest, &(Error){0});
}

static const char *random_name(Rng *rng, uint32_t kinds) {
    QuestThing thing;
    while (!registry_catalogue()->thing(2, rng_below(rng, 256), &thing) || !(thing.kind & kinds)) {
    }
    return thing.name;
}

/* A room with a few walls and chasms, and a few of any things at all. */
static const char *random_level(Rng *rng) {
    const char *level = "level\nlegend k key a\nlegend X lock a\n|#########\n";
    for (int32_t y = 0; y < ROOM_HEIGHT; y++) {
        char row[ROOM_WIDTH + 1] = {0};
        for (int32_t x = 0; x < ROOM_WIDTH; x++) {
            row[x] = "..........#::X"[rng_below(rng, 14)];
        }
        if (y == 0) {
            row[0] = '@';
        } else if (y == 1) {
            row[rng_below(rng, ROOM_WIDTH)] = 'k';
        } else if (y == ROOM_HEIGHT - 1) {
            row[ROOM_WIDTH - 1] = '>';
        }
        level = format_kept("%s|#%s#\n", level, row);
    }
    level = format_kept("%s|#########\n", level);
    for (int32_t i = rng_below(rng, 4); i > 0; i--) {
        const char *name = random_name(rng, QUEST_PLACEABLE);
        int32_t x = 1 + rng_below(rng, ROOM_WIDTH);
        bool is_named = name_is_key(name) || name_is_lock(name) || name_is_sign(name);
        level = format_kept("%splace %s %d %d%s\n", level, name, x, 1 + rng_below(rng, ROOM_HEIGHT),
                            is_named ? " a" : "");
    }
    return level;
}

static Session *random_quest(uint64_t seed, int32_t levels, const char **text) {
    Rng rng = {seed};
    Session *session = NULL;
    while (!session) {
        *text = format_kept("quest 1\nseed %d\n", (int)seed);
        if (rng_percent(&rng, 40)) {
            *text = format_kept("%sgive %s\n", *text, random_name(&rng, QUEST_ITEM | QUEST_GIFT));
        }
        for (int32_t i = 0; i < levels; i++) {
            *text = format_kept("%s%s", *text, random_level(&rng));
        }
        session = start_quest(*text);
    }
    return session;
}

static int32_t count_allowed(Session *session) {
    const RuleSet *rules = session->rules;
    int32_t count = 0;
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        count += !session_check(session, (Action){ACTION_MOVE, .direction = d});
        for (int32_t move = 1; move <= rules->thing_counts[THING_MOVE]; move++) {
            count +=
                !session_check(session, (Action){ACTION_HERO_MOVE, d, .thing = {THING_MOVE, move}});
        }
    }
    const ActionKind bare[] = {ACTION_WAIT, ACTION_SNUFF, ACTION_LIGHT};
    for (size_t i = 0; i < COUNT_OF(bare); i++) {
        count += !session_check(session, (Action){.kind = bare[i]});
    }
    for (Thing item = {THING_ITEM, 1}; item.id <= rules->thing_counts[THING_ITEM]; item.id++) {
        int32_t cells =
            rules->lore(item)->flags & LORE_AIMED ? (ROOM_WIDTH + 2) * (ROOM_HEIGHT + 2) : 1;
        for (int32_t i = 0; i < cells; i++) {
            count += !session_check(session,
                                    (Action){ACTION_USE,
                                             .target = {i % (ROOM_WIDTH + 2), i / (ROOM_WIDTH + 2)},
                                             .thing = item});
        }
        count += !session_check(session, (Action){ACTION_SWAP, .thing = item});
    }
    int32_t offers = session_percept(session)->offer_count;
    if (!session_check(session, (Action){.kind = ACTION_DESCEND})) {
        count += int_max(offers, 1);
    }
    return count + (session_check(session, (Action){.kind = ACTION_TAKE}) ? 0 : offers);
}

TEST(no_action_is_left_out_and_none_beats_the_least_turns) {
    for (uint64_t seed = 0; seed < 1500; seed++) {
        const char *text;
        Session *session = random_quest(seed, 1 + (int32_t)(seed % 2), &text);
        const Oracle *oracle = session->rules->oracle;
        void *insight = oracle->open(session->game);
        Rng rng = {seed};
        int64_t earliest = 0;
        for (int32_t i = 0; i < 60 && session->now.status == GAME_PLAYING; i++) {
            Action actions[EVERY_ACTION_LIMIT];
            int32_t count = oracle->every_action(session->game, actions);
            int64_t end = session->now.turn + oracle->judge(insight, session->game).least_turns;
            if (end < earliest) {
                fail_msg("a win came nearer than was possible, on turn %d of:\n%s", i, text);
            }
            earliest = end;
            if (i % 16 == 0) {
                assert_int_equal(count, count_allowed(session));
            }
            assert_null(session_act(session, actions[rng_below(&rng, count)]));
        }
        assert_true(session->now.status != GAME_WON || session->now.turn >= earliest);
        oracle->close(insight);
        session_free(session);
    }
}

/* A digest of the keys that each action leads to, but for a leap that goes nowhere. */
static uint64_t futures_of(Session *session, const void *insight, SavedGame *saved) {
    const Oracle *oracle = session->rules->oracle;
    Action actions[EVERY_ACTION_LIMIT];
    int32_t count = oracle->every_action(session->game, actions);
    Point at = session->now.at;
    uint64_t digest = 0;
    session_save(session, saved);
    for (int32_t i = 0; i < count; i++) {
        session_act(session, actions[i]);
        if (actions[i].kind != ACTION_HERO_MOVE || !point_equal(at, session->now.at)) {
            digest = hash_add(digest, oracle->key(insight, session->game));
        }
        session_restore(session, saved);
    }
    return digest;
}

TEST(games_with_one_key_have_one_future) {
    int32_t twins = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        const char *text;
        Session *session = random_quest(seed, 1, &text);
        const Oracle *oracle = session->rules->oracle;
        void *insight = oracle->open(session->game);
        PointTable futures = {0};
        SavedGame saved = {0};
        Rng rng = {seed};
        for (int32_t i = 0; i < 200; i++) {
            if (session->now.status != GAME_PLAYING || i % 8 == 0) {
                session_restart(session, seed, &(Error){0});
            }
            uint64_t key = oracle->key(insight, session->game);
            Point name = {(int32_t)(key >> 32), (int32_t)key};
            int32_t future = (int32_t)(futures_of(session, insight, &saved) >> 33);
            int32_t before = point_table_get(&futures, name);
            twins += before != POINT_ABSENT && session->now.turn > 1;
            if (before != POINT_ABSENT && before != future) {
                fail_msg("one key has two futures in:\n%s", text);
            }
            point_table_set(&futures, name, future);
            Action actions[LEGAL_ACTION_LIMIT];
            int32_t count = session_legal_actions(session, actions);
            session_act(session, actions[rng_below(&rng, count)]);
        }
        point_table_free(&futures);
        saved_game_free(&saved);
        oracle->close(insight);
        session_free(session);
    }
    assert_true(twins > 1000);
}

/* Plain depth-first search, with the game's own hash. */
static bool wins_by(Session *session, int64_t turn, PointTable *seen) {
    uint64_t hash = session_hash(session);
    Point name = {(int32_t)(hash >> 32), (int32_t)hash};
    if (session->now.status != GAME_PLAYING || session->now.turn == turn ||
        seen->count == PLAIN_STATES || point_table_get(seen, name) != POINT_ABSENT) {
        return session->now.status == GAME_WON;
    }
    point_table_set(seen, name, 1);
    Action actions[EVERY_ACTION_LIMIT];
    int32_t count = session->rules->oracle->every_action(session->game, actions);
    SavedGame saved = {0};
    bool wins = false;
    session_save(session, &saved);
    for (int32_t i = 0; i < count && !wins; i++) {
        session_act(session, actions[i]);
        wins = wins_by(session, turn, seen);
        session_restore(session, &saved);
    }
    saved_game_free(&saved);
    return wins;
}

TEST(a_plain_search_finds_nothing_shorter) {
    int32_t verdicts[VERDICT_GAVE_UP + 1] = {0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        const char *text;
        Session *session = random_quest(seed, 1, &text);
        Solution solution = solver_solve(session, 20000, "");
        bool is_none = solution.verdict == VERDICT_NO_WIN;
        if (is_none || (solution.verdict == VERDICT_SHORTEST && solution.turns <= 7)) {
            PointTable seen = {0};
            assert_false(wins_by(session, is_none ? 4 : solution.turns - 1, &seen));
            verdicts[solution.verdict] += seen.count < PLAIN_STATES;
            point_table_free(&seen);
        }
        for (size_t i = 0; i < solution.plan.count; i++) {
            assert_null(session_act(session, solution.plan.actions[i]));
        }
        assert_int_equal(session->now.status == GAME_WON, solution.verdict <= VERDICT_WON);
        assert_int_equal(session->now.turn, solution.turns);
        free(solution.plan.actions);
        session_free(session);
    }
    assert_true(verdicts[VERDICT_SHORTEST] > 10 && verdicts[VERDICT_NO_WIN] > 0);
}

static Outcome solve(const char *quest, const char *options) {
    scratch_write("in here/a.quest", quest);
    return shell("obx solve %s 'in here/a.quest'", options);
}

TEST(it_prints_a_script_that_names_the_quest_and_wins) {
    Outcome outcome = solve("quest 1\nseed 5\nlevel\n|####\n|#@>#\n|####\n", "");
    assert_string_equal(outcome.out,
                        "# the shortest win takes 2 turns\nobx 2\nrules 2\nseed 5\n"
                        "map \"in here/a.quest\"\nmove e\ndescend\nexpect status won\n");
    assert_string_equal(outcome.err, "in here/a.quest: the shortest win takes 2 turns\n");
    assert_int_equal(shell("obx solve 'in here/a.quest' | obx replay -").status, 0);
}

TEST(it_says_whether_there_is_no_win_or_it_gave_up) {
    Outcome none = solve(CORRIDOR("@.::::::::::.>"), "");
    assert_int_equal(none.status, 1);
    assert_string_equal(none.out, "");
    assert_contains(none.err, "there is none");
    const char *open = "level\n|########\n|#@....>#\n|########\n";
    const char *shut = "level\n|########\n|#@.Y..>#\n|########\n";
    assert_contains(solve(format_kept("quest 1\n%s%s%s", open, shut, open), "").err,
                    "a way on from level 2\n");
    assert_contains(solve(format_kept("quest 1\n%s%s", shut, open), "").err, "from level 1\n");
    Outcome deadly = solve(
        "quest 1\nhero chandler\nwax "
        "0\nlevel\n|################\n|#@^^^^^^^^^^^^$#\n|################\nlegend ^ spikes\n",
        "");
    assert_int_equal(deadly.status, 1);
    assert_contains(deadly.err, "there is none, whatever the player does");
    Outcome tired = solve(CORRIDOR("@............>"), "--max-states 3");
    assert_int_equal(tired.status, 1);
    assert_contains(tired.err, "gave up");
}

TEST(it_beats_a_guardian_and_takes_many_keys_on_a_wide_level) {
    const char *quest =
        "quest 1\ngive salve salve\nlevel\nmap wide.obx\nplace Beadle 90 2\nplace stairs 97 2\n";
    for (int32_t i = 0; i < 12; i++) {
        quest = format_kept("%splace key %d 1 k%d\n", quest, 3 + 6 * i, i);
        for (int32_t y = 1; y <= 4; y++) {
            quest = format_kept("%splace lock %d %d k%d\n", quest, 6 + 6 * i, y, i);
        }
    }
    shell("cd 'in here' && { echo %0100d | tr 0 1; echo 1S%097d1; yes 1%098d1 | head -3; echo "
          "%0100d | tr 0 1; } > wide.obx",
          0, 0, 0, 0);
    Outcome outcome = solve(quest, "");
    assert_int_equal(outcome.status, 0);
    assert_null(strstr(outcome.err, "shortest"));
}

TEST(check_says_which_par_is_wrong) {
    scratch_write("set/a.quest", "quest 1\npar 2\nlevel\n|####\n|#@>#\n|####\n");
    scratch_write("set/b.quest", "quest 1\npar 3\nlevel\n|####\n|#@$#\n|####\n");
    Outcome outcome = shell("obx solve --check set");
    assert_string_equal(outcome.out,
                        "set/a.quest: the shortest win takes 2 turns; that is its par\n"
                        "set/b.quest: the shortest win takes 1 turn; its par of 3 is wrong\n");
    assert_int_equal(outcome.status, 1);
    assert_int_equal(shell("obx solve set/b.quest").status, 0);
    assert_int_equal(shell("obx solve set").status, 2);
}

TEST(what_is_no_sound_quest_is_refused) {
    assert_contains(shell("obx solve keep").err, "is not a .quest");
    assert_int_equal(shell("obx solve missing.quest").status, 2);
    Outcome faulty = solve(CORRIDOR("@............."), "");
    assert_int_equal(faulty.status, 1);
    assert_contains(faulty.err, "[no-exit]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_action_is_left_out_and_none_beats_the_least_turns),
        cmocka_unit_test(games_with_one_key_have_one_future),
        cmocka_unit_test(a_plain_search_finds_nothing_shorter),
        cmocka_unit_test(it_prints_a_script_that_names_the_quest_and_wins),
        cmocka_unit_test(it_says_whether_there_is_no_win_or_it_gave_up),
        cmocka_unit_test(it_beats_a_guardian_and_takes_many_keys_on_a_wide_level),
        cmocka_unit_test(check_says_which_par_is_wrong),
        cmocka_unit_test(what_is_no_sound_quest_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
