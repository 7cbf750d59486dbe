/* Keys and clicks, sent to whatever is asking for them. */
#include "game/senses.h"
#include "ui/inner.h"

#define LARGEST_SCALE 16

bool ui_key_direction(const Ui *ui, Key key, Direction *direction, bool *far) {
    const Binding *binding = keymap_find(&ui->settings.keymap, key);
    if (!binding || (binding->verb != VERB_MOVE && binding->verb != VERB_RUN)) {
        return false;
    }
    *direction = binding->direction;
    *far = binding->verb == VERB_RUN;
    return true;
}

void ui_append_key(const Ui *ui, Verb verb, Text *text) {
    char name[KEY_NAME_SIZE];
    key_spell(keymap_key(&ui->settings.keymap, verb, DIR_N, 0), name);
    text_append(text, *name ? name : "(no key)");
}

/* A step into harm is asked about. Fighting on under an attack is a fair choice, and is
 * asked about only if it would be the last. */
static bool ends_in_harm(const Game *game, Action action) {
    if (game->mode == MODE_WALK || game_check(game, action) != REFUSAL_NONE) {
        return false;
    }
    Point here = game->player.at;
    Point to = action.kind == ACTION_MOVE ? point_step(here, action.direction) : here;
    if (!point_equal(to, here) && !senses_monster_at(game, to)) {
        return senses_ground_damage(game, to) + senses_marked_damage(game, to) > 0;
    }
    if (action.kind != ACTION_DASH && senses_marked_damage(game, here) < game->player.health) {
        return false;
    }
    Game future = game_foresee(game, action);
    to = future.player.at;
    bool is_harmful = action.kind == ACTION_DASH
                          ? senses_marked_damage(game, to) > 0
                          : senses_marked_damage(&future, to) >= future.player.health;
    game_free(&future);
    return is_harmful;
}

static void step(Ui *ui, ActionKind kind, Direction direction) {
    ui->pending = (Action){.kind = kind, .direction = direction};
    if (ends_in_harm(&ui->game, ui->pending)) {
        ui_open(ui, PROMPT_CONFIRM);
    } else {
        ui_perform(ui, ui->pending);
    }
}

static void ask_direction(Ui *ui, ActionKind kind) {
    ui->pending = (Action){.kind = kind};
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        if (game_check(&ui->game, (Action){.kind = kind, .direction = d}) == REFUSAL_NONE) {
            ui_open(ui, PROMPT_DIRECTION);
            return;
        }
    }
    Refusal refusal = game_check(&ui->game, ui->pending);
    ui_decline(ui,
               refusal == REFUSAL_NO_MONSTER ? "no monster is next to you" : refusal_text(refusal));
}

static void ask_descent(Ui *ui) {
    Action descend = {.kind = ACTION_DESCEND};
    Upgrade offers[OFFER_COUNT];
    if (game_check(&ui->game, descend) == REFUSAL_NO_STAIRS && ui->game.level.goal_seen) {
        ui_carry_out(ui, &(Command){.verb = VERB_STAIRS});
        if (game_check(&ui->game, descend) != REFUSAL_NONE) {
            return;
        }
    }
    if (game_check(&ui->game, descend) == REFUSAL_NONE && game_offers(&ui->game, offers) > 0) {
        ui_open(ui, PROMPT_UPGRADE);
    } else {
        ui_perform(ui, descend);
    }
}

static void ask_item(Ui *ui) {
    int32_t total = 0;
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        total += ui->game.pack[item];
    }
    if (ui->game.mode == MODE_WALK || total == 0) {
        ui_decline(ui, "you carry nothing");
    } else {
        ui_open(ui, PROMPT_ITEMS);
    }
}

static void ask_layer(Ui *ui) {
    if (game_map(&ui->game)->layers) {
        ui_open(ui, PROMPT_LAYERS);
    } else {
        ui_decline(ui, "this map has no layers");
    }
}

static Size next_zoom(Size zoom) {
    return zoom.w == 1 && zoom.h == 1   ? (Size){2, 1}
           : zoom.w == 2 && zoom.h == 1 ? (Size){4, 2}
                                        : (Size){1, 1};
}

