#include "rules2/legal.h"

#include "rules2/check.h"
#include "rules2/gift.h"
#include "rules2/heading.h"

typedef struct {
    const Game *game;
    Action *actions;
    int32_t count, limit;
    bool aims_anywhere;
} List;

static void add(List *list, Action action) {
    if (list->count < list->limit) {
        list->actions[list->count++] = action;
    }
}

static void offer(List *list, Action action) {
    if (!check_action(list->game, action)) {
        add(list, action);
    }
}

static void add_directions(List *list, Action action, uint64_t directions) {
    while (directions) {
        list->actions[list->count] = action;
        list->actions[list->count++].direction = (Direction)row_take(&directions);
    }
}

static void offer_standing(List *list) {
    add(list, (Action){.kind = ACTION_WAIT});
    if (list->game->is_candle_lit) {
        add(list, (Action){.kind = ACTION_SNUFF});
    } else if (!check_light(list->game)) {
        add(list, (Action){.kind = ACTION_LIGHT});
    }
}

static void offer_targets(List *list, Item item) {
    const Game *game = list->game;
    const Floor *floor = &game->floor;
    Point hero = game->hero.at;
    int32_t bottom = int_min(hero.y + THROW_DISTANCE, floor->height - 1);
    for (int32_t y = int_max(hero.y - THROW_DISTANCE, 0); y <= bottom; y++) {
        uint64_t others = heading_targets_in_row(floor, y) & ~((uint64_t)(y == hero.y) << hero.x);
        uint64_t targets = list->aims_anywhere ? UINT64_MAX : others;
        targets &= game->view.visible.rows[y];
        while (targets) {
            Point p = {row_take(&targets), y};
            if (!check_aim(game, item, p)) {
                add(list, (Action){ACTION_USE, .target = floor_to_level(floor, p),
                                   .thing = {THING_ITEM, (int32_t)item}});
            }
        }
    }
}

static void offer_items(List *list) {
    const Game *game = list->game;
    bool has_find = plane_at(&game->floor.littered, game->hero.at);
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        int32_t item = (int32_t)game->pack[slot];
        if (item == ITEM_NONE || check_pack_slot(game, item) != slot) {
            continue;
        }
        if (item_is_aimed(item)) {
            offer_targets(list, (Item)item);
        } else if (!check_need(game, (Item)item)) {
            add(list, (Action){ACTION_USE, .thing = {THING_ITEM, item}});
        }
        if (has_find) {
            offer(list, (Action){ACTION_SWAP, .thing = {THING_ITEM, item}});
        }
    }
}

static void offer_gifts(List *list) {
    int32_t ground = floor_ground(&list->game->floor, list->game->hero.at);
    if (ground_rules[ground].offers == 0) {
        return;
    }
    int32_t offers[OFFER_LIMIT];
    int32_t count = gift_offers(list->game, offers);
    bool is_stairs = ground == GROUND_STAIRS;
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
    Headings headings = heading_list(game);
    add_directions(&list, (Action){.kind = ACTION_MOVE}, headings.steps);
    offer_standing(&list);
    for (int32_t slot = 0; slot < HERO_MOVES; slot++) {
        Thing move = {THING_MOVE, (int32_t)hero_rules[game->hero_kind].moves[slot]};
        add_directions(&list, (Action){ACTION_HERO_MOVE, .thing = move}, headings.moves[slot]);
    }
    offer_gifts(&list);
    offer_items(&list);
    return list.count;
}

int32_t legal_actions(const Game *game, Action actions[LEGAL_ACTION_LIMIT]) {
    return fill((List){game, actions, 0, LEGAL_ACTION_LIMIT, false});
}

void legal_sets(const Game *game, ActionSets *sets) {
    List list = {game, sets->others, 0, LEGAL_ACTION_LIMIT, false};
    sets->headings = (Headings){0};
    if (game->status == GAME_PLAYING) {
        sets->headings = heading_list(game);
        offer_standing(&list);
        offer_gifts(&list);
        offer_items(&list);
    }
    sets->other_count = list.count;
}

_Static_assert(PACK_SIZE *(2 * THROW_DISTANCE + 1) * (2 * THROW_DISTANCE + 1) + 64 <=
                   EVERY_ACTION_LIMIT,
               "no action is left out");

int32_t legal_actions_all(const Game *game, Action actions[EVERY_ACTION_LIMIT]) {
    return fill((List){game, actions, 0, EVERY_ACTION_LIMIT, true});
}
