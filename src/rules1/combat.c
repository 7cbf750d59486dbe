#include "rules1/combat.h"

#include "rules1/populate.h"

#define DROP_RADIUS 2

bool r1_combat_in_reach(const Game *game, Point from, Point to) {
    return point_distance(from, to) == 1 &&
           r1_level_can_step(&game->level, from, direction_towards(from, to));
}

Creature *r1_combat_creature_at(Game *game, Point p) {
    return point_equal(p, game->player.at) ? &game->player : r1_level_monster_at(&game->level, p);
}

bool r1_combat_is_free(const Game *game, Point p) {
    return !point_equal(p, game->player.at) && !level_has(&game->level, MASK_OCCUPIED, p);
}

void r1_combat_tell_at(Game *game, Point from, Point at, News news) {
    news.from = from;
    news.at = at;
    /* In a crowded turn the last word, which may be a death, matters most. */
    game->news_count = int_min(game->news_count + 1, NEWS_LIMIT);
    game->news[game->news_count - 1] = news;
}

void r1_combat_tell(Game *game, News news) {
    r1_combat_tell_at(game, game->player.at, game->player.at, news);
}

void r1_combat_tell_of(Game *game, const Creature *who, News news) {
    if (creature_is_player(who) || game_sees(game, who->at)) {
        news.who = who->species;
        r1_combat_tell_at(game, who->at, who->at, news);
    }
}

int32_t r1_combat_blow(const Game *game, const Creature *striker) {
    bool wades = level_terrain(&game->level, striker->at) == TERRAIN_WATER;
    return int_max(0, game->rules->species[striker->species].blow -
                          (wades ? game->rules->terrain_power[TERRAIN_WATER] : 0));
}

void r1_combat_drop(Game *game, Point at, Item item) {
    for (int32_t radius = 0; radius <= DROP_RADIUS; radius++) {
        Rect area = rect_around(at, radius);
        for (int32_t i = 0; i < area.w * area.h; i++) {
            Point p = {area.x + i % area.w, area.y + i / area.w};
            Spot spot = level_spot(&game->level, p);
            if (terrain_is_safe(spot.terrain) && !terrain_is_way_on(spot.terrain) && !spot.item &&
                (radius == 0 || game_sees(game, p))) {
                r1_level_set_item(&game->level, p, item);
                return;
            }
        }
    }
}

static void silence_echoes(Game *game, int32_t master) {
    for (int32_t i = 0; i < game->level.monster_slots; i++) {
        Creature *echo = &game->level.monsters[i];
        if (creature_is_alive(echo) && echo->master == master) {
            r1_level_remove_monster(&game->level, echo);
        }
    }
}

void r1_combat_kill(Game *game, Creature *victim, Harm harm) {
    r1_combat_tell_of(game, victim, (News){.kind = NEWS_DEATH, .harm = harm});
    if (creature_is_player(victim)) {
        victim->health = 0;
        game->last_harm = harm;
        game->status = GAME_DEAD;
        return;
    }
    Creature dead = *victim;
    r1_level_remove_monster(&game->level, victim);
    silence_echoes(game, dead.id);
    game->kills += !creature_has(game, &dead, TRAIT_CONJURED);
    if (dead.loot) {
        r1_combat_drop(game, dead.at, dead.loot);
    }
    if (game_has_upgrade(game, UPGRADE_MOMENTUM) && game_sees(game, dead.at)) {
        game->shove_wait = game->dash_wait = 0;
    }
    if (creature_has(game, &dead, TRAIT_GUARDIAN) && game->level.guarded) {
        game->level.guarded = false;
        r1_combat_tell(game, (News){.kind = NEWS_BELL_FREED});
    }
}

