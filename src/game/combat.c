#include "game/combat.h"

#include "game/populate.h"

#define DROP_RADIUS 2

bool combat_in_reach(const Game *game, Point from, Point to) {
    return point_distance(from, to) == 1 &&
           level_can_step(&game->level, from, direction_towards(from, to));
}

Creature *combat_creature_at(Game *game, Point p) {
    return point_equal(p, game->player.at) ? &game->player : level_monster_at(&game->level, p);
}

bool combat_is_free(const Game *game, Point p) {
    return !point_equal(p, game->player.at) && !level_has(&game->level, MASK_OCCUPIED, p);
}

void combat_tell(Game *game, Event event) {
    /* In a crowded turn the last word, which may be a death, matters most. */
    game->event_count = int_min(game->event_count + 1, EVENT_LIMIT);
    game->events[game->event_count - 1] = event;
}

void combat_tell_of(Game *game, const Creature *who, Event event) {
    if (creature_is_player(who) || game_sees(game, who->at)) {
        event.who = who->species;
        combat_tell(game, event);
    }
}

int32_t combat_blow(const Game *game, const Creature *striker) {
    bool wades = level_terrain(&game->level, striker->at) == TERRAIN_WATER;
    return int_max(0, game->rules->species[striker->species].blow -
                          (wades ? game->rules->terrain_power[TERRAIN_WATER] : 0));
}

void combat_drop(Game *game, Point at, Item item) {
    for (int32_t radius = 0; radius <= DROP_RADIUS; radius++) {
        Rect area = rect_around(at, radius);
        for (int32_t i = 0; i < area.w * area.h; i++) {
            Point p = {area.x + i % area.w, area.y + i / area.w};
            Spot spot = level_spot(&game->level, p);
            if (terrain_is_safe(spot.terrain) && spot.terrain < TERRAIN_STAIRS && !spot.item &&
                (radius == 0 || game_sees(game, p))) {
                level_set_item(&game->level, p, item);
                return;
            }
        }
    }
}

static void silence_echoes(Game *game, int32_t master) {
    for (int32_t i = 0; i < game->level.monster_slots; i++) {
        Creature *echo = &game->level.monsters[i];
        if (creature_is_alive(echo) && echo->master == master) {
            level_remove_monster(&game->level, echo);
        }
    }
}

void combat_kill(Game *game, Creature *victim, Harm harm) {
    combat_tell_of(game, victim, (Event){.kind = EVENT_DEATH, .harm = harm});
    if (creature_is_player(victim)) {
        victim->health = 0;
        game->last_harm = harm;
        game->status = GAME_DEAD;
        return;
    }
    Creature dead = *victim;
    level_remove_monster(&game->level, victim);
    silence_echoes(game, dead.id);
    game->kills += !creature_has(game, &dead, TRAIT_CONJURED);
    if (dead.loot) {
        combat_drop(game, dead.at, dead.loot);
    }
    if (game_has_upgrade(game, UPGRADE_MOMENTUM) && game_sees(game, dead.at)) {
        game->shove_wait = game->dash_wait = 0;
    }
    if (creature_has(game, &dead, TRAIT_GUARDIAN) && game->level.guarded) {
        game->level.guarded = false;
        combat_tell(game, (Event){.kind = EVENT_BELL_FREED});
    }
}

void combat_wake(Game *game, Creature *monster) {
    if (monster->mood != MOOD_HUNTING) {
        combat_tell_of(game, monster, (Event){.kind = EVENT_NOTICE});
    }
    monster->mood = MOOD_HUNTING;
    monster->stir = 0;
}

/* One that is woken spends its turn on that, so it never strikes unannounced. */
static void startle(Creature *monster) {
    monster->has_acted |= monster->mood != MOOD_HUNTING;
    monster->mood = MOOD_HUNTING;
    monster->stir = 0;
}

void combat_make_noise(Game *game, Point at) {
    for (int32_t i = 0; i < game->level.monster_slots; i++) {
        Creature *monster = &game->level.monsters[i];
        if (creature_is_alive(monster) && monster->mood != MOOD_HUNTING &&
            point_distance(monster->at, at) <= game->rules->noise_distance) {
            combat_tell_of(game, monster, (Event){.kind = EVENT_NOTICE});
            startle(monster);
        }
    }
}

static void light_fuse(Game *game, Creature *monster) {
    if (monster->attack == ATTACK_NONE) {
        monster->attack = game->rules->species[monster->species].attacks[0];
        monster->reel = monster->rest = 0;
        monster->has_acted = true;
        combat_tell_of(game, monster,
                       (Event){.kind = EVENT_WIND_UP, .harm.attack = monster->attack});
    }
}

