#include "ui/ui.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"
#include "ui/inner.h"
#include "view/narrate.h"

/* Within the margin in which a map loads its chunks ahead. */
#define STEPS_BETWEEN_FOCUS 4

struct UiSnapshot {
    Game game;
    Log log;
    uint64_t lessons;
};

Ui *ui_new(Atlas *atlas, Mode mode, const Settings *settings, Size size, Error *error) {
    Ui *ui = memory_new(1, sizeof *ui);
    ui->settings = *settings;
    ui->last = refusal_text(REFUSAL_NONE);
    ui->viewpoint = (Viewpoint){.size = size,
                                .zoom = settings->zoom,
                                .minimap_scale = 1,
                                .pane_on_left = settings->pane_on_left};
    if (!game_start(&ui->game, atlas, mode, error)) {
        ui_free(ui);
        return NULL;
    }
    narrate_events(&ui->game, &ui->log);
    hints_give(ui);
    ui_layout(ui);
    return ui;
}

void ui_free(Ui *ui) {
    if (ui) {
        game_free(&ui->game);
        atlas_free(ui->game.atlas);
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
    log_add(&ui->log, ui->game.turn, ink, "%s", text);
}

void ui_begin(Ui *ui) {
    ui->log.fresh = ui->log.serial;
}

void ui_decline(Ui *ui, const char *reason) {
    snprintf(ui->reason, sizeof ui->reason, "%s", reason);
    ui->last = ui->reason;
    ui_say(ui, INK_TEXT, "%c%s.", toupper((unsigned char)reason[0]), reason + 1);
}

void ui_open(Ui *ui, Prompt prompt) {
    ui->prompt = prompt;
    ui->choice = prompt == PROMPT_HISTORY ? INT16_MAX : 0;
    ui->viewpoint.has_cursor =
        prompt == PROMPT_LOOK || prompt == PROMPT_TRAVEL || prompt == PROMPT_PIN;
}

void ui_resize(Ui *ui, Size size) {
    ui->viewpoint.size = size;
}

void ui_hand_over(Ui *ui, const Settings *settings) {
    ui->settings = *settings;
    ui->viewpoint.zoom = settings->zoom;
    ui->viewpoint.pane_on_left = settings->pane_on_left;
    ui->spectating = ui->wants_to_quit = false;
    ui_open(ui, ui->game.status == GAME_PLAYING ? PROMPT_NONE : PROMPT_ENDING);
}

Layout ui_layout(Ui *ui) {
    Layout layout = layout_make(&ui->viewpoint, &ui->game);
    Map *map = game_map(&ui->game);
    Rect areas[CAMERA_LIMIT + 1] = {rect_around(ui->game.player.at, MINIMAP_SIDE / 2)};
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
    ui->focus = ui->game.player.at;
    return layout;
}

static void leave_level(Ui *ui, Map *old) {
    map_focus(old, NULL, 0);
    ui->viewpoint.pin_count = 0;
    ui->failures = game_map(&ui->game)->failures;
}

bool ui_perform(Ui *ui, Action action) {
    Game *game = &ui->game;
    Map *map = game_map(game);
    Refusal refusal = game_act(game, action);
    if (refusal == REFUSAL_UNREADABLE) {
        ui->last = refusal_text(refusal);
        ui_say(ui, INK_BAD, "You cannot go on: %s.", game->trouble->message);
    } else if (refusal != REFUSAL_NONE) {
        ui_decline(ui, refusal_text(refusal));
    }
    if (refusal != REFUSAL_NONE) {
        return false;
    }
    ui->last = refusal_text(refusal);
    if (game_map(game) != map) {
        leave_level(ui, map);
    }
    if (game->mode != MODE_WALK) {
        ui->viewpoint.eye_hidden &= action.item != ITEM_EYE;
        narrate_events(game, &ui->log);
        hints_give(ui);
    }
    if (game->status != GAME_PLAYING) {
        ui_open(ui, PROMPT_ENDING);
    }
    if (!game_map(game)->grid &&
        point_distance(game->player.at, ui->focus) >= STEPS_BETWEEN_FOCUS) {
        ui_layout(ui);
    }
    if (ui->on_action) {
        ui->on_action(ui->listener, ui, action);
    }
    return true;
}

bool ui_act(Ui *ui, Action action) {
    ui_begin(ui);
    return ui_perform(ui, action);
}

UiSnapshot *ui_snapshot_take(const Ui *ui) {
    UiSnapshot *snapshot = memory_resize(NULL, 1, sizeof *snapshot);
    *snapshot = (UiSnapshot){game_clone(&ui->game), ui->log, ui->lessons};
    return snapshot;
}

void ui_snapshot_restore(Ui *ui, const UiSnapshot *snapshot) {
    Map *map = game_map(&ui->game);
    game_free(&ui->game);
    ui->game = game_clone(&snapshot->game);
    ui->log = snapshot->log;
    ui->lessons = snapshot->lessons;
    ui_open(ui, PROMPT_NONE);
    if (game_map(&ui->game) != map) {
        leave_level(ui, map);
    }
}

void ui_snapshot_free(UiSnapshot *snapshot) {
    game_free(&snapshot->game);
    free(snapshot);
}
