#include "rules1/item.h"

#include "rules1/combat.h"
#include "rules1/fire.h"
#include "rules1/horizon.h"

Refusal r1_item_check(const Game *game, Item item, Point target) {
    if (game->pack[item] == 0) {
        return REFUSAL_NO_ITEM;
    }
    if (item == ITEM_SALVE && game->player.health == game->player.full_health) {
        return REFUSAL_UNHURT;
    }
    if (!game->rules->items[item].aimed) {
        return REFUSAL_NONE;
    }
    if (!sight_has(&game->sight, target)) {
        return REFUSAL_OUT_OF_SIGHT;
    }
    if (point_distance(target, game->player.at) > game->rules->throw_distance) {
        return REFUSAL_OUT_OF_REACH;
    }
    bool needs_monster = item == ITEM_KNIFE || item == ITEM_MIRROR || item == ITEM_HOOK;
    if (needs_monster && !level_has(&game->level, MASK_OCCUPIED, target)) {
        return REFUSAL_NO_MONSTER;
    }
    return level_has(&game->level, MASK_OPEN, target) ? REFUSAL_NONE : REFUSAL_WALL;
}

void r1_item_chart_level(Game *game) {
    Level *level = &game->level;
    for (size_t i = 0; i < level->regions.count; i++) {
        Point corner = level->regions.items[i].corner;
        if (level->vast && !rect_contains(r1_horizon_area(level), corner)) {
            continue;
        }
        uint32_t floor[REGION_SIDE + 2];
        uint32_t shown[REGION_SIDE];
        r1_level_window(level, game->is_arena ? MASK_OPEN : MASK_REACHED,
                        (Point){corner.x - 1, corner.y - 1}, floor, REGION_SIDE + 2);
        for (int32_t y = 0; y < REGION_SIDE; y++) {
            uint32_t near = floor[y] | floor[y + 1] | floor[y + 2];
            shown[y] = (uint16_t)(near | near >> 1 | near >> 2);
        }
        r1_level_remember(level, corner, shown, REGION_SIDE);
    }
}

static bool is_bare(Terrain terrain) {
    return terrain == TERRAIN_FLOOR || terrain == TERRAIN_STUBBLE;
}

static void lull(Creature *monster) {
    r1_combat_stun(monster, 0);
    if (monster->attack == ATTACK_NONE) {
        monster->mood = MOOD_ASLEEP;
        monster->reel = 0;
        /* Drugged sleep is deeper: there is time to walk up. */
        monster->stir = -2;
    }
}

static void affect_cell(Game *game, Item item, Point centre, Point p) {
    Level *level = &game->level;
    Terrain terrain = level_terrain(level, p);
    Creature *monster = r1_level_monster_at(level, p);
    if (item == ITEM_FIREPOT) {
        r1_fire_light(game, p);
    } else if (item == ITEM_POPPY && monster) {
        lull(monster);
    } else if (item == ITEM_HANDBELL && monster) {
        r1_combat_stun(monster, game->rules->items[item].power);
    } else if (item == ITEM_SEEDS && is_bare(terrain) && !point_equal(p, centre)) {
        r1_level_set_terrain(level, p, TERRAIN_GRASS);
    } else if (item == ITEM_FLASK && (is_bare(terrain) || terrain == TERRAIN_FIRE)) {
        r1_level_set_terrain(level, p, TERRAIN_WATER);
        if (monster && creature_has(game, monster, TRAIT_VOLATILE)) {
            r1_combat_kill(game, monster, (Harm){.kind = HARM_WATER});
        }
    } else if (item == ITEM_CALTROPS && is_bare(terrain) && (p.x == centre.x || p.y == centre.y) &&
               !point_equal(p, game->player.at)) {
        r1_level_set_terrain(level, p, TERRAIN_SPIKES);
        if (monster) {
            r1_combat_move(game, monster, p);
        }
    }
}

static void affect_area(Game *game, Item item, Point centre) {
    Rect area = rect_around(centre, game->rules->items[item].radius);
    for (int32_t i = 0; i < area.w * area.h; i++) {
        affect_cell(game, item, centre, (Point){area.x + i % area.w, area.y + i / area.w});
    }
}

static void shake_off_hunters(Game *game) {
    for (int32_t i = 0; i < game->level.monster_slots; i++) {
        Creature *monster = &game->level.monsters[i];
        if (monster->mood == MOOD_HUNTING && !creature_has(game, monster, TRAIT_CONJURED)) {
            monster->mood = MOOD_WANDERING;
        }
    }
}

static void throw_knife(Game *game, Creature *monster) {
    Point at = monster->at;
    int32_t amount = game->rules->items[ITEM_KNIFE].power;
    r1_combat_hurt(game, monster, (Harm){HARM_KNIFE, SPECIES_PLAYER, ATTACK_NONE, amount});
    if (game_has_upgrade(game, UPGRADE_JUGGLER)) {
        r1_combat_drop(game, at, ITEM_KNIFE);
    }
}

static void change_places(Game *game, Creature *monster) {
    Point there = monster->at;
    r1_combat_move(game, monster, game->player.at);
    r1_combat_move(game, &game->player, there);
    r1_combat_stun(monster, 1);
}

void r1_item_use(Game *game, Item item, Point target) {
    const ItemRule *rule = &game->rules->items[item];
    Creature *monster = rule->aimed ? r1_level_monster_at(&game->level, target) : NULL;
    Point centre = rule->aimed ? target : game->player.at;
    game->pack[item]--;
    r1_combat_tell_at(game, game->player.at, centre, (News){.kind = NEWS_USE, .item = item});
    if (item == ITEM_SALVE) {
        r1_combat_heal(game, rule->power);
    } else if (item == ITEM_CHART) {
        r1_item_chart_level(game);
    } else if (item == ITEM_CANDLE) {
        game->candle = int_max(game->candle, 0) + rule->power;
    } else if (item == ITEM_EYE) {
        game->eye = (Eye){.turns = rule->power, .at = target, .bearer = monster ? monster->id : 0};
    } else if (item == ITEM_KNIFE && monster) {
        throw_knife(game, monster);
    } else if (item == ITEM_MIRROR && monster) {
        change_places(game, monster);
    } else if (item == ITEM_HOOK && monster) {
        r1_combat_stun(monster, game->rules->crash_reel);
        r1_combat_pull(game, monster, game->player.at);
    } else {
        affect_area(game, item, centre);
    }
    if (item == ITEM_SEEDS) {
        shake_off_hunters(game);
    }
}
