#include <strings.h>

#include "base/progress.h"
#include "game/senses.h"
#include "ui/inner.h"
#include "view/narrate.h"

#define TURNS_BETWEEN_PROGRESS 1024

static void explain_halt(Ui *ui, const Travel *travel, Halt halt) {
    static const char *const reasons[] = {
        [HALT_NO_PATH] = "there is no known way there",
        [HALT_GAVE_UP] = "the search gave up after 4,000,000 cells",
        [HALT_EXPLORED] = "there is nothing left to explore",
        [HALT_HURT] = "you stop: you are hurt",
        [HALT_HAZARD] = "you stop: the ground ahead would hurt you",
        [HALT_MARKED] = "you stop: an attack is about to land ahead",
        [HALT_CANDLE] = "you stop: your candle is failing"};
    if (halt == HALT_MONSTER) {
        Text reason = {0};
        text_append(&reason, "you stop: ");
        narrate_one(travel->threat, &reason);
        text_append(&reason, travel->steps > 1 ? " is in sight" : " is too near");
        ui_decline(ui, reason.bytes);
        text_free(&reason);
    } else if (halt != HALT_DONE && halt != HALT_FOUND) {
        ui_decline(ui, reasons[halt]);
    }
}

static void journey(Ui *ui, Travel travel) {
    int32_t depth = ui->game.depth;
    Action step = {.kind = ACTION_MOVE};
    Halt halt;
    ui->last = refusal_text(ui->game.status == GAME_PLAYING ? REFUSAL_NONE : REFUSAL_OVER);
    do {
        halt = travel_next(&travel, &ui->game, &step.direction);
    } while (halt == HALT_NONE && ui_perform(ui, step) && ui->game.depth == depth);
    if (halt != HALT_NONE) {
        explain_halt(ui, &travel, halt);
    }
    travel_free(&travel);
}

static void go_to_stairs(Ui *ui) {
    Point goal;
    if (senses_goal(&ui->game, &goal) && ui->game.level.goal_seen) {
        journey(ui, (Travel){.kind = TRAVEL_TO, .target = goal});
    } else {
        ui_decline(ui, "you have not found the way on yet");
    }
}

static void pin_camera(Ui *ui, Point at) {
    Viewpoint *viewpoint = &ui->viewpoint;
    if (viewpoint->pin_count + (ui->game.eye.turns > 0 && !viewpoint->eye_hidden) >=
        CAMERA_LIMIT - 1) {
        ui_decline(ui, "four cameras are open already");
    } else {
        viewpoint->pins[viewpoint->pin_count++] = at;
    }
}

static void close_camera(Ui *ui) {
    Viewpoint *viewpoint = &ui->viewpoint;
    if (viewpoint->pin_count > 0) {
        viewpoint->pin_count--;
    } else if (ui->game.eye.turns > 0 && !viewpoint->eye_hidden) {
        viewpoint->eye_hidden = true;
    } else {
        ui_decline(ui, "there is no camera to close");
    }
}

static void switch_layer(Ui *ui, const char *name, bool shown) {
    Layers *layers = game_map(&ui->game)->layers;
    bool found = false;
    for (int32_t i = 0; layers && i < layers_count(layers); i++) {
        if (strcasecmp(layers_name(layers, i), name) == 0) {
            layers_show(layers, i, shown);
            found = true;
        }
    }
    if (!found) {
        ui_decline(ui, "the map has no such layer");
    }
}

static void change_view(Ui *ui, const Command *command) {
    ui->last = refusal_text(REFUSAL_NONE);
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
}

static void act(Ui *ui, const Command *command, ActionKind kind, int32_t times) {
    Action action = {kind,          command->direction, command->point,
                     command->item, command->upgrade,   command->thing,
                     command->mood};
    for (int32_t done = 1; done <= times && ui_perform(ui, action); done++) {
        if (done % TURNS_BETWEEN_PROGRESS == 0) {
            progress_update(verb_info(command->verb)->name, done, times);
        }
    }
}

void ui_carry_out(Ui *ui, const Command *command) {
    static const ActionKind kinds[VERB_COUNT] = {
        [VERB_MOVE] = ACTION_MOVE,   [VERB_WAIT] = ACTION_WAIT, [VERB_DESCEND] = ACTION_DESCEND,
        [VERB_SHOVE] = ACTION_SHOVE, [VERB_DASH] = ACTION_DASH, [VERB_USE] = ACTION_USE,
        [VERB_PLACE] = ACTION_PLACE, [VERB_GIVE] = ACTION_GIVE};
    Verb verb = command->verb;
    if (verb == VERB_MOVE || verb == VERB_WAIT || kinds[verb] != ACTION_MOVE) {
        act(ui, command, kinds[verb], verb == VERB_MOVE || verb == VERB_WAIT ? command->count : 1);
    } else if (verb_info(verb)->rogue_only && ui->game.mode == MODE_WALK) {
        ui_decline(ui, refusal_text(REFUSAL_WALK_MODE));
    } else if (verb == VERB_RUN || verb == VERB_GOTO || verb == VERB_EXPLORE) {
        TravelKind kind = verb == VERB_RUN    ? TRAVEL_RUN
                          : verb == VERB_GOTO ? TRAVEL_TO
                                              : TRAVEL_EXPLORE;
        journey(ui,
                (Travel){.kind = kind, .target = command->point, .direction = command->direction});
    } else if (verb == VERB_STAIRS) {
        go_to_stairs(ui);
    } else {
        change_view(ui, command);
    }
}

void ui_command(Ui *ui, const Command *command) {
    ui_begin(ui);
    if (ui->prompt != PROMPT_ENDING) {
        ui_open(ui, PROMPT_NONE);
    }
    ui_carry_out(ui, command);
}
