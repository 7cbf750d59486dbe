/* Recordings: what is written replays, can be cut anywhere, and can be sought in. */
#include "support/script.h"

#include <unistd.h>

#include "replay/recorder.h"
#include "replay/runner.h"
#include "replay/timeline.h"
#include "session/registry.h"

/* Returns the hash at the end. */
static uint64_t record_random_keys(uint64_t seed, const char *map, int32_t keys) {
    Setup setup;
    Settings settings;
    Error error;
    setup_init(&setup);
    settings_init(&settings);
    setup.seed = seed;
    if (map) {
        setup_add_map(&setup, ORIGIN_FILE, string_clone(map));
    }
    unlink(scratch_path("run.replay"));
    Ui *ui = setup_start(&setup, &settings, &error);
    Recorder *recorder = recorder_create(scratch_path("run.replay"), &setup, ui, &error);
    recorder_attach(recorder, ui);
    for (Rng rng = {seed}; keys > 0; keys--) {
        ui_key(ui, random_key(&rng));
        if (rng_percent(&rng, 5)) {
            int32_t width = rng_between(&rng, 1, 120);
            ui_resize(ui, (Size){width, rng_between(&rng, 1, 40)});
            ui_click(ui, (Point){width / 3, 3});
            ui_draw(ui);
        }
    }
    uint64_t hash = session_hash(ui->session);
    assert_true(recorder_close(recorder, &error));
    ui_free(ui);
    setup_free(&setup);
    return hash;
}

