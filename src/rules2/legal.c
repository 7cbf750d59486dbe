#include "rules2/legal.h"

#include "rules2/check.h"
#include "rules2/gift.h"

typedef struct {
    const Game *game;
    Action *actions;
    int32_t count, limit;
    bool aims_anywhere;
} List;

static void offer(List *list, Action action) {
    if (list->count < list->limit && !check_action(list->game, action)) {
        list->actions[list->count++] = action;
    }
}

/* Monsters, and the fixtures that can be struck. The hero's own cell counts too. */
static uint64_t targets_in_row(const Floor *floor, int32_t y) {
    return floor->occupied.rows[y] | (floor->clear.rows[y] & ~floor->open.rows[y]);
}

static bool has_target_within(const Game *game, int32_t reach) {
    Point hero = game->hero.at;
    uint64_t found = targets_in_row(&game->floor, hero.y) & ~(UINT64_C(1) << hero.x);
    for (int32_t y = int_max(hero.y - reach, 0); y <= int_min(hero.y + reach, PLANE_SIDE - 1);
         y++) {
        found |= y != hero.y ? targets_in_row(&game->floor, y) : 0;
    }
    return found & bits_between(hero.x - reach, hero.x + reach + 1);
}

static void offer_moves(List *list) {
    for (int32_t slot = 0; slot < HERO_MOVES; slot++) {
        Move move = hero_rules[list->game->hero_kind].moves[slot];
        const MoveRule *rule = &move_rules[move];
        if (check_move_ready(list->game, move) ||
            (rule->seeks == SEEKS_MONSTER && !has_target_within(list->game, rule->reach))) {
            continue;
        }
        for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
            if (!check_move_aim(list->game, move, direction)) {
                list->actions[list->count++] =
                    (Action){ACTION_HERO_MOVE, direction, .thing = {THING_MOVE, (int32_t)move}};
            }
        }
    }
}

static void offer_targets(List *list, Action action) {
    const Game *game = list->game;
    const Floor *floor = &game->floor;
    Point hero = game->hero.at;
    int32_t bottom = int_min(hero.y + THROW_DISTANCE, floor->height - 1);
    for (int32_t y = int_max(hero.y - THROW_DISTANCE, 0); y <= bottom; y++) {
        uint64_t targets = list->aims_anywhere ? UINT64_MAX : targets_in_row(floor, y);
        targets &= game->view.visible.rows[y];
        while (targets) {
            Point p = {row_take(&targets), y};
            action.target = floor_to_level(floor, p);
            if (list->aims_anywhere || !point_equal(p, hero)) {
                offer(list, action);
            }
        }
    }
}

static void offer_items(List *list) {
    const Game *game = list->game;
    bool has_find = floor_cell(&game->floor, game->hero.at).item != ITEM_NONE;
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        int32_t item = (int32_t)game->pack[slot];
        if (item == ITEM_NONE || check_pack_slot(game, item) != slot) {
            continue;
        }
        Action use = {ACTION_USE, .thing = {THING_ITEM, item}};
        if (item_is_aimed(item)) {
            offer_targets(list, use);
        } else {
            offer(list, use);
        }
        if (has_find) {
            offer(list, (Action){ACTION_SWAP, .thing = {THING_ITEM, item}});
        }
    }
}

static void offer_gifts(List *list) {
    int32_t offers[OFFER_LIMIT];
    int32_t count = gift_offers(list->game, offers);
    bool is_stairs = floor_ground(&list->game->floor, list->game->hero.at) == GROUND_STAIRS;
    for (int32_t i = 0; i < count; i++) {
        offer(list,
              (Action){is_stairs ? ACTION_DESCEND : ACTION_TAKE, .thing = {THING_GIFT, offers[i]}});
    }
    if (is_stairs && count == 0) {
        offer(list, (Action){ACTION_DESCEND, .thing = {THING_GIFT, GIFT_NONE}});
    }
}

static int32_t fill(List list) {
    const Game *game = list.game;
    if (game->status != GAME_PLAYING) {
        return 0;
    }
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
        if (!check_step(game, direction)) {
            list.actions[list.count++] = (Action){ACTION_MOVE, .direction = direction};
        }
    }
    list.actions[list.count++] = (Action){.kind = ACTION_WAIT};
    offer(&list, (Action){.kind = game->is_candle_lit ? ACTION_SNUFF : ACTION_LIGHT});
    offer_moves(&list);
    offer_gifts(&list);
    offer_items(&list);
    return list.count;
}

int32_t legal_actions(const Game *game, Action actions[LEGAL_ACTION_LIMIT]) {
    return fill((List){game, actions, 0, LEGAL_ACTION_LIMIT, false});
}

_Static_assert(PACK_SIZE *(2 * THROW_DISTANCE + 1) * (2 * THROW_DISTANCE + 1) + 64 <=
                   EVERY_ACTION_LIMIT,
               "no action is left out");

int32_t legal_actions_all(const Game *game, Action actions[EVERY_ACTION_LIMIT]) {
    return fill((List){game, actions, 0, EVERY_ACTION_LIMIT, true});
}
