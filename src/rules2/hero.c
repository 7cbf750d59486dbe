#include "rules2/hero.h"

#include "rules2/candle.h"
#include "rules2/check.h"
#include "rules2/effect.h"
#include "rules2/gift.h"
#include "rules2/harm.h"
#include "rules2/light.h"
#include "rules2/motion.h"
#include "rules2/terrain.h"

static Aim aim_at(Game *game, Point target, Thing thing) {
    Point at = game->hero.at;
    return (Aim){&game->hero, at, target,
                 point_equal(at, target) ? DIR_N : direction_towards(at, target),
                 .cause = {CAUSE_THING, SPECIES_HERO, .thing = thing}};
}

void hero_rest(Game *game, int32_t ground) {
    int32_t lost = game->hour >= HOUR_FAST ? FAST_HEALING_LOST : 0;
    harm_heal_hero(game, ground_rules[ground].healing - lost);
}

bool hero_receive(Game *game, Item item) {
    Thing thing = {THING_ITEM, (int32_t)item};
    if (item_rules[item].is_instant) {
        effect_apply_all(game, item_rules[item].effects, aim_at(game, game->hero.at, thing));
        return true;
    }
    int32_t slot = check_pack_slot(game, ITEM_NONE);
    if (slot >= 0) {
        game->pack[slot] = item;
    }
    game_say_of(game, slot >= 0 ? SAY_PICK_UP : SAY_PACK_FULL, thing, slot);
    return slot >= 0;
}

static void pick_up(Game *game) {
    Cell cell = floor_cell(&game->floor, game->hero.at);
    if (cell.item == ITEM_KEY) {
        game->keys |= UINT32_C(1) << cell.tag;
        game_say_of(game, SAY_KEY, (Thing){THING_ITEM, ITEM_KEY}, cell.tag);
    }
    if (cell.item != ITEM_NONE && hero_receive(game, cell.item)) {
        floor_set_item(&game->floor, game->hero.at, ITEM_NONE);
    }
}

void hero_reach_cell(Game *game) {
    Floor *floor = &game->floor;
    Point at = game->hero.at;
    if (floor_ground(floor, at) == GROUND_FLOOR && !plane_at(&floor->littered, at)) {
        return;
    }
    Cell cell = floor_cell(floor, at);
    Thing ground = {THING_GROUND, cell.ground};
    pick_up(game);
    if (cell.ground == GROUND_SIGN) {
        floor_set_tag(floor, at, 1);
        game_say_of(game, SAY_SIGN, ground, cell.tag);
    } else if (ground_is(cell.ground, IS_GOAL) && floor->guardians > 0) {
        game_say_of(game, SAY_CHAINED, ground, 0);
    } else if (cell.ground == GROUND_SHRINE || cell.ground == GROUND_ALTAR) {
        floor_set_tag(floor, at, 1);
        game_say_of(game, SAY_OFFER, ground, gift_price(game));
    }
}

/* Gifts that answer a step see the monsters as they stood when it was chosen. */
static void answer_step(Game *game, Point from, Direction direction) {
    Point to = game->hero.at;
    int32_t count = game->floor.monster_count;
    for (int32_t i = 0; i < count; i++) {
        Actor *monster = &game->floor.monsters[i];
        if (!monster->is_shown || !actor_is_alive(monster)) {
            continue;
        }
        if (actor_marks(monster, from) && !actor_marks(monster, to)) {
            gift_answer(game, TRIGGER_DODGE, monster, 0);
        }
        if (point_equal(monster->at, point_step(to, direction))) {
            gift_answer(game, TRIGGER_APPROACH, monster, 0);
        } else if (point_distance(monster->at, from) == 1 && point_distance(monster->at, to) == 1) {
            gift_answer(game, TRIGGER_PASS, monster, 0);
        }
    }
}

