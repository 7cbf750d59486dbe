#include "ui/ui.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"
#include "ui/answer.h"
#include "ui/draw.h"
#include "ui/ending.h"
#include "ui/play.h"

struct UiSnapshot {
    SavedGame game;
    Log log;
    uint64_t lessons;
    Chronicle chronicle;
    Recap *recap; /* only where there is a last screen to show it */
};

void ui_apply_settings(Ui *ui, const Settings *settings) {
    const Manners *manners = &ui->session->rules->manners;
    keymap_make(&ui->keymap, manners->has_pack_keys, &settings->keys);
    ui->viewpoint.zoom = settings->zoom.w ? settings->zoom : manners->zoom;
    ui->viewpoint.pane_on_left = settings->pane_on_left;
    if (settings->minimap_scale) {
        ui->viewpoint.minimap_scale = settings->minimap_scale;
    }
}

static void begin_recap(Ui *ui) {
    if (ui->session->rules->manners.has_menu) {
        recap_begin(&ui->recap, ui->session);
    }
}

static void begin_history(Ui *ui) {
    ui->chronicle = (Chronicle){0};
    chronicle_note(&ui->chronicle, ui->session);
    begin_recap(ui);
}

Ui *ui_new(Session *session, const Settings *settings, Size size) {
    Ui *ui = memory_new(1, sizeof *ui);
    ui->session = session;
    ui->last = UI_ALL_WELL;
    ui->host = &ui->no_host;
    ui->clicked = ui->pointer = NOWHERE;
    ui->viewpoint =
        (Viewpoint){.size = size, .minimap_scale = session->rules->manners.minimap_scale};
    ui_apply_settings(ui, settings);
    play_open(ui);
    begin_history(ui);
    answer_narrate(ui);
    ui_focus(ui);
    return ui;
}

void ui_free(Ui *ui) {
    if (ui) {
        stack_free(&ui->stack);
        recap_free(&ui->recap);
        text_free(&ui->notice);
        text_free(&ui->bulletin);
        session_free(ui->session);
        screen_free(&ui->screen);
        free(ui);
    }
}

void ui_say(Ui *ui, Ink ink, const char *format, ...) {
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    log_add(&ui->log, ui->session->now.turn, ink, text);
}

void ui_command(Ui *ui, const Command *command) {
    answer_begin(ui);
    ui->pressed = PRESS_NONE;
    ui->clicked = NOWHERE;
    if (ui->stack.count > 1 && !stack_top(&ui->stack)->type->outlasts_commands) {
        stack_pop_all(&ui->stack);
    }
    command_carry_out(ui, command);
}

bool ui_act(Ui *ui, Action action) {
    answer_begin(ui);
    return answer_perform(ui, action);
}

void ui_resize(Ui *ui, Size size) {
    ui->viewpoint.size = size;
    ui_focus(ui);
}

bool ui_restart(Ui *ui, uint64_t seed, Error *error) {
    int32_t depth = ui->session->now.depth;
    bool ok = session_restart(ui->session, seed, error);
    answer_require_memory(ui);
    if (ok) {
        ui->log.count = ui->log.serial = ui->log.fresh = 0;
        ui->lessons = 0;
        begin_history(ui);
        ui->last = UI_ALL_WELL;
        stack_pop_all(&ui->stack);
        answer_leave_level(ui, depth);
        answer_narrate(ui);
        ui_focus(ui);
    }
    return ok;
}

void ui_hand_over(Ui *ui, const Settings *settings) {
    ui_apply_settings(ui, settings);
    ui->spectating = ui->wants_to_quit = false;
    stack_pop_all(&ui->stack);
    if (ui->session->now.status != GAME_PLAYING) {
        ending_open(ui);
    }
}

Layout ui_layout(const Ui *ui) {
    const OpenScreen *top = stack_top(&ui->stack);
    Point target =
        top->type->camera_target ? top->type->camera_target(top->state) : ui->session->now.at;
    Layout layout = layout_make(&ui->viewpoint, ui->session, target);
    answer_require_memory(ui);
    return layout;
}

void ui_focus(Ui *ui) {
    Map *map = session_map(ui->session);
    if (!map || map->grid) {
        return;
    }
    Layout layout = ui_layout(ui);
    ui->focus = ui->session->now.at;
    Rect areas[CAMERA_LIMIT + 1] = {rect_around(ui->focus, MINIMAP_SIDE / 2)};
    for (int32_t i = 0; i < layout.camera_count; i++) {
        areas[i + 1] = camera_tiles(&layout.cameras[i]);
    }
    map_focus(map, areas, (size_t)layout.camera_count + 1);
    bool is_failing = map->failures != ui->failures;
    if (is_failing && !ui->is_failing) {
        ui_say(ui, INK_BAD, "Part of the map is lost: %s.", map->error.message);
    }
    ui->is_failing = is_failing;
    ui->failures = map->failures;
}

Screen *ui_draw(Ui *ui) {
    draw_frame(ui, &ui->screen);
    answer_require_memory(ui);
    return &ui->screen;
}

UiSnapshot *ui_snapshot_take(const Ui *ui) {
    UiSnapshot *snapshot = memory_resize(NULL, 1, sizeof *snapshot);
    *snapshot = (UiSnapshot){.log = ui->log, .lessons = ui->lessons, .chronicle = ui->chronicle};
    session_save(ui->session, &snapshot->game);
    if (ui->session->rules->manners.has_menu && ui->session->now.status != GAME_PLAYING) {
        snapshot->recap = memory_new(1, sizeof(Recap));
        recap_copy(snapshot->recap, &ui->recap, ui->session);
    }
    answer_require_memory(ui);
    return snapshot;
}

void ui_snapshot_restore(Ui *ui, const UiSnapshot *snapshot) {
    int32_t depth = ui->session->now.depth;
    bool is_same_game = ui->session->setup.seed == snapshot->game.seed;
    session_restore(ui->session, &snapshot->game);
    answer_require_memory(ui);
    ui->log = snapshot->log;
    ui->lessons = snapshot->lessons;
    ui->chronicle = snapshot->chronicle;
    if (snapshot->recap) {
        recap_copy(&ui->recap, snapshot->recap, ui->session);
    } else {
        begin_recap(ui);
    }
    stack_pop_all(&ui->stack);
    if (ui->session->now.depth != depth || !is_same_game) {
        answer_leave_level(ui, depth);
    }
    ui_focus(ui);
}

void ui_snapshot_free(UiSnapshot *snapshot) {
    if (snapshot->recap) {
        recap_free(snapshot->recap);
        free(snapshot->recap);
    }
    saved_game_free(&snapshot->game);
    free(snapshot);
}
