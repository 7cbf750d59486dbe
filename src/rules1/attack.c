#include "rules1/attack.h"

#include "rules1/combat.h"
#include "rules1/fire.h"

static int32_t add_line(const Level *level, Point from, Direction heading, int32_t length,
                        Point *cells) {
    int32_t count = 0;
    while (count < length && r1_level_can_step(level, from, heading)) {
        from = cells[count++] = point_step(from, heading);
        if (level_terrain(level, from) == TERRAIN_DOOR) {
            break;
        }
    }
    return count;
}

/* A censer swings on a chain: a wall between stops it. */
static int32_t add_ring(const Level *level, Point centre, Point *cells) {
    Rect area = rect_around(centre, 2);
    int32_t count = 0;
    for (int32_t i = 0; i < area.w * area.h; i++) {
        Point p = {area.x + i % area.w, area.y + i / area.w};
        if (point_distance(p, centre) == 2 && level_has(level, MASK_OPEN, p) &&
            r1_level_can_step(level, centre, direction_towards(centre, p))) {
            cells[count++] = p;
        }
    }
    return count;
}

int32_t r1_attack_cells(const Game *game, const Creature *monster, Point cells[ATTACK_CELL_LIMIT]) {
    const Level *level = &game->level;
    const AttackRule *rule = &game->rules->attacks[monster->attack];
    int32_t count = 0;
    switch (rule->shape) {
    case SHAPE_LINE:
        return add_line(level, monster->at, monster->heading, rule->far, cells);
    case SHAPE_RING:
        return add_ring(level, monster->at, cells);
    case SHAPE_ARC:
        for (int32_t turn = -1; turn <= 1; turn++) {
            count += add_line(level, monster->at, direction_turn(monster->heading, turn), 1,
                              cells + count);
        }
        return count;
    case SHAPE_CROSS:
        cells[count++] = monster->aim;
        for (Direction d = DIR_N; d < DIR_COUNT; d += 2) {
            count += add_line(level, monster->aim, d, 1, cells + count);
        }
        return count;
    case SHAPE_BURST:
    case SHAPE_STAR:
        for (Direction d = DIR_N; d < DIR_COUNT; d++) {
            count += add_line(level, monster->at, d, rule->far, cells + count);
        }
        return count;
    default:
        return 0;
    }
}

static Creature aimed_at_player(const Game *game, const Creature *monster, Attack attack) {
    Creature aimed = *monster;
    aimed.attack = attack;
    aimed.aim = game->player.at;
    aimed.heading = direction_towards(monster->at, game->player.at);
    return aimed;
}

static int32_t count_echoes(const Level *level, int32_t master) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->monster_slots; i++) {
        count += level->monsters[i].master == master;
    }
    return count;
}

/* Nothing shoots through its friends on purpose; the player has to arrange that. */
static bool would_hit(const Game *game, const Creature *monster, Attack attack) {
    if (attack == ATTACK_SONG) {
        return count_echoes(&game->level, monster->id) < game->rules->echo_limit;
    }
    Creature aimed = aimed_at_player(game, monster, attack);
    Point cells[ATTACK_CELL_LIMIT];
    int32_t count = r1_attack_cells(game, &aimed, cells);
    for (int32_t i = 0; i < count; i++) {
        if (point_equal(cells[i], game->player.at)) {
            return true;
        }
        if (game->rules->attacks[attack].shape == SHAPE_LINE &&
            !r1_combat_is_free(game, cells[i])) {
            break;
        }
    }
    return false;
}

Attack r1_attack_choose(const Game *game, const Creature *monster) {
    const Attack *known = game->rules->species[monster->species].attacks;
    int32_t distance = point_distance(monster->at, game->player.at);
    for (int32_t i = 0; i < SPECIES_ATTACKS && known[i]; i++) {
        const AttackRule *rule = &game->rules->attacks[known[i]];
        if (distance >= rule->near && distance <= rule->far &&
            !(rule->cooldown && monster->cooldown) && would_hit(game, monster, known[i])) {
            return known[i];
        }
    }
    return ATTACK_NONE;
}

void r1_attack_announce(Game *game, Creature *monster, Attack attack) {
    *monster = aimed_at_player(game, monster, attack);
    r1_combat_tell_of(game, monster, (News){.kind = NEWS_WIND_UP, .harm.attack = attack});
}

/* It runs until it hits something, and takes whatever ground it meets. */
static bool charge(Game *game, Creature *boar, Harm harm) {
    for (int32_t left = game->rules->attacks[ATTACK_CHARGE].far;
         left > 0 && creature_is_alive(boar); left--) {
        Point next = point_step(boar->at, boar->heading);
        if (!r1_level_can_step(&game->level, boar->at, boar->heading)) {
            r1_combat_push(game, boar, boar->heading, 1, game->rules->crash_damage);
            return true;
        }
        Creature *victim = r1_combat_creature_at(game, next);
        if (victim) {
            r1_combat_hurt(game, victim, harm);
            return true;
        }
        Terrain terrain = level_terrain(&game->level, next);
        r1_combat_move(game, boar, next);
        if (terrain_is_harmful(terrain) || terrain == TERRAIN_DOOR) {
            return false;
        }
    }
    return false;
}

static bool sing(Game *game, Creature *singer) {
    Creature *echo = r1_combat_summon(game, SPECIES_ECHO, singer->at);
    if (echo) {
        echo->master = singer->id;
        r1_combat_tell_of(game, echo, (News){.kind = NEWS_APPEAR});
    }
    return echo != NULL;
}

static bool strike_cells(Game *game, const Creature *attacker, Harm harm) {
    Attack attack = attacker->attack;
    Point cells[ATTACK_CELL_LIMIT];
    int32_t count = r1_attack_cells(game, attacker, cells);
    bool hit = false;
    for (int32_t i = 0; i < count; i++) {
        Creature *victim = r1_combat_creature_at(game, cells[i]);
        if (victim && victim->id != attacker->id) {
            hit = true;
            r1_combat_hurt(game, victim, harm);
            if (attack == ATTACK_GAFF) {
                r1_combat_pull(game, victim, attacker->at);
            }
            if (attack == ATTACK_ARROW || attack == ATTACK_GAFF) {
                return true;
            }
        }
        if (attack == ATTACK_OIL ||
            (attack == ATTACK_BLAST && !level_has(&game->level, MASK_CLEAR, cells[i]))) {
            r1_fire_light(game, cells[i]);
        }
    }
    return hit;
}

void r1_attack_land(Game *game, Creature *monster) {
    const Creature attacker = *monster;
    const AttackRule *rule = &game->rules->attacks[attacker.attack];
    Harm harm = {HARM_ATTACK, attacker.species, attacker.attack, rule->damage};
    monster->attack = ATTACK_NONE;
    monster->gave_ground = false;
    monster->rest = rule->rest;
    monster->cooldown = int_max(monster->cooldown, rule->cooldown);
    if (attacker.attack == ATTACK_BLAST) {
        r1_combat_kill(game, monster, harm);
        strike_cells(game, &attacker, harm);
        r1_combat_make_noise(game, attacker.at);
        return;
    }
    bool hit = attacker.attack == ATTACK_CHARGE ? charge(game, monster, harm)
               : attacker.attack == ATTACK_SONG ? sing(game, monster)
                                                : strike_cells(game, &attacker, harm);
    if (!hit && creature_is_alive(monster)) {
        r1_combat_tell_of(game, monster, (News){.kind = NEWS_MISS, .harm = harm});
    }
}
