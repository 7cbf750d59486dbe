#include "rules2/perceive.h"

#include <stddef.h>
#include <string.h>

#include "rules2/candle.h"
#include "rules2/gift.h"
#include "rules2/harm.h"
#include "rules2/level/authored.h"
#include "rules2/level/level.h"
#include "rules2/light.h"
#include "rules2/marks.h"
#include "rules2/monster.h"
#include "rules2/strike.h"

const char *const perceive_intents[] = {
    "asleep",   "stirring", "wandering", "searching",  "hunting",   "striking",  "reeling",
    "resting",  "aiming",   "charging",  "fizzing",    "ringing",   "thrusting", "feinting",
    "coiling",  "hooking",  "spouting",  "lobbing",    "listening", "singing",   "smashing",
    "hauling",  "swinging", "swelling",  "whistling",  "hatching",  "pouring",   "tolling",
    "kindling", "reaping",  "flailing",  "shovelling", "netting",   NULL};

typedef struct {
    const char *word, *plan;
} Intent;

static bool is_striking(const Game *game, const Actor *monster) {
    return monster->is_armed && point_distance(monster->at, game->hero.at) == 1;
}

/* One that has spent its turn on an attack has not looked lately, but will find the hero again. */
static bool is_after_hero(const Game *game, const Actor *monster) {
    return monster->mood == MOOD_HUNTING &&
           (is_striking(game, monster) || point_distance(monster->goal, game->hero.at) <= 1 ||
            monster_perceives_hero(game, monster));
}

static Intent intent_of(const Game *game, const Actor *monster) {
    if (monster->attack != ATTACK_NONE) {
        return (Intent){attack_rules[monster->attack].intent, attack_rules[monster->attack].plan};
    }
    if (monster->mood == MOOD_ASLEEP) {
        return monster->stir > 0 ? (Intent){"stirring", "is stirring"}
                                 : (Intent){"asleep", "is asleep"};
    }
    if (actor_is_idle(monster)) {
        return monster->stagger > 0 ? (Intent){"reeling", "is reeling"}
                                    : (Intent){"resting", "is resting"};
    }
    if (monster->mood == MOOD_WANDERING) {
        return monster->trail > 0 ? (Intent){"searching", "seeks a noise"}
                                  : (Intent){"wandering", "has not seen you"};
    }
    if (is_striking(game, monster)) {
        return (Intent){"striking", monster->is_steady ? "steady; strikes" : "strikes you"};
    }
    if (actor_rule(monster)->blow == 0 && actor_is(monster, TRAIT_SHY) &&
        point_distance(monster->at, game->hero.at) == 1) {
        return (Intent){"hunting", "is too close"};
    }
    if (actor_is(monster, TRAIT_FEARS_LIGHT) && light_reaches(game, monster->at)) {
        return (Intent){"hunting", "is held by light"};
    }
    if (!is_after_hero(game, monster)) {
        return (Intent){"searching", "has lost you"};
    }
    return (Intent){"hunting", monster->is_steady ? "steady; hunts you" : "hunts you"};
}

static int32_t remoteness(Point a, Point b) {
    Point apart = point_sub(a, b);
    return apart.x * apart.x + apart.y * apart.y;
}

static void add_sighting(const Game *game, const Actor *monster, Percept *percept) {
    const Floor *floor = &game->floor;
    Point at = floor_to_level(floor, monster->at);
    Intent intent = intent_of(game, monster);
    int32_t place = percept->monster_count++;
    for (; place > 0 &&
           remoteness(percept->monsters[place - 1].at, percept->at) > remoteness(at, percept->at);
         place--) {
        percept->monsters[place] = percept->monsters[place - 1];
    }
    bool is_winding_up = monster->attack != ATTACK_NONE;
    percept->monsters[place] = (Sighting){.serial = monster->serial,
                                          .species = (int32_t)monster->species,
                                          .at = at,
                                          .health = monster->health,
                                          .full_health = monster->full_health,
                                          .mood = monster->mood,
                                          .intent = intent.word,
                                          .plan = intent.plan,
                                          .threat = strike_threat(game, monster),
                                          .is_winding_up = is_winding_up,
                                          .aim = is_winding_up ? point_add(at, monster->aim) : at,
                                          .is_after_hero = is_after_hero(game, monster),
                                          .idle_turns = int_max(monster->stagger, monster->rest),
                                          .blow_taken = harm_of_blow(game, monster)};
}

