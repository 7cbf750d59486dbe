#include "rules2/check.h"

#include <stddef.h>

#include "rules2/arena.h"
#include "rules2/gift.h"
#include "rules2/motion.h"

int32_t check_move_slot(const Game *game, int32_t move) {
    for (int32_t slot = 0; slot < HERO_MOVES; slot++) {
        if ((int32_t)hero_rules[game->hero_kind].moves[slot] == move) {
            return slot;
        }
    }
    return -1;
}

int32_t check_pack_slot(const Game *game, int32_t item) {
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        if ((int32_t)game->pack[slot] == item) {
            return slot;
        }
    }
    return -1;
}

static Refusal tell_swinging(int32_t turns) {
    static const Refusal soon[] = {"the bell is still swinging, for 1 more turn",
                                   "the bell is still swinging, for 2 more turns",
                                   "the bell is still swinging, for 3 more turns"};
    return turns >= 1 && turns <= 3 ? soon[turns - 1]
                                    : "the bell is still swinging, for over 3 more turns";
}

static Refusal check_solid(const Game *game, Point to, Direction direction) {
    Cell cell = floor_cell(&game->floor, to);
    if (cell.ground == GROUND_LOCK) {
        if (direction_is_diagonal(direction)) {
            return "a lock must be faced squarely";
        }
        return game->keys >> cell.tag & 1 ? NULL : "it is locked, and you do not have its key";
    }
    if (ground_rules[cell.ground].kindled) {
        return game->is_candle_lit ? NULL : "your candle is out";
    }
    if (ground_is_fixture(cell.ground)) {
        return NULL;
    }
    if (cell.ground == GROUND_RINGING_BELL) {
        return tell_swinging(cell.timer);
    }
    if (cell.ground == GROUND_VOID) {
        return REFUSAL_EDGE;
    }
    return cell.ground == GROUND_WALL ? REFUSAL_WALL : "a sconce is in the way";
}

/* A bell or a vat makes a corner as a wall does, but does not look like one. */
static Refusal tell_corner(const Floor *floor, Point from, Point to) {
    bool is_wall = floor_ground(floor, (Point){to.x, from.y}) == GROUND_WALL ||
                   floor_ground(floor, (Point){from.x, to.y}) == GROUND_WALL;
    return is_wall ? REFUSAL_CORNER : "you cannot squeeze past that: step round it";
}

static Refusal tell_no_leap(const Game *game, Direction direction) {
    const Floor *floor = &game->floor;
    Point to = point_step(game->hero.at, direction);
    int32_t ground = floor_ground(floor, to);
    if (plane_has(&floor->occupied, to)) {
        return "a monster is in the way";
    }
    if (ground == GROUND_DOOR) {
        return "a shut door is in the way";
    }
    if (!plane_has(&floor->open, to)) {
        return ground == GROUND_WALL ? REFUSAL_WALL : "something is in the way";
    }
    return floor_can_step(floor, game->hero.at, direction) ? "there is nowhere to land"
                                                           : tell_corner(floor, game->hero.at, to);
}

Refusal check_step(const Game *game, Direction direction) {
    const Floor *floor = &game->floor;
    Point to = point_step(game->hero.at, direction);
    if (plane_has(&floor->occupied, to)) {
        return NULL;
    }
    if (!plane_has(&floor->open, to)) {
        return check_solid(game, to, direction);
    }
    return floor_can_step(floor, game->hero.at, direction) ? NULL
                                                           : tell_corner(floor, game->hero.at, to);
}

bool check_move_target(const Game *game, Move move, Direction direction, Point *target) {
    const Floor *floor = &game->floor;
    const MoveRule *rule = &move_rules[move];
    Point p = game->hero.at;
    *target = p;
    for (int32_t i = 0; i < rule->reach && rule->seeks != SEEKS_ROOM; i++) {
        p = point_step(p, direction);
        int32_t ground = floor_ground(floor, p);
        if (!game_sees(game, p) || (ground_is_solid(ground) && !ground_is_fixture(ground))) {
            break;
        }
        *target = p;
        if (rule->seeks != SEEKS_END && plane_has(&floor->occupied, p)) {
            return rule->seeks == SEEKS_MONSTER || ground != GROUND_CHASM;
        }
        if (ground_is_solid(ground)) {
            return rule->seeks == SEEKS_END ||
                   (rule->seeks == SEEKS_MONSTER && !ground_rules[ground].kindled);
        }
        if (ground_is(ground, IS_OPAQUE)) {
            break;
        }
    }
    return rule->seeks == SEEKS_END && !point_equal(*target, game->hero.at);
}

Refusal check_move_ready(const Game *game, Move move) {
    int32_t slot = check_move_slot(game, (int32_t)move);
    if (slot < 0) {
        return "that is another hero's move";
    }
    if (game->move_waits[slot] > 0) {
        return "that move is not ready";
    }
    if (move_rules[move].wax > 0 && !game->is_candle_lit) {
        return "your candle is out";
    }
    return move_rules[move].wax > game->wax ? "you have too little wax" : NULL;
}