void combat_hurt(Game *game, Creature *victim, Harm harm) {
    if (!creature_is_alive(victim) || harm.amount <= 0) {
        return;
    }
    if (!creature_is_player(victim)) {
        startle(victim);
    }
    if (creature_has(game, victim, TRAIT_VOLATILE)) {
        light_fuse(game, victim);
    } else if (harm.amount >= victim->health) {
        combat_kill(game, victim, harm);
    } else {
        victim->health -= harm.amount;
        combat_tell_of(game, victim, (Event){.kind = EVENT_HURT, .harm = harm});
    }
}

void combat_heal(Game *game, int32_t amount) {
    amount = int_min(amount, game->player.full_health - game->player.health);
    game->player.health += amount;
    if (amount > 0) {
        combat_tell(game, (Event){.kind = EVENT_HEAL, .amount = amount});
    }
}

void combat_stun(Creature *monster, int32_t turns) {
    if (creature_is_alive(monster) && !creature_is_player(monster) &&
        monster->attack != ATTACK_BLAST) {
        monster->mood = MOOD_HUNTING;
        monster->attack = ATTACK_NONE;
        monster->reel = int_max(monster->reel, turns);
        monster->rest = 0;
    }
}

void combat_move(Game *game, Creature *creature, Point to) {
    Level *level = &game->level;
    if (creature_is_player(creature)) {
        creature->at = to;
    } else {
        level_move_monster(level, creature, to);
    }
    Terrain terrain = level_terrain(level, to);
    if (terrain == TERRAIN_GRASS) {
        level_set_terrain(level, to, TERRAIN_STUBBLE);
    } else if (terrain == TERRAIN_SPIKES) {
        level_set_terrain(level, to, TERRAIN_FLOOR);
        combat_hurt(game, creature,
                    (Harm){.kind = HARM_SPIKES, .amount = game->rules->terrain_power[terrain]});
    } else if (terrain == TERRAIN_CHASM && !creature_is_player(creature)) {
        combat_kill(game, creature, (Harm){.kind = HARM_FALL});
    }
}

/* False if that was its last step. */
static bool slide(Game *game, Creature *creature, Point to) {
    bool is_safe = level_has(&game->level, MASK_SAFE, to);
    combat_move(game, creature, to);
    return is_safe;
}

static void crash(Game *game, Creature *creature, int32_t damage) {
    combat_hurt(game, creature, (Harm){.kind = HARM_CRASH, .amount = damage});
    combat_stun(creature, game->rules->crash_reel);
}

void combat_push(Game *game, Creature *creature, Direction direction, int32_t distance,
                 int32_t crash_damage) {
    for (; distance > 0 && creature_is_alive(creature); distance--) {
        Point next = point_step(creature->at, direction);
        bool is_open = level_can_step(&game->level, creature->at, direction);
        Creature *other = is_open ? combat_creature_at(game, next) : NULL;
        if (!is_open || other) {
            crash(game, creature, crash_damage);
            if (other) {
                crash(game, other, crash_damage);
            }
            return;
        }
        if (!slide(game, creature, next)) {
            return;
        }
    }
}

void combat_pull(Game *game, Creature *creature, Point to) {
    bool goes_on = creature_is_alive(creature);
    if (goes_on) {
        combat_tell_of(game, creature, (Event){.kind = EVENT_PULL});
    }
    while (goes_on && point_distance(creature->at, to) > 1) {
        Direction direction = direction_towards(creature->at, to);
        Point next = point_step(creature->at, direction);
        goes_on = level_can_step(&game->level, creature->at, direction) &&
                  combat_is_free(game, next) && slide(game, creature, next);
    }
}

Creature *combat_summon(Game *game, Species species, Point at) {
    static const int32_t turns[DIR_COUNT] = {0, 1, -1, 2, -2, 3, -3, 4};
    Direction towards = direction_towards(at, game->player.at);
    for (int32_t i = 0; i < DIR_COUNT; i++) {
        Direction direction = direction_turn(towards, turns[i]);
        Point p = point_step(at, direction);
        if (level_can_step(&game->level, at, direction) && level_has(&game->level, MASK_SAFE, p) &&
            combat_is_free(game, p)) {
            Creature monster = populate_creature(game->rules, species, p, MOOD_HUNTING);
            monster.has_acted = true;
            return level_add_monster(&game->level, monster);
        }
    }
    return NULL;
}
