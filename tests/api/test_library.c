/* libobx as a program sees it: lives of games, errors, threads, and what it exports. */
#include <inttypes.h>
#include <pthread.h>
#include <unistd.h>

#include "api/games.h"

#define GAMES 4
#define BATCH 70 /* more than two of the groups in which a batch is played */

static const char *header(size_t nth) {
    static const char *const plain[] = {
        "rules 2\n",
        "rules 2\nhero ropewalker\nhour 2\n",
        "rules 1\n",
        "mode walk\n",
        "rules 2\nmap endless\n",
        "rules 1\nmap endless\n",
        ("map inline quest\n|quest 1\n|level One\n||#######\n||#@.r.>#\n||#######\n"
         "|level Two\n||####\n||#@$#\n||####\nend\n")};
    static const char *const maps[] = {"keep.obx", "harbour.tmj", "vale"};
    if (nth < COUNT_OF(plain)) {
        return plain[nth];
    }
    nth -= COUNT_OF(plain);
    return nth < COUNT_OF(maps)
               ? format_kept("obx 2\nrules 2\nmap \"%s/%s\"\n", source_path("maps"), maps[nth])
               : NULL;
}

static void assert_replays(ObxGame *game) {
    const char *recording = obx_recording(game);
    Outcome outcome = script_run("%sprint state\n", recording);
    assert_string_equal(outcome.err, "");
    assert_string_equal(json_member(outcome.out, "hash"),
                        format_kept("\"%016" PRIx64 "\"", hash_of(game)));
    ObxGame *again = start(recording);
    assert_true(hash_of(again) == hash_of(game));
    assert_string_equal(obx_recording(again), recording);
    obx_free(again);
}

TEST(a_recording_replays_in_the_program_and_in_the_library) {
    for (size_t i = 0; header(i); i++) {
        ObxGame *game = start(header(i));
        assert_true(play_at_random(game, 1, 40));
        assert_replays(game);
        assert_int_equal(obx_reset(game, UINT64_MAX), OBX_OK);
        assert_true(play_at_random(game, 2, 300));
        assert_replays(game);
        obx_free(game);
    }
}

TEST(a_recording_names_its_map_from_any_folder) {
    char *here = realpath(".", NULL);
    assert_int_equal(chdir(source_path("maps")), 0);
    ObxGame *game = start("rules 2\nmap vale");
    assert_int_equal(chdir(here), 0);
    assert_true(play_at_random(game, 1, 20));
    assert_replays(game);
    obx_free(game);
    free(here);
}

TEST(a_clone_goes_its_own_way_and_outlives_its_parent) {
    for (size_t i = 0; header(i); i++) {
        ObxGame *alone = start(header(i));
        ObxGame *parent = start(header(i));
        assert_true(play_at_random(alone, 1, 30) && play_at_random(parent, 1, 30));
        ObxGame *twin = obx_clone(parent);
        ObxGame *copy = obx_clone(parent);
        assert_true(obx_reset(parent, 9) == OBX_OK && play_at_random(parent, 2, 30));
        assert_int_equal(obx_copy(copy, parent), OBX_OK);
        assert_true(hash_of(copy) == hash_of(parent));
        obx_free(parent);
        assert_true(play_at_random(twin, 3, 60) && play_at_random(alone, 3, 60));
        assert_string_equal(obx_recording(twin), obx_recording(alone));
        assert_true(play_at_random(copy, 4, 30));
        assert_replays(copy);
        obx_free(alone);
        obx_free(twin);
        obx_free(copy);
    }
}

typedef struct {
    ObxGame *game;
    uint64_t seed;
    bool ok;
} Player;

static void *play(void *self) {
    Player *player = self;
    player->ok = obx_reset(player->game, player->seed) == OBX_OK &&
                 play_at_random(player->game, player->seed, 100) && obx_screen(player->game);
    return NULL;
}