Refusal check_move_aim(const Game *game, Move move, Direction direction) {
    const MoveRule *rule = &move_rules[move];
    Point target;
    if (rule->seeks != SEEKS_ROOM && check_move_target(game, move, direction, &target)) {
        return NULL;
    }
    if (rule->seeks == SEEKS_MONSTER) {
        return REFUSAL_NO_MONSTER;
    }
    if (rule->seeks == SEEKS_END) {
        return "there is no room";
    }
    return motion_can_leap(game, direction, rule->reach) ? NULL : tell_no_leap(game, direction);
}

Refusal check_aim(const Game *game, Item item, Point target) {
    const ItemRule *rule = &item_rules[item];
    int32_t ground = floor_ground(&game->floor, target);
    if (!game_sees(game, target)) {
        return "that is out of sight";
    }
    if (point_distance(target, game->hero.at) > THROW_DISTANCE) {
        return "that is too far";
    }
    if (!plane_has(&game->view.line, target) && point_distance(target, game->hero.at) > 1) {
        return "something is in the way";
    }
    if (ground_is_solid(ground) && ground_is(ground, IS_OPAQUE)) {
        return REFUSAL_WALL;
    }
    if (rule->needs_monster && !crowd_at(&game->floor, target)) {
        return REFUSAL_NO_MONSTER;
    }
    return item == ITEM_MIRROR && ground == GROUND_CHASM ? "there is no room" : NULL;
}

Refusal check_need(const Game *game, Item item) {
    bool is_wasted = item_rules[item].effects[0].kind == EFFECT_HEAL &&
                     game->hero.health == game->hero.full_health;
    return is_wasted ? "you are not hurt" : NULL;
}

static Refusal check_use(const Game *game, Action action) {
    Item item = (Item)action.thing.id;
    if (item == ITEM_NONE || check_pack_slot(game, (int32_t)item) < 0) {
        return "you have none";
    }
    return item_is_aimed((int32_t)item)
               ? check_aim(game, item, floor_from_level(&game->floor, action.target))
               : check_need(game, item);
}

static Refusal check_offered(const Game *game, int32_t gift) {
    int32_t offers[OFFER_LIMIT];
    int32_t count = gift_offers(game, offers);
    for (int32_t i = 0; i < count; i++) {
        if (offers[i] == gift) {
            return NULL;
        }
    }
    return gift == GIFT_NONE ? NULL : REFUSAL_NOT_OFFERED;
}

static Refusal check_descent(const Game *game, int32_t gift) {
    if (floor_ground(&game->floor, game->hero.at) != GROUND_STAIRS) {
        return REFUSAL_NO_STAIRS;
    }
    return game->floor.guardians > 0 ? "the stairs are chained while their keeper lives"
                                     : check_offered(game, gift);
}

static Refusal check_take(const Game *game, int32_t gift) {
    int32_t offers[OFFER_LIMIT];
    if (floor_ground(&game->floor, game->hero.at) == GROUND_STAIRS ||
        gift_offers(game, offers) == 0) {
        return "there is no shrine or altar here";
    }
    return gift_price(game) > game->wax ? "you have too little wax" : check_offered(game, gift);
}

static Refusal check_swap(const Game *game, int32_t item) {
    Item underfoot = floor_cell(&game->floor, game->hero.at).item;
    if (underfoot == ITEM_NONE || item_rules[underfoot].is_instant) {
        return "there is nothing here to take";
    }
    if (item == ITEM_NONE || check_pack_slot(game, item) < 0) {
        return "you have none";
    }
    return (int32_t)underfoot == item ? "they are the same" : NULL;
}

Refusal check_light(const Game *game) {
    if (game->is_candle_lit) {
        return "your candle is lit";
    }
    if (game->wax == 0) {
        return "you have no wax";
    }
    return plane_has(&game->floor.wet, game->hero.at) ? "you are standing in water" : NULL;
}

Refusal check_action(const Game *game, Action action) {
    if (game->status != GAME_PLAYING) {
        return REFUSAL_OVER;
    }
    const char *refusal = NULL;
    switch (action.kind) {
    case ACTION_MOVE:
        return check_step(game, action.direction);
    case ACTION_WAIT:
        return NULL;
    case ACTION_HERO_MOVE:
        refusal = check_move_ready(game, (Move)action.thing.id);
        return refusal ? refusal : check_move_aim(game, (Move)action.thing.id, action.direction);
    case ACTION_USE:
        return check_use(game, action);
    case ACTION_DESCEND:
        return check_descent(game, action.thing.id);
    case ACTION_SNUFF:
        return game->is_candle_lit ? NULL : "your candle is out";
    case ACTION_LIGHT:
        return check_light(game);
    case ACTION_TAKE:
        return check_take(game, action.thing.id);
    case ACTION_SWAP:
        return check_swap(game, action.thing.id);
    default:
        return arena_check(game, action);
    }
}