TEST(random_keys_replay_to_the_same_hash) {
    static const uint64_t seeds[] = {0, UINT64_C(1) << 32, UINT64_MAX, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    const char *maps[] = {NULL, NULL, source_path("maps/keep.obx"), source_path("maps/vale"),
                          source_path("maps/orchard.json")};
    for (size_t i = 0; i < 2 * COUNT_OF(seeds); i++) {
        uint64_t hash = record_random_keys(seeds[i / 2], maps[i % COUNT_OF(maps)], 600);
        Runner runner = {.complaints = stderr};
        assert_int_equal(runner_run_file(&runner, scratch_path("run.replay")), STATUS_OK);
        assert_true(session_hash(runner.ui->session) == hash &&
                    runner.parser->setup.seed == seeds[i / 2]);
        assert_null(strstr(read_whole(scratch_path("run.replay")), "explore"));
        runner_free(&runner);
    }
}

TEST(a_recording_cut_at_any_byte_past_its_header_opens) {
    record_random_keys(1, source_path("maps/minster.obx"), 40);
    const char *whole = read_whole(scratch_path("run.replay"));
    assert_contains(whole, "map inline\n|");
    for (size_t length = (size_t)(strstr(whole, "end\n") - whole) + 4; length <= strlen(whole);
         length++) {
        Runner runner = {0};
        assert_int_equal(runner_run_text(&runner, "cut.replay", &(Text){(char *)whole, length, 0}),
                         STATUS_OK);
        assert_int_equal(runner.is_torn, whole[length - 1] != '\n');
        runner_free(&runner);
    }
}

TEST(each_kind_of_damage_has_its_own_words) {
    shell("obx gen --style cave --size 300x300 -o large.obx");
    record_random_keys(2, scratch_path("large.obx"), 300);
    assert_contains(read_whole(scratch_path("run.replay")), "map large.obx sum ");
    static const struct {
        const char *damage, *words;
        int status;
    } cases[] = {{"sed -i 's/^seed 2/seed 3/' copy.replay", "diverged between turns 0 and ", 1},
                 {"sed -i 's/^obx 1/obx 99/' copy.replay", "format 99 is newer", 2},
                 {"sed -i 's/^rules 1/rules 99/' copy.replay", "rule set 99 is newer", 2},
                 {"sed -i '9s/.*/mvoe/' copy.replay", "copy.replay:9:1: error: 'mvoe'", 2},
                 {"sed -i '150s/0/1/' large.obx", "large.obx has changed", 1},
                 {"rm large.obx", "large.obx is missing", 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome =
            shell("cp run.replay copy.replay; %s; obx replay copy.replay", cases[i].damage);
        assert_contains(outcome.err, cases[i].words);
        assert_int_equal(outcome.status, cases[i].status);
        assert_contains(shell("obx resume copy.replay").err, cases[i].words);
    }
}

TEST(seeking_gives_the_state_that_going_forwards_gave) {
    Timeline timeline;
    Runner runner = {.on_start = timeline_follow, .listener = &timeline};
    assert_int_equal(runner_run_file(&runner, source_path("tests/recordings/rules-1/win.replay")),
                     STATUS_OK);
    uint64_t *hashes = memory_new(timeline.count + 1, sizeof(uint64_t));
    for (size_t i = 0; i <= timeline.count; i++) {
        assert_true(timeline_seek(&timeline, i));
        hashes[i] = session_hash(runner.ui->session);
    }
    assert_int_equal(runner.ui->session->now.status, GAME_WON);
    Rng rng = {1};
    for (int32_t i = 0; i < 200; i++) {
        size_t position = i % 2 && timeline.position > 0
                              ? timeline.position - 1
                              : (size_t)rng_below(&rng, (int32_t)timeline.count);
        assert_true(timeline_seek(&timeline, position) &&
                    session_hash(runner.ui->session) == hashes[position]);
    }
    timeline_seek(&timeline, timeline_find_depth(&timeline, 5));
    assert_true(runner.ui->session->now.depth == 5 &&
                point_equal(runner.ui->session->now.at, session_map(runner.ui->session)->start));
    free(hashes);
    timeline_free(&timeline);
    runner_free(&runner);
}

TEST(a_long_timeline_keeps_few_snapshots_and_still_seeks) {
    Timeline timeline;
    Ui *ui = start_ui(generate_endless(1), MODE_WALK, 1);
    timeline_follow(&timeline, ui);
    ui_command(ui, &(Command){.verb = VERB_MOVE, .direction = DIR_E, .count = 40000});
    for (int32_t turn = 39999; turn > 0; turn -= 4099) {
        assert_true(timeline_seek(&timeline, timeline_find_turn(&timeline, turn)));
        assert_int_equal(ui->session->now.at.x, turn);
    }
    timeline_free(&timeline);
    ui_free(ui);
}

typedef struct {
    uint32_t species, items;
} Met;

static void note_what_is_met(void *self, Ui *ui) {
    Met *met = self;
    const Percept *percept = session_percept(ui->session);
    for (int32_t i = 0; i < percept->monster_count; i++) {
        met->species |= 1U << percept->monsters[i].species;
    }
    Event events[EVENT_LIMIT];
    for (int32_t i = session_events(ui->session, events) - 1; i >= 0; i--) {
        if (events[i].thing.kind == THING_ITEM && events[i].kind != EVENT_GAIN) {
            met->items |= 1U << events[i].thing.id;
        }
    }
}

TEST(the_recordings_of_rules_1_replay_unchanged_and_meet_everything) {
    const char *folder = source_path("tests/recordings/rules-1");
    Listing listing;
    Met met = {0};
    assert_true(listing_read(folder, &listing, &(Error){0}));
    for (size_t i = 0; i < listing.count; i++) {
        Runner runner = {.complaints = stderr, .on_step = note_what_is_met, .listener = &met};
        assert_int_equal(runner_run_file(&runner, format_kept("%s/%s", folder, listing.names[i])),
                         STATUS_OK);
        assert_int_equal(runner.ui->session->now.status,
                         strncmp(listing.names[i], "win", 3) == 0 ? GAME_WON : GAME_DEAD);
        assert_int_equal(runner.bookmark.checked_turn, runner.ui->session->now.turn);
        runner_free(&runner);
    }
    listing_free(&listing);
    assert_int_equal(met.species, (2U << registry_find(1)->thing_counts[THING_MONSTER]) - 2);
    assert_int_equal(met.items, (2U << registry_find(1)->thing_counts[THING_ITEM]) - 2);
}

TEST(a_shipped_map_goes_by_name_and_an_old_path_finds_it_by_checksum) {
    record_random_keys(3, source_path("maps/vale"), 60);
    assert_contains(read_whole(scratch_path("run.replay")), "map shipped vale sum ");
    assert_string_equal(
        shell("sed -i 's|shipped vale|/moved/maps/vale|' run.replay; obx replay run.replay").err,
        "");
    assert_contains(shell("sed -i 's/ sum .*/ sum 1/' run.replay; obx replay run.replay").err,
                    "/moved/maps/vale is missing");
}

TEST(the_level_that_a_game_starts_on_begins_before_its_first_action) {
    Timeline timeline = {0};
    Runner runner = {.on_start = timeline_follow, .listener = &timeline};
    const char *path =
        scratch_write("deep.replay", "obx 2\nrules 2\nmode arena\nlevel 3\nwait 2\n");
    assert_int_equal(runner_run_file(&runner, path), STATUS_OK);
    assert_int_equal(timeline_find_depth(&timeline, 3), 0);
    timeline_free(&timeline);
    runner_free(&runner);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_keys_replay_to_the_same_hash),
        cmocka_unit_test(a_recording_cut_at_any_byte_past_its_header_opens),
        cmocka_unit_test(each_kind_of_damage_has_its_own_words),
        cmocka_unit_test(seeking_gives_the_state_that_going_forwards_gave),
        cmocka_unit_test(a_long_timeline_keeps_few_snapshots_and_still_seeks),
        cmocka_unit_test(the_recordings_of_rules_1_replay_unchanged_and_meet_everything),
        cmocka_unit_test(a_shipped_map_goes_by_name_and_an_old_path_finds_it_by_checksum),
        cmocka_unit_test(the_level_that_a_game_starts_on_begins_before_its_first_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
