#include "support/seat.h"

#include "replay/runner.h"

static Ui *start(const char *header, const char *commands) {
    static Runner runner;
    static Host host; /* so that the menus make requests, as they do in a terminal */
    runner_free(&runner);
    runner = (Runner){.is_quiet = true, .complaints = stderr};
    const char *script = format_kept("obx 2\n%s\n%s\nprint state\n", header, commands);
    assert_int_equal(runner_run_file(&runner, scratch_write("seat.replay", script)), STATUS_OK);
    runner.ui->host = &host;
    return runner.ui;
}

Ui *seat_arena(const char *commands) {
    return start("rules 2\nmode arena", commands);
}

Ui *seat_quest(const char *quest, const char *commands) {
    scratch_write("seat.quest", quest);
    return start("map seat.quest", commands);
}

void seat_keys(Ui *ui, const char *keys) {
    while (*keys) {
        Key key;
        size_t length = key_parse(keys, &key);
        assert_true(length > 0);
        ui_draw(ui);
        ui_key(ui, key);
        keys += length;
    }
}

const char *seat_screen(Ui *ui) {
    Text text = {0};
    screen_to_text(ui_draw(ui), &text);
    const char *kept = format_kept("%s", text.bytes);
    text_free(&text);
    return kept;
}

Point seat_find(Ui *ui, const char *words) {
    const char *screen = seat_screen(ui);
    assert_contains(screen, words);
    int32_t offset = (int32_t)(strstr(screen, words) - screen);
    return (Point){offset % (ui->screen.size.w + 1), offset / (ui->screen.size.w + 1)};
}

Point seat_tile(Ui *ui, Point tile) {
    Layout layout = ui_layout(ui);
    Rect place = camera_place(&layout.cameras[0], tile);
    return (Point){place.x, place.y};
}