static void obey(Ui *ui, const Binding *binding) {
    static const Prompt prompts[VERB_COUNT] = {
        [VERB_GOTO] = PROMPT_TRAVEL,       [VERB_LOOK] = PROMPT_LOOK,
        [VERB_PIN] = PROMPT_PIN,           [VERB_HISTORY] = PROMPT_HISTORY,
        [VERB_OVERVIEW] = PROMPT_OVERVIEW, [VERB_HELP] = PROMPT_HELP};
    Verb verb = binding->verb;
    int32_t scale = ui->viewpoint.minimap_scale;
    if (ui->game.status != GAME_PLAYING && !prompts[verb]) {
        ui->last = refusal_text(REFUSAL_OVER);
        ui_open(ui, PROMPT_ENDING);
    } else if (verb == VERB_GOTO || verb == VERB_LOOK || verb == VERB_PIN) {
        cursor_open(ui, prompts[verb]);
    } else if (prompts[verb]) {
        ui_open(ui, prompts[verb]);
    } else if (verb == VERB_MOVE) {
        step(ui, ACTION_MOVE, binding->direction);
    } else if (verb == VERB_SHOVE || verb == VERB_DASH) {
        ask_direction(ui, verb == VERB_SHOVE ? ACTION_SHOVE : ACTION_DASH);
    } else if (verb == VERB_DESCEND) {
        ask_descent(ui);
    } else if (verb == VERB_USE) {
        ask_item(ui);
    } else if (verb == VERB_LAYER) {
        ask_layer(ui);
    } else {
        ui_carry_out(
            ui, &(Command){.verb = verb,
                           .direction = binding->direction,
                           .count = verb == VERB_MINIMAP && scale < LARGEST_SCALE ? 2 * scale : 1,
                           .size = next_zoom(ui->viewpoint.zoom)});
    }
}

/* Only Enter agrees, since every letter that might mean yes is also a step. */
static void answer(Ui *ui, Key key) {
    Prompt prompt = ui->prompt;
    Direction direction;
    bool far;
    ui_open(ui, PROMPT_NONE);
    if (prompt == PROMPT_CONFIRM && key == PRESS_ENTER) {
        ui_perform(ui, ui->pending);
    } else if (prompt == PROMPT_DIRECTION && ui_key_direction(ui, key, &direction, &far)) {
        step(ui, ui->pending.kind, direction);
    }
}

void ui_key(Ui *ui, Key key) {
    const Binding *binding = keymap_find(&ui->settings.keymap, key);
    ui_begin(ui);
    if (binding && binding->verb == VERB_QUIT &&
        !(ui->prompt != PROMPT_NONE && key == PRESS_ESCAPE)) {
        ui->wants_to_quit = true;
    } else if (ui->prompt >= PROMPT_HELP) {
        page_key(ui, key);
    } else if (ui->prompt >= PROMPT_ITEMS) {
        menu_key(ui, key);
    } else if (ui->prompt >= PROMPT_LOOK) {
        cursor_key(ui, key);
    } else if (ui->prompt != PROMPT_NONE) {
        answer(ui, key);
    } else if (binding) {
        obey(ui, binding);
    }
}

static bool find_tile(Ui *ui, Point cell, Point *tile) {
    Layout layout = ui_layout(ui);
    for (int32_t i = 0; i < layout.camera_count; i++) {
        if (rect_contains(layout.cameras[i].screen, cell)) {
            *tile = camera_tile_at(&layout.cameras[i], cell);
            return true;
        }
    }
    *tile = (Point){layout.minimap_box.x + (cell.x - layout.minimap.x) / 2,
                    layout.minimap_box.y + cell.y - layout.minimap.y};
    return ui->viewpoint.minimap_scale == 1 && rect_contains(layout.minimap, cell);
}

void ui_click(Ui *ui, Point screen_cell) {
    Point player = ui->game.player.at;
    Point tile;
    bool is_on_map = find_tile(ui, screen_cell, &tile);
    ui_begin(ui);
    if (is_on_map && ui->prompt >= PROMPT_LOOK && ui->prompt <= PROMPT_AIM) {
        cursor_click(ui, tile);
    } else if (is_on_map && ui->prompt == PROMPT_DIRECTION && !point_equal(tile, player)) {
        ui_open(ui, PROMPT_NONE);
        step(ui, ui->pending.kind, direction_towards(player, tile));
    } else if (ui->prompt != PROMPT_NONE) {
        ui_open(ui, PROMPT_NONE);
    } else if (is_on_map && point_distance(tile, player) == 1 &&
               game_check(&ui->game, (Action){.direction = direction_towards(player, tile)}) ==
                   REFUSAL_NONE) {
        step(ui, ACTION_MOVE, direction_towards(player, tile));
    } else if (is_on_map) {
        ui_carry_out(ui, &(Command){.verb = VERB_GOTO, .point = tile});
    }
}
