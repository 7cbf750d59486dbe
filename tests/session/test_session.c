/* What a session promises, under every rule set that is registered. */
#include "support/script.h"

#include <pthread.h>

#include "session/registry.h"
#include "session/things.h"

#define TURNS 300

/* Every rule set, then walk mode. False past the last. */
static bool nth_setup(int32_t nth, SessionSetup *setup) {
    int32_t latest = registry_latest()->version;
    *setup = (SessionSetup){.rules = registry_find(int_min(nth + 1, latest)),
                            .mode = nth == latest ? MODE_WALK : MODE_ROGUE,
                            .seed = 7};
    return nth <= latest;
}

static Session *start(SessionSetup setup) {
    Session *session = session_new(&setup, NULL, 0, &(Error){0});
    assert_non_null(session);
    return session;
}

/* False if an action that was listed is refused. */
static bool play_at_random(Session *session, uint64_t seed) {
    Rng rng = {seed};
    for (int32_t turn = 0; turn < TURNS && session->now.status == GAME_PLAYING; turn++) {
        Action actions[LEGAL_ACTION_LIMIT];
        int32_t count = session_legal_actions(session, actions);
        if (count == 0 || session_act(session, actions[rng_below(&rng, count)]) != REFUSAL_NONE) {
            return false;
        }
    }
    return true;
}

static int32_t wild_number(Rng *rng) {
    static const int32_t extremes[] = {INT32_MIN, INT32_MAX, COORDINATE_LIMIT, -COORDINATE_LIMIT,
                                       255};
    return rng_percent(rng, 10) ? extremes[rng_below(rng, COUNT_OF(extremes))]
                                : rng_between(rng, -1, 12);
}

static Action wild_action(Rng *rng) {
    int32_t numbers[7];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        numbers[i] = wild_number(rng);
    }
    return (Action){(ActionKind)numbers[0],
                    (Direction)numbers[1],
                    {numbers[2], numbers[3]},
                    {(ThingKind)numbers[4], numbers[5]},
                    (Mood)numbers[6]};
}

TEST(any_action_at_all_is_taken_or_refused_as_checked) {
    SessionSetup setup;
    for (int32_t nth = 0; nth_setup(nth, &setup); nth++) {
        setup.mode = setup.mode == MODE_ROGUE ? MODE_ARENA : setup.mode;
        Session *session = start(setup);
        Rng rng = {1};
        int32_t taken = 0;
        SavedGame first = {0};
        assert_true(session_save(session, &first));
        for (int32_t i = 0; i < 20000; i++) {
            Action action = wild_action(&rng);
            uint64_t before = session_hash(session);
            bool is_allowed = session_check(session, action) == REFUSAL_NONE;
            assert_int_equal(session_act(session, action) == REFUSAL_NONE, is_allowed);
            assert_true(is_allowed || session_hash(session) == before);
            taken += is_allowed;
            if (session->now.status != GAME_PLAYING) {
                assert_true(session_restore(session, &first));
            }
        }
        saved_game_free(&first);
        assert_in_range(taken, 100, 10000);
        assert_string_equal(session_act(session, (Action){.direction = DIR_COUNT}),
                            REFUSAL_MALFORMED);
        session_free(session);
    }
}

TEST(a_setup_out_of_range_is_an_error) {
    const SessionSetup setups[] = {{.rules = NULL},
                                   {registry_find(1), .mode = MODE_COUNT},
                                   {registry_find(1), .hero = 2},
                                   {registry_find(1), .hour = -1}};
    for (size_t i = 0; i < COUNT_OF(setups); i++) {
        Error error = {0};
        assert_null(session_new(&setups[i], &(Map *){generate_endless(1)}, 1, &error));
        assert_int_equal(error.status, STATUS_TROUBLE);
    }
}

TEST(a_saved_game_comes_back_any_number_of_times) {
    SessionSetup setup;
    for (int32_t nth = 0; nth_setup(nth, &setup); nth++) {
        Session *session = start(setup);
        SavedGame saved = {0};
        assert_true(session_save(session, &saved) && play_at_random(session, 1));
        uint64_t first = session_hash(session);
        for (uint64_t seed = 2; seed > 0; seed--) {
            assert_true(session_restore(session, &saved));
            assert_int_equal(session_percept(session)->turn, 0);
            assert_true(play_at_random(session, seed));
            assert_int_equal(session_hash(session) == first, seed == 1);
        }
        saved_game_free(&saved);
        session_free(session);
    }
}