static void add_sights(const Game *game, Percept *percept) {
    const Floor *floor = &game->floor;
    for (MonsterSet set = floor->in_view; set;) {
        const Actor *monster = crowd_take(floor, &set);
        if (monster->is_shown) {
            add_sighting(game, monster, percept);
        }
    }
    uint64_t rows = floor->rows_with_finds & bits_between(game->view.top, game->view.bottom + 1);
    while (rows) {
        int32_t y = row_take(&rows);
        for (uint64_t row = floor->littered.rows[y] & game->view.visible.rows[y]; row;) {
            Point p = {row_take(&row), y};
            percept->finds[percept->find_count++] =
                (Find){floor_to_level(floor, p), floor_cell(floor, p).item};
        }
    }
    marks_perceive(game, percept);
}

int32_t perceive_goals(const Game *game, Goal goals[GOAL_LIMIT]) {
    const Floor *floor = &game->floor;
    Point hero = floor_to_level(floor, game->hero.at);
    for (int32_t i = 0; i < floor->way_count; i++) {
        const Way *way = &floor->ways[i];
        Goal goal = {way->at, way->is_seen, .is_last = way->is_bell || game_is_last_floor(game)};
        if (!goal.is_last) {
            goal.biome = (int32_t)floor_descent(floor, way->tag).biome;
            goal.family = family_name(floor_descent(floor, way->tag).family);
        }
        int32_t place = i;
        for (;
             place > 0 && point_distance(goals[place - 1].at, hero) > point_distance(goal.at, hero);
             place--) {
            goals[place] = goals[place - 1];
        }
        goals[place] = goal;
    }
    return floor->way_count;
}

static void add_belongings(const Game *game, Percept *percept) {
    percept->move_count = HERO_MOVES;
    for (int32_t slot = 0; slot < HERO_MOVES; slot++) {
        Move move = hero_rules[game->hero_kind].moves[slot];
        percept->moves[slot] =
            (MoveGauge){(int32_t)move, game->move_waits[slot], move_rules[move].wax};
    }
    percept->slot_count = PACK_SIZE;
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        percept->pack[slot] = (PackSlot){(int32_t)game->pack[slot], game->pack[slot] != ITEM_NONE};
    }
    for (uint64_t gifts = game->gifts; gifts;) {
        percept->gifts[percept->gift_count++] = row_take(&gifts);
    }
    for (uint64_t keys = game->keys; keys;) {
        percept->keys[percept->key_count++] = game->floor.key_names[row_take(&keys)];
    }
}

static void add_offers(const Game *game, Percept *percept) {
    percept->offer_count = gift_offers(game, percept->offers);
    for (int32_t i = 0; i < percept->offer_count; i++) {
        percept->crowns[i] = (int32_t)gift_crown_with(game, (Gift)percept->offers[i]);
    }
    percept->offer_price = gift_price(game);
}

void perceive_game(const Game *game, Percept *percept) {
    const Floor *floor = &game->floor;
    memset(percept, 0, offsetof(Percept, moves));
    percept->status = game->status;
    percept->turn = game->turn;
    percept->score = game_score(game);
    percept->kills = game->kills;
    percept->depth = game->depth;
    percept->depth_count = game->atlas->count;
    percept->place = level_title(game);
    percept->hero = (int32_t)game->hero_kind;
    percept->biome = (int32_t)floor->biome;
    percept->hour = (int32_t)game->hour;
    percept->at = floor_to_level(floor, game->hero.at);
    percept->ground = floor_ground(floor, game->hero.at);
    if (plane_at(&floor->littered, game->hero.at)) {
        percept->item_underfoot = floor_cell(floor, game->hero.at).item;
    }
    percept->bounds = floor->bounds;
    percept->known = floor->known;
    percept->health = game->hero.health;
    percept->full_health = game->hero.full_health;
    percept->wax = game->wax;
    percept->full_wax = int_max(FULL_WAX, game->wax);
    percept->is_wax_low = game->wax <= LOW_WAX;
    percept->light = light_radius(game);
    percept->is_hidden = light_shows_hero_within(game) == 1;
    percept->gloom = game->gloom;
    percept->full_gloom = FULL_GLOOM;
    if (percept->ground == GROUND_SIGN) {
        percept->sign = authored_sign(game, percept->at);
    }
    if (floor->has_vault && rect_contains(floor->known, floor->vault_door) &&
        floor_cell(floor, floor->vault_door).known_ground != GROUND_UNSEEN) {
        percept->knows_vault = true;
        percept->vault = floor_to_level(floor, floor->vault_door);
    }
    if (ground_rules[percept->ground].offers > 0) {
        add_offers(game, percept);
    }
    percept->goal_count = perceive_goals(game, percept->goals);
    add_belongings(game, percept);
    add_sights(game, percept);
}