TEST(clones_on_separate_threads_play_as_games_alone_do) {
    for (size_t i = 0; header(i); i++) {
        ObxGame *first = start(header(i));
        Player players[GAMES];
        pthread_t threads[GAMES];
        for (size_t nth = 0; nth < GAMES; nth++) {
            players[nth] = (Player){obx_clone(first), .seed = nth};
            assert_int_equal(pthread_create(&threads[nth], NULL, play, &players[nth]), 0);
        }
        for (size_t nth = 0; nth < GAMES; nth++) {
            Player alone = {start(header(i)), .seed = nth};
            play(&alone);
            pthread_join(threads[nth], NULL);
            assert_true(alone.ok && players[nth].ok);
            assert_true(hash_of(alone.game) == hash_of(players[nth].game));
            obx_free(alone.game);
            obx_free(players[nth].game);
        }
        obx_free(first);
    }
}

TEST(many_clones_are_all_their_own_and_outlive_the_first) {
    ObxGame *first = start("rules 2");
    ObxGame *clones[100] = {0};
    uint64_t hashes[COUNT_OF(clones)];
    for (int32_t round = 0; round < 2; round++) {
        for (size_t i = 0; i < COUNT_OF(clones); i++) {
            obx_free(clones[i]);
            clones[i] = obx_clone(first);
            assert_int_equal(obx_reset(clones[i], i), OBX_OK);
        }
    }
    for (size_t i = 0; i < COUNT_OF(clones); i++) {
        assert_int_equal(obx_reset(first, i), OBX_OK);
        hashes[i] = hash_of(first);
    }
    obx_free(first);
    for (size_t i = 0; i < COUNT_OF(clones); i++) {
        assert_true(hash_of(clones[i]) == hashes[i]);
        obx_free(clones[i]);
    }
}

TEST(a_batch_is_its_games_one_by_one) {
    ObxGame *games[BATCH];
    ObxGame *singles[BATCH];
    for (size_t i = 0; i < BATCH; i++) {
        games[i] = start(header(i % 2));
        singles[i] = obx_clone(games[i]);
    }
    size_t cells = (size_t)obx_count(games[0], OBX_LAYERS) * SIDE * SIDE;
    size_t numbers = (size_t)obx_count(games[0], OBX_STATS);
    size_t width = (size_t)obx_count(games[0], OBX_ACTIONS);
    uint8_t *grids = memory_new(BATCH, cells);
    int32_t *stats = memory_new(BATCH * numbers, sizeof *stats);
    int8_t *masks = memory_new(BATCH, width);
    Rng rng = {1};
    for (int32_t step = 0; step < 300; step++) {
        int32_t actions[BATCH];
        uint64_t seeds[BATCH];
        for (size_t i = 0; i < BATCH; i++) {
            actions[i] = rng_below(&rng, 30) - 1;
            seeds[i] = rng_next(&rng);
        }
        assert_int_equal(obx_batch(games, BATCH, actions, seeds, RADIUS, grids, stats, masks),
                         OBX_OK);
        for (size_t i = 0; i < BATCH; i++) {
            assert_true((actions[i] == OBX_RESET ? obx_reset(singles[i], seeds[i])
                                                 : obx_step(singles[i], actions[i])) >= 0);
            View view = observe(singles[i]);
            assert_memory_equal(view.grid, grids + i * cells, cells);
            assert_memory_equal(view.stats, stats + i * numbers, numbers * sizeof *stats);
            assert_memory_equal(view.mask, masks + i * width, width);
        }
    }
    for (size_t i = 0; i < BATCH; i++) {
        obx_free(games[i]);
        obx_free(singles[i]);
    }
    free(grids);
    free(stats);
    free(masks);
}

#define assert_bad(call, words)                                                                    \
    do {                                                                                           \
        assert_int_equal(call, OBX_BAD_ARGUMENT);                                                  \
        assert_contains(obx_error(), words);                                                       \
    } while (false)

