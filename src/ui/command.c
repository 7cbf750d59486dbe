#include "ui/command.h"

#include <strings.h>

#include "base/progress.h"
#include "ui/answer.h"

#define TURNS_BETWEEN_PROGRESS 1024

/* A key or a click may be held or doubled, so its journey takes no step that would be asked about.
 */
static bool is_rash(Ui *ui, Action step) {
    if (!ui->session->rules->manners.has_menu ||
        (ui->pressed == PRESS_NONE && point_equal(ui->clicked, NOWHERE))) {
        return false;
    }
    Text question = {0};
    bool asks = session_needs_confirming(ui->session, step, &question);
    text_free(&question);
    return asks;
}

static void journey(Ui *ui, TravelKind kind, const Command *command) {
    Session *session = ui->session;
    Travel travel = {.kind = kind, .target = command->point, .direction = command->direction};
    int32_t depth = session->now.depth;
    Action step;
    ui->last = session->now.status == GAME_PLAYING ? UI_ALL_WELL : REFUSAL_OVER;
    while (session_travel(session, &travel, &step)) {
        if (is_rash(ui, step)) {
            snprintf(travel.reason, sizeof travel.reason, "you stop: the next step is not safe");
            break;
        }
        if (!answer_perform(ui, step) || session->now.depth != depth) {
            break;
        }
    }
    if (*travel.reason) {
        answer_decline(ui, travel.reason);
    }
    path_free(&travel.path);
    ui_focus(ui);
    answer_require_memory(ui);
}

static void pin_camera(Ui *ui, Point at) {
    Viewpoint *viewpoint = &ui->viewpoint;
    if (viewpoint->pin_count + layout_shows_lookout(viewpoint, ui->session) >= CAMERA_LIMIT - 1) {
        answer_decline(ui, "four cameras are open already");
    } else {
        viewpoint->pins[viewpoint->pin_count++] = at;
    }
}

static void close_camera(Ui *ui) {
    Viewpoint *viewpoint = &ui->viewpoint;
    if (viewpoint->pin_count > 0) {
        viewpoint->pin_count--;
    } else if (layout_shows_lookout(viewpoint, ui->session)) {
        viewpoint->is_lookout_hidden = true;
    } else {
        answer_decline(ui, "there is no camera to close");
    }
}

static void switch_layer(Ui *ui, const char *name, bool shown) {
    Layers *layers = session_layers(ui->session);
    int32_t count = layers ? layers_count(layers) : 0;
    bool found = false;
    for (int32_t i = 0; i < count; i++) {
        if (strcasecmp(layers_name(layers, i), name) == 0) {
            layers_show(layers, i, shown);
            found = true;
        }
    }
    if (!found) {
        answer_decline(ui, "the map has no such layer");
    }
}

static void change_view(Ui *ui, const Command *command) {
    ui->last = UI_ALL_WELL;
    if (command->verb == VERB_ZOOM) {
        ui->viewpoint.zoom = command->size;
    } else if (command->verb == VERB_MINIMAP) {
        ui->viewpoint.minimap_scale = command->count;
    } else if (command->verb == VERB_PIN) {
        pin_camera(ui, command->point);
    } else if (command->verb == VERB_UNPIN) {
        close_camera(ui);
    } else {
        switch_layer(ui, command->layer, command->shown);
    }
    ui_focus(ui);
}

static void act(Ui *ui, const VerbInfo *info, const Command *command) {
    Action action = {info->action, command->direction, command->point, command->thing,
                     command->mood};
    bool is_counted = info->operands == TAKES_COUNT || info->operands == TAKES_DIRECTION_COUNT;
    int32_t times = is_counted ? command->count : 1;
    for (int32_t done = 1; done <= times; done++) {
        if (!answer_perform(ui, action)) {
            return;
        }
        if (done % TURNS_BETWEEN_PROGRESS == 0) {
            progress_update(info->name, done, times);
        }
    }
}

void command_carry_out(Ui *ui, const Command *command) {
    const VerbInfo *info = verb_info(command->verb);
    if (info->is_action) {
        act(ui, info, command);
    } else if (command->verb == VERB_RUN) {
        journey(ui, TRAVEL_RUN, command);
    } else if (command->verb == VERB_GOTO) {
        journey(ui, TRAVEL_TO, command);
    } else if (command->verb == VERB_EXPLORE) {
        journey(ui, TRAVEL_EXPLORE, command);
    } else if (command->verb == VERB_STAIRS) {
        journey(ui, TRAVEL_STAIRS, command);
    } else {
        change_view(ui, command);
    }
}
