#include "ui/direction.h"

#include <string.h>

#include "session/things.h"
#include "ui/answer.h"
#include "ui/confirm.h"
#include "ui/key_names.h"
#include "ui/wording.h"
#include "view/foresight.h"

#define NO_WAY DIR_COUNT

typedef struct {
    Action action; /* its direction is the one that Enter takes, or NO_WAY */
    int32_t nth_move;
    bool shows_one;
    Refusal refusal; /* of the way that was last asked for */
} Asking;

static Action towards(Action action, Direction direction) {
    action.direction = direction;
    return action;
}

static bool is_allowed(const Ui *ui, Action action, Direction direction) {
    return session_check(ui->session, towards(action, direction)) == REFUSAL_NONE;
}

static bool is_forgiving(const Ui *ui) {
    return ui->session->rules->manners.has_menu;
}

static void go(Ui *ui, Asking *asking, Direction direction) {
    Action action = towards(asking->action, direction);
    asking->refusal = session_check(ui->session, action);
    if (asking->refusal == REFUSAL_NONE || !is_forgiving(ui)) {
        stack_pop(&ui->stack);
        confirm_or_perform(ui, action);
    }
}

static void show_next_way(const Ui *ui, Asking *asking) {
    Direction way = asking->action.direction == NO_WAY ? DIR_NW : asking->action.direction;
    do {
        way = direction_turn(way, 1);
    } while (!is_allowed(ui, asking->action, way));
    *asking = (Asking){towards(asking->action, way), asking->nth_move, .shows_one = true};
}

static void take_key(Ui *ui, void *state, Key key) {
    Asking *asking = state;
    const Binding *binding = keymap_find(&ui->keymap, key);
    bool is_move = binding && verb_acts_as(binding->verb, ACTION_HERO_MOVE);
    bool agrees =
        key == PRESS_ENTER || (is_move && verb_info(binding->verb)->nth == asking->nth_move);
    if (binding && verb_has_directions(binding->verb)) {
        go(ui, asking, binding->direction);
    } else if (is_forgiving(ui) && key == PRESS_TAB) {
        show_next_way(ui, asking);
    } else if (is_forgiving(ui) && agrees && asking->action.direction != NO_WAY) {
        go(ui, asking, asking->action.direction);
    } else {
        stack_pop(&ui->stack);
        if (is_forgiving(ui) && is_move && !agrees) {
            direction_open(ui, verb_info(binding->verb)->nth);
        }
    }
}

static Direction way_to(const Ui *ui, Point screen_cell) {
    Layout layout = ui_layout(ui);
    Point player = ui->session->now.at;
    Point tile;
    return layout_tile_at(&layout, screen_cell, &tile) && !point_equal(tile, player)
               ? direction_towards(player, tile)
               : NO_WAY;
}

static void take_click(Ui *ui, void *state, Point screen_cell) {
    Direction way = way_to(ui, screen_cell);
    if (way == NO_WAY) {
        stack_pop(&ui->stack);
    } else {
        go(ui, state, way);
    }
}

static void take_hover(Ui *ui, void *state, Point screen_cell) {
    Asking *asking = state;
    Direction way = way_to(ui, screen_cell);
    asking->shows_one = way != NO_WAY && is_allowed(ui, asking->action, way);
    if (asking->shows_one) {
        asking->action.direction = way;
        asking->refusal = REFUSAL_NONE;
    }
}

static void write_footer(const Ui *ui, const void *state, int32_t width, Text *text) {
    const Asking *asking = state;
    text_append(text, KEY_HINT("Arrows", "choose") KEY_HINT("Esc", "cancel"));
    if (is_forgiving(ui) && asking->action.direction != NO_WAY) {
        key_names_hint(ui, asking->nth_move == 0 ? VERB_FIRST_MOVE : VERB_SECOND_MOVE,
                       direction_in_words(asking->action.direction), width, text);
    }
    text_append(text, is_forgiving(ui) ? KEY_HINT("Tab", "show each way") : "");
}

static bool touches_a_monster(const Preview *preview) {
    for (int32_t i = 0; i < preview->fate_count; i++) {
        const Fate *fate = &preview->fates[i];
        if (fate->damage > 0 || fate->dies || !point_equal(fate->from, fate->to)) {
            return true;
        }
    }
    return false;
}

