#include "rules1/fire.h"

#include "rules1/combat.h"

static bool is_fuel(Terrain terrain) {
    return terrain == TERRAIN_GRASS || terrain == TERRAIN_DOOR;
}

void r1_fire_light(Game *game, Point p) {
    Level *level = &game->level;
    Terrain terrain = level_terrain(level, p);
    if ((is_fuel(terrain) || terrain == TERRAIN_FLOOR || terrain == TERRAIN_STUBBLE) &&
        level->fire_count < FIRE_LIMIT) {
        level->fires[level->fire_count++] = (Fire){p, game->rules->fire_turns};
        r1_level_set_terrain(level, p, TERRAIN_FIRE);
    }
}

void r1_fire_burn_creatures(Game *game) {
    Harm burn = {.kind = HARM_FIRE, .amount = game->rules->terrain_power[TERRAIN_FIRE]};
    for (int32_t i = 0; i < game->level.fire_count; i++) {
        Point at = game->level.fires[i].at;
        Creature *creature = r1_combat_creature_at(game, at);
        if (creature && level_terrain(&game->level, at) == TERRAIN_FIRE &&
            !(creature_is_player(creature) && game_has_upgrade(game, UPGRADE_SALAMANDER))) {
            r1_combat_hurt(game, creature, burn);
        }
    }
}

void r1_fire_spread(Game *game) {
    Level *level = &game->level;
    int32_t burning = level->fire_count;
    int32_t kept = 0;
    for (int32_t i = 0; i < level->fire_count; i++) {
        Fire fire = level->fires[i];
        if (level_terrain(level, fire.at) != TERRAIN_FIRE) {
            continue;
        }
        for (Direction d = DIR_N; i < burning && d < DIR_COUNT; d += 2) {
            if (is_fuel(level_terrain(level, point_step(fire.at, d)))) {
                r1_fire_light(game, point_step(fire.at, d));
            }
        }
        fire.turns -= i < burning;
        if (fire.turns > 0) {
            level->fires[kept++] = fire;
        } else {
            r1_level_set_terrain(level, fire.at, TERRAIN_FLOOR);
        }
    }
    level->fire_count = kept;
}