TEST(a_bad_argument_is_an_error_and_changes_nothing) {
    ObxGame *game = start(ARENA);
    ObxGame *other = start("rules 1");
    ObxGame *both[] = {game, game};
    int32_t count = obx_count(game, OBX_ACTIONS);
    int32_t wait = id_of(game, OBX_ACTIONS, "WAIT");
    uint64_t hash = hash_of(game);
    assert_bad(obx_step(game, count), "there is no action");
    assert_bad(obx_step(game, OBX_RESET), "there is no action -1; they run from 0 to");
    assert_bad(obx_count(game, (ObxList)99), "there is no list 99");
    assert_bad(obx_find(game, OBX_MONSTERS, "arcer"),
               "there is no monster 'arcer'; did you mean 'archer'?");
    assert_bad(obx_find(game, OBX_ITEMS, "\x1b[2J"), "'\\x1b[2J'");
    assert_bad(obx_observe(game, OBX_RADIUS_LIMIT + 1, NULL, NULL, NULL),
               "a radius is from 0 to 64");
    assert_bad(obx_command(game, "fly n"), "command:1:1: error: 'fly'");
    assert_bad(obx_command(game, "wait\nwait"), "a command is one line");
    assert_bad(obx_command(game, " # nothing"), "a command is missing");
    assert_bad(obx_command(game, "print state"), "takes only actions");
    assert_bad(obx_copy(game, other), "do not stem from the same");
    assert_bad(obx_batch(both, 2, (int32_t[]){wait, count}, NULL, 0, NULL, NULL, NULL),
               "no action");
    assert_bad(obx_batch(both, 2, (int32_t[]){wait, OBX_RESET}, NULL, 0, NULL, NULL, NULL),
               "seeds is NULL");
    both[1] = other;
    assert_bad(obx_batch(both, 2, NULL, NULL, 0, NULL, NULL, NULL), "another rule set");
    assert_null(obx_name(game, OBX_ACTIONS, count));
    assert_int_equal(obx_step(game, id_of(game, OBX_ACTIONS, "move n")), OBX_REFUSED);
    assert_int_equal(obx_command(game, "move n\r\n"), OBX_REFUSED);
    assert_string_equal(obx_error(), "a wall is in the way");
    assert_true(hash_of(game) == hash);
    obx_free(game);
    obx_free(other);
}

TEST(null_is_an_error_everywhere) {
    ObxGame *game = start(ARENA);
    const int32_t results[] = {obx_copy(NULL, game),
                               obx_copy(game, NULL),
                               obx_reset(NULL, 0),
                               obx_count(NULL, OBX_STATS),
                               obx_find(NULL, OBX_STATS, "hp"),
                               obx_find(game, OBX_STATS, NULL),
                               obx_legal_actions(NULL, NULL, 0),
                               obx_legal_actions(game, NULL, 1),
                               obx_step(NULL, 0),
                               obx_command(NULL, "wait"),
                               obx_command(game, NULL),
                               obx_observe(NULL, 0, NULL, NULL, NULL),
                               obx_batch(NULL, 1, NULL, NULL, 0, NULL, NULL, NULL),
                               obx_hash(NULL, &(uint64_t){0}),
                               obx_hash(game, NULL)};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        assert_int_equal(results[i], OBX_BAD_ARGUMENT);
    }
    assert_false(obx_new(NULL) || obx_clone(NULL) || obx_name(NULL, OBX_STATS, 0) ||
                 obx_recording(NULL) || obx_screen(NULL));
    assert_true(obx_legal_actions(game, NULL, 0) > 0);
    obx_free(NULL);
    obx_free(game);
}

TEST(a_bad_script_names_its_fault_and_prints_nothing) {
    const char *const cases[][2] = {
        {"rules 2\nhero chandlr\n",
         "script:2:6: error: 'chandlr' is not a hero; did you mean 'chandler'?"},
        {"rules 99\n", "needs a newer obx"},
        {"hour 3\n", "rules 1 has no hours"},
        {"map gone.obx\n", "gone.obx"},
        {"map inline\n|1S1\n", "has no 'end'"},
        {"wait\nexpect hash 0000000000000000\n", "script:2:1: error: the game has diverged"},
        {"repeat 2\nwait\nend\n", "takes only actions"},
        {format_kept("map \"%s\"", scratch_write("open.obx", "111\n1S0\n111\n")),
         "open.obx:2:3: error: "},
        {format_kept("map \"%s\"",
                     scratch_write("a.quest", "quest 1\nlevel A\n|###\n|#@#\n|###\n")),
         "[no-exit]"}};
    int own = dup(STDERR_FILENO);
    FILE *log = fopen(scratch_path("stderr"), "w");
    dup2(fileno(log), STDERR_FILENO);
    const char *errors[COUNT_OF(cases)];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        errors[i] = obx_new(cases[i][0]) ? "" : format_kept("%s", obx_error());
    }
    dup2(own, STDERR_FILENO);
    fclose(log);
    close(own);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(errors[i], cases[i][1]);
    }
    assert_string_equal(read_whole(scratch_path("stderr")), "");
}