/* Eight rings of noise would hide the map, so only the chosen way has its own. */
static void show_way(const Ui *ui, const Asking *asking, Direction way, const Canvas *canvas,
                     Text *text) {
    bool is_chosen = way == asking->action.direction;
    Preview preview;
    if (!session_preview(ui->session, towards(asking->action, way), &preview)) {
        return;
    }
    preview.noise_count = is_chosen ? preview.noise_count : 0;
    foresight_draw(canvas->screen, canvas->layout, ui->session, &preview);
    if (is_chosen || preview.fate_count > 0 || preview.harm > 0) {
        text_append(text, IN_KEY);
        text_append_capital(text, direction_in_words(way));
        text_append(text, ": ");
        size_t length = text->length;
        foresight_tell(ui->session->rules, &preview, text);
        text_append(text, text->length == length ? IN_TEXT "You come to no harm. " : "");
    }
}

static void ask(const Ui *ui, const void *state, const Canvas *canvas, Text *text) {
    const Asking *asking = state;
    const RuleSet *rules = ui->session->rules;
    text_append(text, IN_TITLE);
    text_append_capital(text, rules->lore(asking->action.thing)->name);
    text_append(text, " which way? ");
    if (asking->refusal) {
        text_format(text, IN_WARNING "Not that way: %s. ", asking->refusal);
    }
    size_t length = text->length;
    for (Direction way = DIR_N; way < DIR_COUNT; way++) {
        if (!asking->shows_one || way == asking->action.direction) {
            show_way(ui, asking, way, canvas, text);
        }
    }
    if (text->length == length) {
        text_append(text, IN_FAINT);
        things_describe(rules, asking->action.thing, text);
    }
}

/* The only way that is allowed, or else the only one that touches a monster; or NO_WAY. */
static Direction obvious_way(const Ui *ui, Action action, int32_t *allowed) {
    Direction last = NO_WAY;
    Direction touching = NO_WAY;
    int32_t touches = 0;
    *allowed = 0;
    for (Direction way = DIR_N; way < DIR_COUNT; way++) {
        Preview preview;
        if (session_preview(ui->session, towards(action, way), &preview)) {
            ++*allowed;
            last = way;
            if (touches_a_monster(&preview)) {
                touches++;
                touching = way;
            }
        }
    }
    if (*allowed == 1) {
        return last;
    }
    return touches == 1 ? touching : NO_WAY;
}

/* The direction that was meant for a refused move must not become a step or a blow. */
static void drop_direction(Ui *ui, void *state, Key key) {
    (void)state;
    const Binding *binding = keymap_find(&ui->keymap, key);
    stack_pop(&ui->stack);
    if (key != PRESS_ESCAPE && !(binding && verb_has_directions(binding->verb))) {
        ui_key(ui, key);
    }
}

static void decline(Ui *ui, Action action, MoveGauge gauge) {
    Refusal refusal = session_check(ui->session, action);
    const char *name = ui->session->rules->lore(action.thing)->name;
    char reason[sizeof ui->reason];
    if (is_forgiving(ui) && gauge.wait > 0) {
        snprintf(reason, sizeof reason, "your %s is ready in %d turn%s", name, gauge.wait,
                 text_plural(gauge.wait));
    } else if (strcmp(refusal, REFUSAL_NO_MONSTER) != 0) {
        snprintf(reason, sizeof reason, "%s", refusal);
    } else if (is_forgiving(ui)) {
        snprintf(reason, sizeof reason, "there is nothing in reach to %s", name);
    } else {
        snprintf(reason, sizeof reason, "no monster is next to you");
    }
    answer_decline(ui, reason);
    if (is_forgiving(ui) && session_percept(ui->session)->monster_count > 0) {
        static const ScreenType refused = {.key = drop_direction,
                                           .keys = IN_WARNING "Refused. " IN_FAINT
                                                              "The next direction is ignored."};
        stack_push(&ui->stack, &refused, NULL, 0);
    }
}

void direction_open(Ui *ui, int32_t nth_move) {
    static const ScreenType type = {.key = take_key,
                                    .click = take_click,
                                    .hover = take_hover,
                                    .footer = write_footer,
                                    .prompt = ask};
    const Percept *percept = session_percept(ui->session);
    /* With no move of that kind, any will do to hear the rule set's refusal. */
    MoveGauge gauge =
        nth_move < percept->move_count ? percept->moves[nth_move] : (MoveGauge){.move = 1};
    Action action = {.kind = ACTION_HERO_MOVE, .thing = {THING_MOVE, gauge.move}};
    int32_t allowed;
    Asking asking = {towards(action, obvious_way(ui, action, &allowed)), .nth_move = nth_move};
    if (allowed > 0) {
        stack_push(&ui->stack, &type, &asking, sizeof asking);
    } else {
        decline(ui, action, gauge);
    }
}
