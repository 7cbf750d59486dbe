#include "rules1/legal.h"

#include "rules1/senses.h"

typedef struct {
    const Game *game;
    Action *actions;
    int32_t count;
} List;

static void offer(List *list, Action action) {
    if (list->count < LEGAL_ACTION_LIMIT && r1_game_check(list->game, action) == REFUSAL_NONE) {
        list->actions[list->count++] = action;
    }
}

static void offer_directions(List *list, Action action) {
    for (action.direction = DIR_N; action.direction < DIR_COUNT; action.direction++) {
        offer(list, action);
    }
}

static void offer_item(List *list, Item item) {
    Action use = action_of_item(item, (Point){0, 0});
    if (!list->game->rules->items[item].aimed) {
        offer(list, use);
        return;
    }
    const Creature *monsters[MONSTER_LIMIT];
    int32_t count = r1_senses_monsters(list->game, monsters);
    for (int32_t i = 0; i < count; i++) {
        use.target = monsters[i]->at;
        offer(list, use);
    }
}

static void offer_descents(List *list) {
    if (r1_game_check(list->game, action_of_descent(UPGRADE_NONE)) != REFUSAL_NONE) {
        return;
    }
    Upgrade offers[OFFER_COUNT] = {UPGRADE_NONE};
    int32_t count = int_max(r1_game_offers(list->game, offers), 1);
    for (int32_t i = 0; i < count; i++) {
        offer(list, action_of_descent(offers[i]));
    }
}

int32_t r1_legal_actions(const void *self, Action actions[LEGAL_ACTION_LIMIT]) {
    List list = {self, actions, 0};
    offer_directions(&list, (Action){.kind = ACTION_MOVE});
    offer(&list, (Action){.kind = ACTION_WAIT});
    offer_directions(&list, action_of_move(MOVE_SHOVE, DIR_N));
    offer_directions(&list, action_of_move(MOVE_DASH, DIR_N));
    offer_descents(&list);
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        if (list.game->pack[item] > 0) {
            offer_item(&list, item);
        }
    }
    return list.count;
}