static void *play_on_thread(void *session) {
    return play_at_random(session, 1) ? session : NULL;
}

TEST(sessions_on_separate_threads_play_as_one_alone_does) {
    SessionSetup setup;
    for (int32_t nth = 0; nth_setup(nth, &setup); nth++) {
        Session *sessions[] = {start(setup), start(setup), start(setup)};
        pthread_t threads[2];
        for (size_t i = 0; i < COUNT_OF(threads); i++) {
            assert_int_equal(pthread_create(&threads[i], NULL, play_on_thread, sessions[i]), 0);
        }
        for (size_t i = 0; i < COUNT_OF(threads); i++) {
            assert_int_equal(pthread_join(threads[i], NULL), 0);
        }
        assert_true(play_at_random(sessions[2], 1));
        for (size_t i = 0; i < COUNT_OF(sessions); i++) {
            assert_true(session_hash(sessions[i]) == session_hash(sessions[2]));
            session_free(sessions[i]);
        }
    }
}

TEST(events_carry_their_place) {
    Ui *ui = start_ui(open_map(source_path("tests/scripts/arena.obx")), MODE_ARENA, 0);
    Session *session = ui->session;
    Point from = session->now.at;
    Point at = {from.x + 3, from.y};
    Thing rat = {THING_MONSTER, things_find(session->rules, THING_MONSTER, "rat")};
    Thing knife = {THING_ITEM, things_find(session->rules, THING_ITEM, "knife")};
    Event events[EVENT_LIMIT];
    assert_null(session_act(session, (Action){ACTION_PLACE, .target = at, .thing = rat}));
    assert_null(session_act(session, (Action){ACTION_GIVE, .thing = knife}));
    assert_null(session_act(session, (Action){ACTION_USE, .target = at, .thing = knife}));
    assert_int_equal(session_events(session, events), 2);
    assert_memory_equal(&events[0], &((Event){EVENT_MISSILE, knife, from, at, 0}), sizeof(Event));
    assert_memory_equal(&events[1], &((Event){EVENT_DEATH, rat, at, at, 4}), sizeof(Event));
    ui_free(ui);
}

/* A sanitizer adds symbols of its own, and minds what an abandoned call held. */
#if !IS_SANITIZED
static const char *require_probe(void) {
    const char *probe = getenv("OBX_SESSION_PROBE");
    if (!probe) {
        skip();
    }
    return probe;
}

TEST(whichever_allocation_fails_the_session_says_so_and_the_process_lives) {
    Outcome outcome = shell("'%s'", require_probe());
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
}

TEST(a_session_reaches_nothing_that_exits_or_prints_and_no_global) {
    const char *probe = require_probe();
    const char *undefined = shell("nm -u '%s' | sed 's/.* //; s/@.*//'", probe).out;
    assert_contains(undefined, "calloc");
    scratch_write("undefined", undefined);
    assert_string_equal(shell("grep -xE '_*(_?[eE]xit|abort|v?[fd]?printf(_chk)?|f?put[sc]|putchar|"
                              "f?write|perror|assert_fail|setlocale)' undefined")
                            .out,
                        "");
    /* Beside the C library's own. Thread-local variables are in other sections. */
    assert_string_equal(shell("nm -f sysv '%s' | grep -E 'OBJECT.*[|][.](data|bss)$' | grep -vE "
                              "'^(_|completed)' | sed 's/ *|.*//'",
                              probe)
                            .out,
                        "probe_allocations_left\n");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_action_at_all_is_taken_or_refused_as_checked),
        cmocka_unit_test(a_setup_out_of_range_is_an_error),
        cmocka_unit_test(a_saved_game_comes_back_any_number_of_times),
        cmocka_unit_test(sessions_on_separate_threads_play_as_one_alone_does),
        cmocka_unit_test(events_carry_their_place),
#if !IS_SANITIZED
        cmocka_unit_test(whichever_allocation_fails_the_session_says_so_and_the_process_lives),
        cmocka_unit_test(a_session_reaches_nothing_that_exits_or_prints_and_no_global),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
