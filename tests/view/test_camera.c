/* Cameras, the minimap and the layout. */
#include "support/script.h"

TEST(the_worked_examples_hold) {
    Camera camera = {{0, 0, 10, 10}, {3, 2}, {1, 1}};
    assert_true(rect_equal(camera_place(&camera, (Point){5, 6}), (Rect){2, 4, 1, 1}));
    camera = (Camera){{0, 0, 240, 168}, {120, 36}, {24, 24}};
    assert_true(rect_equal(camera_tiles(&camera), (Rect){5, 1, 10, 8}));
    assert_true(rect_equal(camera_place(&camera, (Point){5, 1}), (Rect){0, -12, 24, 24}));
    camera = (Camera){{0, 0, 800, 600}, {320, 160}, {32, 32}};
    assert_true(rect_equal(camera_tiles(&camera), (Rect){10, 5, 25, 19}));
}

static void check_axis(int32_t view, int32_t first, int32_t length, int32_t zoom) {
    for (int32_t target = first; target < first + length; target++) {
        Camera camera = camera_aim((Rect){0, 0, view, view}, (Size){zoom, zoom},
                                   (Point){target, target}, &(Rect){first, first, length, length});
        int32_t before = (int32_t)camera.origin.x - first * zoom;
        int32_t after = length * zoom - view - before;
        int32_t on_screen = target * zoom + zoom / 2 - (int32_t)camera.origin.x;
        assert_true(camera.origin.x == camera.origin.y);
        assert_in_range(on_screen, 0, view - 1);
        if (length * zoom < view) {
            assert_true(before <= 0 && (before == after || before == after + 1));
        } else {
            assert_true(before >= 0 && after >= 0 &&
                        (on_screen == view / 2 || before == 0 || after == 0));
        }
    }
}

TEST(a_camera_is_centred_docked_or_still) {
    for (int32_t view = 1; view <= 24; view++) {
        for (int32_t length = 1; length <= 26; length++) {
            for (int32_t zoom = 1; zoom <= 4; zoom++) {
                check_axis(view, 0, length, zoom);
                check_axis(view, -13, length, zoom);
            }
        }
    }
}

TEST(the_minimap_is_always_full_and_holds_the_player) {
    for (int32_t scale = 1; scale <= 16; scale *= 2) {
        for (int32_t length = 1; length < 13 * scale; length++) {
            Rect bounds = {-7, 0, length, length};
            Rect blocks = rect_blocks(bounds, (Size){scale, scale});
            for (int32_t i = 0; i < length; i++) {
                Point block = {floor_div(i - 7, scale), (length - 1 - i) / scale};
                Rect box = minimap_box((Point){i - 7, length - 1 - i}, scale, &bounds);
                assert_true(rect_equal(rect_intersect(box, blocks), box) &&
                            rect_contains(box, block));
                assert_true(box.w == int_min(blocks.w, 11) && box.h == int_min(blocks.h, 11));
                assert_true(block.x - box.x == 5 || box.x == blocks.x ||
                            box.x + box.w == blocks.x + blocks.w);
            }
        }
    }
}

static bool overlap(Rect a, Rect b) {
    return !rect_is_empty(rect_intersect(a, b));
}

TEST(at_any_size_the_view_keeps_half_and_nothing_overlaps) {
    Ui *ui = start_ui(NULL, MODE_ROGUE, 1);
    for (Size size = {1, 1}; size.h <= 100; size.h++) {
        for (size.w = 1; size.w <= 300; size.w++) {
            Viewpoint viewpoint = {
                size, {1, 1}, 1, .pane_on_left = size.w % 2, .pin_count = size.h % 4};
            Layout layout = layout_make(&viewpoint, ui->session, ui->session->now.at);
            Rect parts[3 + CAMERA_LIMIT] = {layout.pane, layout.messages, layout.footer};
            assert_true(2 * layout.main.w * layout.main.h >= size.w * size.h);
            assert_true(size.w < 80 || size.h < 24 ||
                        (layout.minimap.w == 22 && layout.camera_count == 1 + viewpoint.pin_count));
            for (int32_t i = 0; i < 3 + layout.camera_count; i++) {
                parts[i] = i < 3 ? parts[i] : layout.cameras[i - 3].screen;
                assert_true(rect_is_empty(parts[i])
                                ? i < 3
                                : rect_equal(rect_intersect(parts[i], (Rect){0, 0, size.w, size.h}),
                                             parts[i]));
                for (int32_t j = 0; j < i; j++) {
                    assert_false(overlap(parts[i], parts[j]));
                }
            }
        }
    }
    ui_free(ui);
}

TEST(every_screen_survives_any_size_and_play_shows_the_player) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Rng rng = {seed};
        Ui *ui = start_ui(seed % 3 == 0 ? open_map(source_path("maps/harbour.tmj")) : NULL,
                          seed % 2 ? MODE_ROGUE : MODE_WALK, seed);
        for (int32_t i = 0; i < 500; i++) {
            Size most = i % 10 ? (Size){60, 16} : (Size){300, 100};
            int32_t width = rng_between(&rng, 1, most.w);
            ui_resize(ui, (Size){width, rng_between(&rng, 1, most.h)});
            ui_key(ui, random_key(&rng));
            if (i % 7 == 0) {
                ui_click(ui, (Point){rng_below(&rng, width), 0});
            }
            Text text = {0};
            screen_to_text(ui_draw(ui), &text);
            assert_true(ui->stack.count > 1 || strchr(text.bytes, '@'));
            text_free(&text);
        }
        ui_free(ui);
    }
}

TEST(a_thin_corridor_shows_at_every_scale) {
    shell("(printf '%%0400d\\n' 0 | tr 0 1; printf '1S%%0397d1\\n' 0; for i in $(seq 30); do "
          "printf '%%0400d\\n' 0 | tr 0 1; done) >thin.obx");
    for (int32_t scale = 2; scale <= 16; scale *= 2) {
        assert_int_equal(
            script_run(
                "map thin.obx\nmode walk\nminimap %d\nexpect screen \"|@ . . . . . . . . . . |\"\n",
                scale)
                .status,
            0);
    }
}

TEST(a_zoomed_wall_fills_its_cells_and_edge_tiles_are_cut) {
    scratch_write("z.obx", "11111\n10S01\n11111\n");
    assert_string_equal(script_run("map z.obx\nmode walk\nsize 15x2\nzoom 4x2\nprint screen\n").out,
                        "#............##\n#......@.....##\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_examples_hold),
        cmocka_unit_test(a_camera_is_centred_docked_or_still),
        cmocka_unit_test(the_minimap_is_always_full_and_holds_the_player),
        cmocka_unit_test(at_any_size_the_view_keeps_half_and_nothing_overlaps),
        cmocka_unit_test(every_screen_survives_any_size_and_play_shows_the_player),
        cmocka_unit_test(a_thin_corridor_shows_at_every_scale),
        cmocka_unit_test(a_zoomed_wall_fills_its_cells_and_edge_tiles_are_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
