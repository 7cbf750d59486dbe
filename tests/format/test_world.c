/* World folders, and the endless world. */
#include "support/script.h"

#include "support/terrain.h"

#define CHUNK_W 64
#define CHUNK_H 32

static Outcome check_pair(const char *left, const char *right) {
    shell("rm -rf pair");
    scratch_write("pair/-1_0.obx", left);
    scratch_write("pair/0_0.obx", right);
    return shell("obx check pair");
}

TEST(faults_name_the_chunk_that_holds_them) {
    assert_int_equal(check_pair("111\n1S0\n111\n", "111\r\n001\r\n111").status, 0);
    assert_contains(check_pair("111\n1S0\n111\n", " 11\n001\n111\n").out,
                    "pair/-1_0.obx:2:3: error: hole in the wall");
    assert_contains(check_pair("111\n1S0\n111\n", "111\n000\n111\n").out,
                    "pair/0_0.obx:2:3: error: hole in the wall");
    assert_contains(check_pair("111\n1S0\n111\n", "111\nS01\n111\n").out,
                    "pair/-1_0.obx:2:2: note: the first start");
    assert_contains(check_pair("111\n1S1\n111\n", "111\n101\n111\n").out,
                    "pair/0_0.obx:2:2: warning");
    assert_contains(check_pair("111\n1S0\n111\n", "111\n001\n111\n\n").out,
                    "pair/0_0.obx:4:1: error: empty line at the end");
}

TEST(one_oversized_chunk_is_blamed_and_not_the_seams) {
    Outcome outcome = check_pair("111\n1S0\n111\n", "1111\n0001\n1111\n");
    assert_contains(
        outcome.out,
        "pair/0_0.obx:1:1: error: this chunk is 4x3, but the rest fit in 3x3 [chunk-size]");
    assert_contains(outcome.out, "1 error,");
    assert_int_equal(check_pair("1111\n1S00\n1111\n", "111      \n001\n111\n").status, 0);
    scratch_write("pair/world.json", "{\"chunk\":[0,3]}");
    assert_contains(shell("obx check pair").out, "$.chunk must be");
}

TEST(chunks_far_apart_cost_nothing_and_too_far_is_refused) {
    scratch_write("far/0_0.obx", "111\n1S1\n111\n");
    scratch_write("far/9000000_-9000000.obx", "111\n101\n111\n");
    assert_contains(shell("obx check far").out, "far/9000000_-9000000.obx:2:2: warning");
    scratch_write("far/99999999999_0.obx", "1\n");
    assert_contains(shell("obx check far").out, "[too-large]");
}

TEST(fix_closes_a_world_with_new_chunks_if_it_must) {
    assert_int_equal(check_pair("111\n1S0\n111\n\n", "111\n000\n111\n").status, 1);
    assert_int_equal(shell("obx check --fix pair").status, 0);
    assert_string_equal(read_whole(scratch_path("pair/1_0.obx")), "1\n1\n1\n");
}

/* The same cave as one file, and as a world whose first chunk is -2_-2. */
static void make_twins(void) {
    assert_int_equal(shell("rm -rf flat twin && mkdir twin && obx gen --style cave --size 320x160 "
                           "--seed 4 -o one.obx && "
                           "obx convert one.obx flat --chunk 64x32 && for x in 0 1 2 3 4; do for y "
                           "in 0 1 2 3 4; do "
                           "mv flat/${x}_$y.obx twin/$((x-2))_$((y-2)).obx; done; done")
                         .status,
                     0);
}

TEST(a_world_shows_the_same_frames_as_one_file) {
    make_twins();
    Ui *file = start_ui(open_map(scratch_path("one.obx")), MODE_WALK, 0);
    Ui *world = start_ui(open_map(scratch_path("twin")), MODE_WALK, 0);
    Point shift = {-2 * CHUNK_W, -2 * CHUNK_H};
    static const int32_t borders[] = {-CHUNK_W - 1, -CHUNK_W, -1, 0, CHUNK_W};
    for (size_t i = 0; i < COUNT_OF(borders); i++) {
        for (Point p = {borders[i], shift.y}; p.y < shift.y + 160; p.y++) {
            assert_int_equal(map_tile(session_map(world->session), p),
                             map_tile(session_map(file->session), point_sub(p, shift)));
        }
    }
    Rng rng = {1};
    for (int32_t leg = 0; leg < 150; leg++) {
        Point to = {rng_below(&rng, 320), 0};
        to.y = rng_below(&rng, 160);
        ui_command(file, &(Command){.verb = VERB_GOTO, .point = to});
        ui_command(world, &(Command){.verb = VERB_GOTO, .point = point_add(to, shift)});
        const Screen *screens[] = {ui_draw(file), ui_draw(world)};
        for (Point p = {0, 0}; p.y < 21; p.y++) {
            for (p.x = 0; p.x < (p.y < 12 ? 80 : 56); p.x++) {
                assert_true(
                    screen_cell_equal(*screen_at(screens[0], p), *screen_at(screens[1], p)));
            }
        }
        assert_in_range(session_map(world->session)->chunk_count, 1, 9);
    }
    assert_true(world->session->now.turn > 5000);
    ui_free(file);
    ui_free(world);
}

