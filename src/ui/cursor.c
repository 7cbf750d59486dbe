/* The cursor: for looking, travelling, pinning a camera and aiming. */
#include "game/senses.h"
#include "ui/inner.h"

#define LEAP 8

/* Monsters, nearest first; then, unless aiming, items and the way on. False past the last. */
static bool nth_sight(const Ui *ui, int32_t nth, Point *at) {
    const Creature *monsters[MONSTER_LIMIT];
    Find finds[SENSES_CELL_LIMIT];
    int32_t monster_count = senses_monsters(&ui->game, monsters);
    int32_t find_count = senses_finds(&ui->game, finds);
    Point goal;
    if (nth < monster_count) {
        *at = monsters[nth]->at;
    } else if (ui->prompt != PROMPT_AIM && nth < monster_count + find_count) {
        *at = finds[nth - monster_count].at;
    } else if (ui->prompt != PROMPT_AIM && nth == monster_count + find_count &&
               senses_goal(&ui->game, &goal)) {
        *at = goal;
    } else {
        return false;
    }
    return true;
}

static void jump_to_next_sight(Ui *ui) {
    if (!nth_sight(ui, ui->choice++, &ui->viewpoint.cursor)) {
        ui->choice = nth_sight(ui, 0, &ui->viewpoint.cursor);
    }
}

void cursor_open(Ui *ui, Prompt prompt) {
    ui_open(ui, prompt);
    ui->viewpoint.cursor = ui->game.player.at;
    if (prompt == PROMPT_AIM || prompt == PROMPT_LOOK) {
        jump_to_next_sight(ui);
    }
}

static void move_to(Ui *ui, Point p) {
    Rect bounds = ui->prompt == PROMPT_AIM ? rect_around(ui->game.player.at, SIGHT_RADIUS)
                                           : game_map(&ui->game)->bounds;
    ui->viewpoint.cursor = (Point){int_clamp(p.x, bounds.x, bounds.x + bounds.w - 1),
                                   int_clamp(p.y, bounds.y, bounds.y + bounds.h - 1)};
}

static void choose(Ui *ui, Verb verb) {
    Command command = {.verb = verb, .point = ui->viewpoint.cursor, .item = ui->pending.item};
    ui->pending.target = command.point;
    if (verb != VERB_USE || game_check(&ui->game, ui->pending) == REFUSAL_NONE) {
        ui_open(ui, PROMPT_NONE);
        command.item = verb == VERB_USE ? command.item : ITEM_NONE;
        ui_carry_out(ui, &command);
    }
}

static Verb purpose(const Ui *ui) {
    return ui->prompt == PROMPT_AIM ? VERB_USE : ui->prompt == PROMPT_PIN ? VERB_PIN : VERB_GOTO;
}

void cursor_key(Ui *ui, Key key) {
    const Binding *binding = keymap_find(&ui->settings.keymap, key);
    Verb verb = binding ? binding->verb : VERB_COUNT;
    bool is_aiming = ui->prompt == PROMPT_AIM;
    Direction direction;
    bool far;
    Point goal;
    if (key == PRESS_ENTER || verb == VERB_WAIT || verb == purpose(ui)) {
        choose(ui, purpose(ui));
    } else if (key == PRESS_TAB || key == ' ') {
        jump_to_next_sight(ui);
    } else if (ui_key_direction(ui, key, &direction, &far)) {
        for (int32_t i = 0; i < (far ? LEAP : 1); i++) {
            move_to(ui, point_step(ui->viewpoint.cursor, direction));
        }
    } else if (!is_aiming && (verb == VERB_PIN || verb == VERB_GOTO)) {
        choose(ui, verb);
    } else if (!is_aiming && (verb == VERB_STAIRS || verb == VERB_DESCEND) &&
               senses_goal(&ui->game, &goal)) {
        move_to(ui, goal);
    } else if (key == PRESS_ESCAPE || verb == VERB_LOOK) {
        ui_open(ui, PROMPT_NONE);
    }
}

/* Where there is something to read first, it takes a second click. */
void cursor_click(Ui *ui, Point tile) {
    bool is_repeat = point_equal(tile, ui->viewpoint.cursor);
    move_to(ui, tile);
    if (is_repeat || ui->prompt == PROMPT_TRAVEL || ui->prompt == PROMPT_PIN) {
        choose(ui, purpose(ui));
    }
}