TEST(a_lost_chunk_is_an_error_and_the_game_stands) {
    const char *row = format_kept("%0300d", 0);
    const char *wall = shell("echo %s | tr 0 1 | tr -d '\\n'", row).out;
    scratch_write("road.obx", format_kept("1%s11\n1S%s1\n1%s11\n", wall, row, wall));
    assert_int_equal(shell("obx convert road.obx road --chunk 16x16").status, 0);
    ObxGame *game = start(format_kept("rules 2\nmode arena\nmap \"%s\"", scratch_path("road")));
    shell("rm road/[7-9]_0.obx");
    assert_int_equal(obx_command(game, "move e 200"), OBX_UNREADABLE);
    assert_contains(obx_error(), "7_0.obx");
    uint64_t hash = hash_of(game);
    assert_int_equal(obx_step(game, id_of(game, OBX_ACTIONS, "move e")), OBX_UNREADABLE);
    assert_true(hash_of(game) == hash);
    ObxGame *games[] = {start("rules 2"), game, start("rules 2")};
    int32_t wait = id_of(game, OBX_ACTIONS, "wait");
    for (int32_t turn = 1; turn <= 2; turn++) {
        int32_t actions[] = {wait, id_of(game, OBX_ACTIONS, "move e"), wait};
        assert_int_equal(obx_batch(games, 3, actions, NULL, 0, NULL, NULL, NULL), OBX_UNREADABLE);
        assert_int_equal(observe(games[0]).stats[id_of(game, OBX_STATS, "turn")], turn);
        assert_int_equal(observe(games[2]).stats[id_of(game, OBX_STATS, "turn")], turn);
    }
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        obx_free(games[i]);
    }
}

static const char *symbols(const char *options, const char *library) {
    return shell("nm %s '%s' | sed -n 's/.* [A-Za-z] //p' | sed 's/@.*//' | sort", options,
                 getenv(library))
        .out;
}

TEST(only_what_the_header_declares_is_exported_and_nothing_can_exit) {
    if (IS_SANITIZED) {
        return; /* a sanitizer adds symbols of its own */
    }
    const char *declared =
        shell("grep -v '^ *[/*]' '%s' | grep -oE 'obx_[a-z_]+[(]' | tr -d '(' | sort",
              source_path("src/api/obx.h"))
            .out;
    assert_contains(declared, "obx_new\n");
    assert_string_equal(symbols("-D --defined-only", "OBX_SHARED"), declared);
    assert_string_equal(symbols("-g --defined-only", "OBX_STATIC"), declared);
    scratch_write("imports", symbols("-D -u", "OBX_SHARED"));
    assert_string_equal(shell("grep -xE "
                              "'_*([eE]xit|abort|assert_fail|setlocale|signal|sigaction|stdout|"
                              "newterm|calloc)' imports")
                            .out,
                        "calloc\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_replays_in_the_program_and_in_the_library),
        cmocka_unit_test(a_recording_names_its_map_from_any_folder),
        cmocka_unit_test(a_clone_goes_its_own_way_and_outlives_its_parent),
        cmocka_unit_test(clones_on_separate_threads_play_as_games_alone_do),
        cmocka_unit_test(many_clones_are_all_their_own_and_outlive_the_first),
        cmocka_unit_test(a_batch_is_its_games_one_by_one),
        cmocka_unit_test(a_bad_argument_is_an_error_and_changes_nothing),
        cmocka_unit_test(null_is_an_error_everywhere),
        cmocka_unit_test(a_bad_script_names_its_fault_and_prints_nothing),
        cmocka_unit_test(a_lost_chunk_is_an_error_and_the_game_stands),
        cmocka_unit_test(only_what_the_header_declares_is_exported_and_nothing_can_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