static void step(Game *game, Direction direction) {
    Floor *floor = &game->floor;
    Point from = game->hero.at;
    Point to = point_step(from, direction);
    Actor *monster = crowd_at(floor, to);
    int32_t ground = floor_ground(floor, to);
    if (ground == GROUND_LOCK) {
        game_say_of(game, SAY_UNLOCK, (Thing){THING_GROUND, ground}, floor_cell(floor, to).tag);
        ground = GROUND_DOORWAY;
        floor_set_ground(floor, to, ground, 0);
    }
    if (monster) {
        harm_land_blow(game, monster);
    } else if (ground_rules[ground].kindled) {
        terrain_kindle(game, to);
    } else if (ground_is_solid(ground)) {
        terrain_knock(game, to, direction, &game->hero);
    } else {
        motion_step(game, &game->hero, to);
        if (game->gifts) {
            answer_step(game, from, direction);
        }
    }
}

static void make_move(Game *game, Move move, Direction direction) {
    const MoveRule *rule = &move_rules[move];
    int32_t slot = check_move_slot(game, (int32_t)move);
    Point origin = game->hero.at;
    Point target;
    bool has_target = check_move_target(game, move, direction, &target);
    Actor *monster = has_target ? crowd_at(&game->floor, target) : NULL;
    Aim aim = aim_at(game, target, (Thing){THING_MOVE, (int32_t)move});
    game->move_waits[slot] = rule->cooldown + 1;
    if (has_target && rule->reach > 1) {
        game_show(game, (Happening){.event = {EVENT_MISSILE, aim.cause.thing, origin, target, 0}});
    }
    if (has_target) {
        effect_apply_all(game, rule->effects, aim);
    } else {
        motion_leap(game, direction, rule->reach);
    }
    if (rule->wax > 0) {
        candle_add_wax(game, -rule->wax);
    }
    gift_answer_at(game, slot == 0 ? TRIGGER_FIRST_MOVE : TRIGGER_SECOND_MOVE, origin,
                   monster ? monster->at : target);
}

static void use(Game *game, Action action) {
    Item item = (Item)action.thing.id;
    Point target = game->hero.at;
    game->pack[check_pack_slot(game, (int32_t)item)] = ITEM_NONE;
    game_say_of(game, SAY_USE, action.thing, 0);
    pick_up(game); /* what lay underfoot for want of room */
    if (item_is_aimed((int32_t)item)) {
        target = floor_from_level(&game->floor, action.target);
        Event flight = {EVENT_MISSILE, action.thing, game->hero.at, target, 0};
        game_show(game, (Happening){.event = flight});
        terrain_knock(game, target, aim_at(game, target, action.thing).direction, &game->hero);
    }
    effect_apply_all(game, item_rules[item].effects, aim_at(game, target, action.thing));
}

static void take_gift(Game *game, int32_t gift) {
    int32_t offers[OFFER_LIMIT];
    gift_offers(game, offers);
    candle_add_wax(game, -gift_price(game));
    gift_gain(game, (Gift)(gift != GIFT_NONE ? gift : offers[0]));
    hero_rest(game, floor_ground(&game->floor, game->hero.at));
    floor_set_ground(&game->floor, game->hero.at, GROUND_FLOOR, 0);
    light_relight(&game->floor);
}

static void swap(Game *game, int32_t left) {
    Item found = floor_cell(&game->floor, game->hero.at).item;
    int32_t slot = check_pack_slot(game, left);
    game->pack[slot] = found;
    floor_set_item(&game->floor, game->hero.at, (Item)left);
    game_say_of(game, SAY_PICK_UP, (Thing){THING_ITEM, (int32_t)found}, slot);
}

void hero_act(Game *game, Action action) {
    game->is_heros_turn = true;
    switch (action.kind) {
    case ACTION_MOVE:
        step(game, action.direction);
        break;
    case ACTION_HERO_MOVE:
        make_move(game, (Move)action.thing.id, action.direction);
        break;
    case ACTION_USE:
        use(game, action);
        break;
    case ACTION_SNUFF:
        candle_put_out(game, SAY_SNUFF);
        break;
    case ACTION_LIGHT:
        game->is_candle_lit = true;
        game_say(game, SAY_LIGHT, &game->hero, 0);
        gift_answer_at(game, TRIGGER_LIGHT, game->hero.at, game->hero.at);
        break;
    case ACTION_TAKE:
        take_gift(game, action.thing.id);
        break;
    case ACTION_SWAP:
        swap(game, action.thing.id);
        break;
    default:
        break;
    }
    game->is_heros_turn = false;
}
