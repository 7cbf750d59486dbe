#include "ui/direction.h"

#include <ctype.h>
#include <string.h>

#include "ui/answer.h"
#include "ui/confirm.h"
#include "view/foresight.h"

static void take_key(Ui *ui, void *state, Key key) {
    Action action = *(const Action *)state;
    const Binding *binding = keymap_find_direction(&ui->keymap, key);
    stack_pop(&ui->stack);
    if (binding) {
        action.direction = binding->direction;
        confirm_or_perform(ui, action);
    }
}

static void take_click(Ui *ui, void *state, Point screen_cell) {
    Action action = *(const Action *)state;
    Layout layout = ui_layout(ui);
    Point player = ui->session->now.at;
    Point tile;
    stack_pop(&ui->stack);
    if (layout_tile_at(&layout, screen_cell, &tile) && !point_equal(tile, player)) {
        action.direction = direction_towards(player, tile);
        confirm_or_perform(ui, action);
    }
}

static void ask(const Ui *ui, const void *state, const Canvas *canvas, Text *text) {
    const RuleSet *rules = ui->session->rules;
    Action action = *(const Action *)state;
    const char *name = rules->lore(action.thing)->name;
    text_format(text, IN_TITLE "%c%s which way? ", toupper(*name), name + 1);
    for (action.direction = DIR_N; action.direction < DIR_COUNT; action.direction++) {
        Preview preview;
        if (!session_preview(ui->session, action, &preview)) {
            continue;
        }
        foresight_draw(canvas->screen, canvas->layout, ui->session, &preview);
        if (preview.fate_count > 0 || preview.harm > 0) {
            text_format(text, IN_KEY "%s: ", direction_name(action.direction));
            foresight_tell(rules, &preview, text);
        }
    }
}

void direction_open(Ui *ui, int32_t nth_move) {
    static const ScreenType type = {.key = take_key,
                                    .click = take_click,
                                    .keys = KEY_HINT("Arrows", "choose") KEY_HINT("Esc", "cancel"),
                                    .prompt = ask};
    const Percept *percept = session_percept(ui->session);
    /* With no move of that kind, any will do to hear the rule set's refusal. */
    int32_t move = nth_move < percept->move_count ? percept->moves[nth_move].move : 1;
    Action action = {.kind = ACTION_HERO_MOVE, .thing = {THING_MOVE, move}};
    Refusal northwards = session_check(ui->session, action);
    for (action.direction = DIR_N; action.direction < DIR_COUNT; action.direction++) {
        if (session_check(ui->session, action) == REFUSAL_NONE) {
            stack_push(&ui->stack, &type, &action, sizeof action);
            return;
        }
    }
    answer_decline(ui, strcmp(northwards, REFUSAL_NO_MONSTER) == 0 ? "no monster is next to you"
                                                                   : northwards);
}
