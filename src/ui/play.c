#include "ui/play.h"

#include "base/memory.h"
#include "ui/answer.h"
#include "ui/confirm.h"
#include "ui/cursor.h"
#include "ui/direction.h"
#include "ui/ending.h"
#include "ui/help.h"
#include "ui/key_names.h"
#include "ui/layer_menu.h"
#include "ui/offer_menu.h"
#include "ui/pack_menu.h"
#include "ui/page.h"

static const Action descent = {.kind = ACTION_DESCEND};

static bool is_on_stairs(Ui *ui) {
    return session_check(ui->session, descent) == REFUSAL_NONE;
}

/* It walks to stairs that have been seen. */
static void descend(Ui *ui) {
    const Percept *percept = session_percept(ui->session);
    if (!is_on_stairs(ui) && percept->goal_count > 0 && percept->goals[0].is_seen) {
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
            pack_menu_use_slot(ui, info->nth);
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

static void take_key(Ui *ui, void *state, Key key) {
    (void)state;
    const Binding *binding = keymap_find(&ui->keymap, key);
    if (!binding || open_viewer(ui, binding->verb)) {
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

static void take_click(Ui *ui, void *state, Point screen_cell) {
    (void)state;
    Layout layout = ui_layout(ui);
    Point player = ui->session->now.at;
    Point tile;
    if (!layout_tile_at(&layout, screen_cell, &tile)) {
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

static void append_hints(const Ui *ui, int32_t width, Text *text) {
    static const struct {
        Verb verb;
        const char *what;
        bool is_map_tool; /* a game has more pressing keys */
    } hints[] = {{VERB_EXPLORE, "explore", false}, {VERB_FIRST_MOVE, "", false},
                 {VERB_SECOND_MOVE, "", false},    {VERB_SNUFF, "candle", false},
                 {VERB_USE, "items", false},       {VERB_LOOK, "look", false},
                 {VERB_WAIT, "wait", false},       {VERB_GOTO, "travel", true},
                 {VERB_ZOOM, "zoom", true},        {VERB_MINIMAP, "minimap", true},
                 {VERB_OVERVIEW, "map", true},     {VERB_PIN, "camera", true}};
    if (width >= 80) {
        text_append(text, KEY_HINT("Arrows", "move"));
    }
    key_names_hint(ui, VERB_HELP, "help", width, text);
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        Verb verb = hints[i].verb;
        if (hints[i].is_map_tool == ui->session->rules->manners.shows_map &&
            key_names_is_useful(ui, verb)) {
            const char *move = key_names_move(ui, verb);
            key_names_hint(ui, verb, move ? move : hints[i].what, width, text);
        }
    }
    key_names_hint(ui, VERB_QUIT, "quit", width, text);
}

static void write_footer(const Ui *ui, const void *state, int32_t width, Text *text) {
    (void)state;
    const Percept *percept = session_percept(ui->session);
    if (percept->status != GAME_PLAYING) {
        return;
    }
    if (percept->danger > 0) {
        text_format(text, IN_BAD "Move, or take %d!  ", percept->danger);
    }
    append_hints(ui, width - (percept->danger > 0), text);
}

void play_open(Ui *ui) {
    static const ScreenType type = {.key = take_key, .click = take_click, .footer = write_footer};
    stack_push(&ui->stack, &type, NULL, 0);
}