void r1_combat_wake(Game *game, Creature *monster) {
    if (monster->mood != MOOD_HUNTING) {
        r1_combat_tell_of(game, monster, (News){.kind = NEWS_NOTICE});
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

void r1_combat_make_noise(Game *game, Point at) {
    for (int32_t i = 0; i < game->level.monster_slots; i++) {
        Creature *monster = &game->level.monsters[i];
        if (creature_is_alive(monster) && monster->mood != MOOD_HUNTING &&
            point_distance(monster->at, at) <= game->rules->noise_distance) {
            r1_combat_tell_of(game, monster, (News){.kind = NEWS_NOTICE});
            startle(monster);
        }
    }
}

static void light_fuse(Game *game, Creature *monster) {
    if (monster->attack == ATTACK_NONE) {
        monster->attack = game->rules->species[monster->species].attacks[0];
        monster->reel = monster->rest = 0;
        monster->has_acted = true;
        r1_combat_tell_of(game, monster,
                          (News){.kind = NEWS_WIND_UP, .harm.attack = monster->attack});
    }
}

void r1_combat_hurt(Game *game, Creature *victim, Harm harm) {
    if (!creature_is_alive(victim) || harm.amount <= 0) {
        return;
    }
    if (!creature_is_player(victim)) {
        startle(victim);
    }
    if (creature_has(game, victim, TRAIT_VOLATILE)) {
        light_fuse(game, victim);
    } else if (harm.amount >= victim->health) {
        r1_combat_kill(game, victim, harm);
    } else {
        victim->health -= harm.amount;
        r1_combat_tell_of(game, victim, (News){.kind = NEWS_HURT, .harm = harm});
    }
}

void r1_combat_heal(Game *game, int32_t amount) {
    amount = int_min(amount, game->player.full_health - game->player.health);
    game->player.health += amount;
    if (amount > 0) {
        r1_combat_tell(game, (News){.kind = NEWS_HEAL, .amount = amount});
    }
}

void r1_combat_stun(Creature *monster, int32_t turns) {
    if (creature_is_alive(monster) && !creature_is_player(monster) &&
        monster->attack != ATTACK_BLAST) {
        monster->mood = MOOD_HUNTING;
        monster->attack = ATTACK_NONE;
        monster->reel = int_max(monster->reel, turns);
        monster->rest = 0;
    }
}

void r1_combat_move(Game *game, Creature *creature, Point to) {
    Level *level = &game->level;
    if (creature_is_player(creature)) {
        creature->at = to;
    } else {
        r1_level_move_monster(level, creature, to);
    }
    Terrain terrain = level_terrain(level, to);
    if (terrain == TERRAIN_GRASS) {
        r1_level_set_terrain(level, to, TERRAIN_STUBBLE);
    } else if (terrain == TERRAIN_SPIKES) {
        r1_level_set_terrain(level, to, TERRAIN_FLOOR);
        r1_combat_hurt(game, creature,
                       (Harm){.kind = HARM_SPIKES, .amount = game->rules->terrain_power[terrain]});
    } else if (terrain == TERRAIN_CHASM && !creature_is_player(creature)) {
        r1_combat_kill(game, creature, (Harm){.kind = HARM_FALL});
    }
}

/* False if that was its last step. */
static bool slide(Game *game, Creature *creature, Point to) {
    bool is_safe = level_has(&game->level, MASK_SAFE, to);
    r1_combat_move(game, creature, to);
    return is_safe;
}

static void crash(Game *game, Creature *creature, int32_t damage) {
    r1_combat_hurt(game, creature, (Harm){.kind = HARM_CRASH, .amount = damage});
    r1_combat_stun(creature, game->rules->crash_reel);
}

void r1_combat_push(Game *game, Creature *creature, Direction direction, int32_t distance,
                    int32_t crash_damage) {
    for (; distance > 0 && creature_is_alive(creature); distance--) {
        Point next = point_step(creature->at, direction);
        bool is_open = r1_level_can_step(&game->level, creature->at, direction);
        Creature *other = is_open ? r1_combat_creature_at(game, next) : NULL;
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

void r1_combat_pull(Game *game, Creature *creature, Point to) {
    if (!creature_is_alive(creature)) {
        return;
    }
    r1_combat_tell_of(game, creature, (News){.kind = NEWS_PULL});
    while (point_distance(creature->at, to) > 1) {
        Direction direction = direction_towards(creature->at, to);
        Point next = point_step(creature->at, direction);
        if (!r1_level_can_step(&game->level, creature->at, direction) ||
            !r1_combat_is_free(game, next) || !slide(game, creature, next)) {
            return;
        }
    }
}

Creature *r1_combat_summon(Game *game, Species species, Point at) {
    static const int32_t turns[DIR_COUNT] = {0, 1, -1, 2, -2, 3, -3, 4};
    Direction towards = direction_towards(at, game->player.at);
    for (int32_t i = 0; i < DIR_COUNT; i++) {
        Direction direction = direction_turn(towards, turns[i]);
        Point p = point_step(at, direction);
        if (r1_level_can_step(&game->level, at, direction) &&
            level_has(&game->level, MASK_SAFE, p) && r1_combat_is_free(game, p)) {
            Creature monster = r1_populate_creature(game->rules, species, p, MOOD_HUNTING);
            monster.has_acted = true;
            return r1_level_add_monster(&game->level, monster);
        }
    }
    return NULL;
}
