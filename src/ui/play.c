#include "ui/play.h"

#include "ui/aim.h"
#include "ui/answer.h"
#include "ui/confirm.h"
#include "ui/cursor.h"
#include "ui/direction.h"
#include "ui/ending.h"
#include "ui/help.h"
#include "ui/layer_menu.h"
#include "ui/main_menu.h"
#include "ui/offer_menu.h"
#include "ui/pack_menu.h"
#include "ui/page.h"
#include "ui/play_hints.h"
#include "ui/pointer.h"
#include "ui/stray_key.h"

static const Action descent = {.kind = ACTION_DESCEND};

static bool is_on_stairs(Ui *ui) {
    return session_check(ui->session, descent) == REFUSAL_NONE;
}

/* It walks to the stairs first; under rules 1, only if they have been seen. */
static void descend(Ui *ui) {
    const Percept *percept = session_percept(ui->session);
    bool is_seen = percept->goal_count > 0 && percept->goals[0].is_seen;
    if (!is_on_stairs(ui) && (is_seen || ui->session->rules->manners.has_menu)) {
        command_carry_out(ui, &(Command){.verb = VERB_STAIRS});
        if (!is_on_stairs(ui)) {
            return;
        }
    }
    if (is_on_stairs(ui) && session_percept(ui->session)->offer_count > 0) {
        offer_menu_open_stairs(ui);
    } else {
        confirm_or_perform(ui, descent);
    }
}

static void act_underfoot(Ui *ui) {
    const Percept *percept = session_percept(ui->session);
    if (is_on_stairs(ui)) {
        descend(ui);
    } else if (percept->offer_count > 0) {
        offer_menu_open_underfoot(ui);
    } else if (percept->item_underfoot) {
        pack_menu_open_swap(ui);
    } else {
        confirm_or_perform(ui, (Action){.kind = ACTION_TAKE});
    }
}

static void act(Ui *ui, const VerbInfo *info, Direction direction) {
    switch (info->action) {
    case ACTION_HERO_MOVE:
        direction_open(ui, info->nth);
        break;
    case ACTION_DESCEND:
        descend(ui);
        break;
    case ACTION_USE:
        if (info->needs_pack_keys) {
            aim_or_use_slot(ui, info->nth);
        } else {
            pack_menu_open(ui);
        }
        break;
    case ACTION_SNUFF:
        confirm_or_perform(
            ui,
            (Action){.kind = session_percept(ui->session)->light ? ACTION_SNUFF : ACTION_LIGHT});
        break;
    case ACTION_TAKE:
        act_underfoot(ui);
        break;
    default:
        confirm_or_perform(ui, (Action){.kind = info->action, .direction = direction});
    }
}

static Size next_zoom(Size zoom) {
    if (zoom.h == 1 && zoom.w <= 2) {
        return (Size){2 * zoom.w, zoom.w};
    }
    return (Size){1, 1};
}

/* These only look, so they work in a finished game too. False if the verb is none of them. */
static bool open_viewer(Ui *ui, Verb verb) {
    switch (verb) {
    case VERB_GOTO:
    case VERB_LOOK:
    case VERB_PIN:
        cursor_open(ui, verb);
        return true;
    case VERB_HISTORY:
        page_open_history(ui);
        return true;
    case VERB_OVERVIEW:
        page_open_overview(ui);
        return true;
    case VERB_HELP:
        help_open(ui);
        return true;
    default:
        return false;
    }
}

static void take_unbound_key(Ui *ui, Key key) {
    bool has_menu = ui->session->rules->manners.has_menu;
    if (key == PRESS_ESCAPE) {
        if (has_menu) {
            main_menu_open(ui);
        }
    } else if (has_menu && ui->session->now.status != GAME_PLAYING) {
        ending_open(ui);
    } else if (key == TUTORIAL_KEY && play_hints_offer_tutorial(ui)) {
        answer_request(ui, (Request){REQUEST_QUEST, .path = ui->host->tutorial});
    } else {
        Text text = {0};
        stray_key_explain(ui, key, &text);
        ui_say(ui, stray_key_has_cause(&ui->keymap, key) ? INK_WARNING : INK_TEXT, "%s",
               text.bytes);
        text_free(&text);
    }
}

static void take_key(Ui *ui, void *state, Key key) {
    (void)state;
    const Binding *binding = keymap_find(&ui->keymap, key);
    if (!binding) {
        take_unbound_key(ui, key);
        return;
    }
    if (open_viewer(ui, binding->verb)) {
        return;
    }
    int32_t scale = ui->viewpoint.minimap_scale;
    if (ui->session->now.status != GAME_PLAYING) {
        ui->last = REFUSAL_OVER;
        ending_open(ui);
    } else if (verb_info(binding->verb)->is_action) {
        act(ui, verb_info(binding->verb), binding->direction);
    } else if (binding->verb == VERB_LAYER) {
        layer_menu_open(ui);
    } else {
        command_carry_out(ui, &(Command){.verb = binding->verb,
                                         .direction = binding->direction,
                                         .count = scale < MINIMAP_SCALE_LIMIT ? 2 * scale : 1,
                                         .size = next_zoom(ui->viewpoint.zoom)});
    }
}

static void click_on_player(Ui *ui) {
    const Percept *percept = session_percept(ui->session);
    if (is_on_stairs(ui) || percept->offer_count > 0 || percept->item_underfoot) {
        act_underfoot(ui);
    } else {
        confirm_or_perform(ui, (Action){.kind = ACTION_WAIT});
    }
}

static void click_on_tile(Ui *ui, Point tile) {
    Point player = ui->session->now.at;
    if (point_equal(tile, player) && ui->session->rules->manners.has_menu) {
        click_on_player(ui);
        return;
    }
    if (point_distance(tile, player) == 1) {
        Action step = {.kind = ACTION_MOVE, .direction = direction_towards(player, tile)};
        if (session_check(ui->session, step) == REFUSAL_NONE) {
            confirm_or_perform(ui, step);
            return;
        }
    }
    command_carry_out(ui, &(Command){.verb = VERB_GOTO, .point = tile});
}

static void take_click(Ui *ui, void *state, Point screen_cell) {
    (void)state;
    Layout layout = ui_layout(ui);
    Point tile;
    if (pointer_tile(ui, &ui->screen, screen_cell, &tile)) {
        click_on_tile(ui, tile);
    } else if (rect_contains(layout.minimap, screen_cell)) {
        page_open_overview(ui);
    } else if (rect_contains(layout.messages, screen_cell)) {
        page_open_history(ui);
    }
}

static void write_footer(const Ui *ui, const void *state, int32_t width, Text *text) {
    (void)state;
    play_hints_write(ui, width, text);
}

static void draw(const Ui *ui, const void *state, const Canvas *canvas) {
    (void)state;
    if (ui->stack.count == 1) {
        pointer_draw(ui, canvas);
    }
}

/* A bare map has nothing to tell the pointer, so there its motion wakes nothing. */
void play_open(Ui *ui) {
    static const ScreenType bare = {.key = take_key, .click = take_click, .footer = write_footer};
    static const ScreenType game = {.key = take_key,
                                    .click = take_click,
                                    .hover = pointer_follow,
                                    .footer = write_footer,
                                    .draw = draw};
    stack_push(&ui->stack, ui->session->rules->manners.shows_map ? &bare : &game, NULL, 0);
}