TEST(pacing_on_a_border_reloads_nothing) {
    Ui *ui = start_ui(generate_endless(1), MODE_WALK, 1);
    for (int32_t x = 0; x < 2 * MAP_CHUNK_SIDE; x++) {
        uint64_t reads = 0;
        for (int32_t lap = 0; lap < 6; lap++) {
            reads = lap == 2 ? session_map(ui->session)->reads : reads;
            ui_command(
                ui,
                &(Command){.verb = VERB_MOVE, .direction = lap % 2 ? DIR_W : DIR_E, .count = 3});
            ui_focus(ui);
        }
        assert_int_equal(session_map(ui->session)->reads, reads);
        assert_true(ui_act(ui, (Action){.direction = DIR_E}));
    }
    ui_free(ui);
}

TEST(a_chunk_that_changes_or_vanishes_stops_the_step_and_says_so) {
    for (int32_t vanishes = 0; vanishes < 2; vanishes++) {
        shell("rm -rf row; mkdir row; for x in 0 1 2 3 4; do printf '%%064d\\n' 0 | tr 0 1 >w; "
              "(cat w; tr 1 0 <w; cat w) >row/${x}_0.obx; done; sed -i '2s/^00/1S/' row/0_0.obx; "
              "sed -i '2s/0$/1/' row/4_0.obx");
        Ui *ui = start_ui(open_map(scratch_path("row")), MODE_WALK, 0);
        shell(vanishes ? "rm row/3_0.obx" : "sed -i '2s/0/1/' row/3_0.obx");
        ui_command(ui, &(Command){.verb = VERB_MOVE, .direction = DIR_E, .count = 300});
        ui_draw(ui);
        assert_int_equal(ui->session->now.at.x, 3 * CHUNK_W - 1);
        assert_string_equal(ui->last, "the map cannot be read");
        assert_contains(log_get(&ui->log, 0)->text,
                        vanishes ? "3_0.obx: No such file" : "3_0.obx has changed");
        ui_free(ui);
    }
}

TEST(the_endless_world_is_connected) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Map *map = generate_endless(seed);
        Rect area = {-3 * MAP_CHUNK_SIDE, -3 * MAP_CHUNK_SIDE, 6 * MAP_CHUNK_SIDE,
                     6 * MAP_CHUNK_SIDE};
        Size size = {area.w, area.h};
        Tile *tiles = terrain_read(map, area);
        assert_true(terrain_count(tiles, size, TILE_FLOOR) > area.w * area.h / 4);
        terrain_flood(tiles, size, (Point){-area.x, -area.y});
        assert_int_equal(terrain_count(tiles, size, TILE_FLOOR), 0);
        free(tiles);
        map_free(map);
    }
}

TEST(a_search_gives_up_and_says_so) {
    assert_int_equal(
        script_run(
            "map endless\nmode walk\ngoto 9000000 0\nexpect last has \"gave up\"\nexpect turn 0\n")
            .status,
        0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_name_the_chunk_that_holds_them),
        cmocka_unit_test(one_oversized_chunk_is_blamed_and_not_the_seams),
        cmocka_unit_test(chunks_far_apart_cost_nothing_and_too_far_is_refused),
        cmocka_unit_test(fix_closes_a_world_with_new_chunks_if_it_must),
        cmocka_unit_test(a_world_shows_the_same_frames_as_one_file),
        cmocka_unit_test(pacing_on_a_border_reloads_nothing),
        cmocka_unit_test(a_chunk_that_changes_or_vanishes_stops_the_step_and_says_so),
        cmocka_unit_test(the_endless_world_is_connected),
        cmocka_unit_test(a_search_gives_up_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
