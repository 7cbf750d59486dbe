/* What happens to creatures, the player and monsters alike: harm, pushes, and the ground. A monster
 * that dies is removed at once, so check creature_is_alive after any of these. */
#pragma once

#include "rules1/game.h"

static inline bool creature_is_alive(const Creature *creature) {
    return creature->health > 0;
}

static inline bool creature_is_player(const Creature *creature) {
    return creature->species == SPECIES_PLAYER;
}

static inline bool creature_has(const Game *game, const Creature *creature, Trait trait) {
    return game->rules->species[creature->species].traits & trait;
}

/* What an upgrade adds: 0 without it. */
static inline int32_t game_bonus(const Game *game, Upgrade upgrade) {
    return game_has_upgrade(game, upgrade) ? game->rules->upgrade_power[upgrade] : 0;
}

/* The player is neither dead nor falling. */
static inline bool combat_player_can_fight(const Game *game) {
    return game->status == GAME_PLAYING &&
           level_terrain(&game->level, game->player.at) != TERRAIN_CHASM;
}

/* Next to each other, and not round a corner. */
bool r1_combat_in_reach(const Game *game, Point from, Point to);
/* The player or a monster; NULL if neither. */
Creature *r1_combat_creature_at(Game *game, Point p);
bool r1_combat_is_free(const Game *game, Point p);

/* News of the player's own cell, or of another. */
void r1_combat_tell(Game *game, News news);
void r1_combat_tell_at(Game *game, Point from, Point at, News news);
/* Tells it only if the player can see the creature. */
void r1_combat_tell_of(Game *game, const Creature *who, News news);

/* What a blow from that creature does before bonuses, given the ground that it stands on. */
int32_t r1_combat_blow(const Game *game, const Creature *striker);
void r1_combat_hurt(Game *game, Creature *victim, Harm harm);
void r1_combat_kill(Game *game, Creature *victim, Harm harm);
void r1_combat_heal(Game *game, int32_t amount);
void r1_combat_wake(Game *game, Creature *monster);
void r1_combat_make_noise(Game *game, Point at);
/* It loses that many turns, and any attack that it has announced. A lit fuse burns on. */
void r1_combat_stun(Creature *monster, int32_t turns);
/* To a free cell, where the ground then has its say. */
void r1_combat_move(Game *game, Creature *creature, Point to);
/* Stops early on harmful ground. What it crashes into is hurt as well. */
void r1_combat_push(Game *game, Creature *creature, Direction direction, int32_t distance,
                    int32_t crash_damage);
/* Drags it until it is next to `to`, is stopped, or lands on harmful ground. */
void r1_combat_pull(Game *game, Creature *creature, Point to);
/* On the nearest safe cell that has none; if there is no such cell near, the item is lost. */
void r1_combat_drop(Game *game, Point at, Item item);
/* A hunter on a safe free cell next to `at`. NULL if there is no room. */
Creature *r1_combat_summon(Game *game, Species species, Point at);
