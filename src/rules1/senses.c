#include "rules1/senses.h"

#include "rules1/attack.h"
#include "rules1/combat.h"
#include "rules1/monster.h"

Spot r1_senses_spot(const Game *game, Point p) {
    return r1_level_memory(&game->level, p);
}

const Creature *r1_senses_monster_at(const Game *game, Point p) {
    return game_sees(game, p) ? r1_level_monster_at((Level *)&game->level, p) : NULL;
}

static int64_t remoteness(const Game *game, const Creature *monster) {
    Point apart = point_sub(monster->at, game->player.at);
    return (int64_t)apart.x * apart.x + (int64_t)apart.y * apart.y;
}

int32_t r1_senses_monsters(const Game *game, const Creature *monsters[MONSTER_LIMIT]) {
    int32_t count = 0;
    for (int32_t i = 0; i < game->level.monster_slots; i++) {
        const Creature *monster = &game->level.monsters[i];
        if (creature_is_alive(monster) && game_sees(game, monster->at)) {
            int32_t place = count++;
            for (; place > 0 && remoteness(game, monsters[place - 1]) > remoteness(game, monster);
                 place--) {
                monsters[place] = monsters[place - 1];
            }
            monsters[place] = monster;
        }
    }
    return count;
}

int32_t r1_senses_finds(const Game *game, Find finds[PERCEPT_CELL_LIMIT]) {
    const Sight *sights[] = {&game->sight, &game->eye.sight};
    int32_t count = 0;
    for (int32_t which = 0; which < 1 + (game->eye.turns > 0); which++) {
        for (int32_t y = 0; y < SIGHT_SIDE; y++) {
            for (uint32_t bits = sights[which]->rows[y]; bits; bits &= bits - 1) {
                Point p = point_add(sight_corner(sights[which]), (Point){__builtin_ctz(bits), y});
                Item item = level_spot(&game->level, p).item;
                if (item && (which == 0 || !sight_has(sights[0], p))) {
                    finds[count++] = (Find){p, (int32_t)item};
                }
            }
        }
    }
    return count;
}

static int32_t add_mark(Mark *marks, int32_t count, Point at, int32_t damage) {
    for (int32_t i = 0; i < count; i++) {
        if (point_equal(marks[i].at, at)) {
            marks[i].damage += damage;
            return count;
        }
    }
    marks[count] = (Mark){at, damage, true};
    return count + 1;
}

int32_t r1_senses_marks(const Game *game, Mark marks[PERCEPT_CELL_LIMIT]) {
    int32_t count = 0;
    for (int32_t i = 0; i < game->level.monster_slots; i++) {
        const Creature *monster = &game->level.monsters[i];
        Point cells[ATTACK_CELL_LIMIT];
        int32_t cell_count = monster->attack ? r1_attack_cells(game, monster, cells) : 0;
        for (int32_t j = 0; j < cell_count; j++) {
            if (game_sees(game, cells[j])) {
                count =
                    add_mark(marks, count, cells[j], game->rules->attacks[monster->attack].damage);
            }
        }
    }
    return count;
}

int32_t r1_senses_marked_damage(const Game *game, Point p) {
    Mark marks[PERCEPT_CELL_LIMIT];
    for (int32_t i = r1_senses_marks(game, marks) - 1; i >= 0; i--) {
        if (point_equal(marks[i].at, p)) {
            return marks[i].damage;
        }
    }
    return 0;
}

int32_t r1_senses_ground_damage(const Game *game, Point p) {
    Terrain terrain = r1_senses_spot(game, p).terrain;
    bool is_immune = terrain == TERRAIN_FIRE && game_has_upgrade(game, UPGRADE_SALAMANDER);
    return terrain_is_harmful(terrain) && !is_immune ? game->rules->terrain_power[terrain] : 0;
}

bool r1_senses_goal(const Game *game, Point *goal) {
    bool is_known = game->level.has_goal && (game->level.vast || game->level.goal_seen);
    *goal = is_known ? game->level.goal : (Point){0, 0};
    return is_known;
}

const char *r1_senses_intent(const Game *game, const Creature *monster) {
    if (monster->attack) {
        return r1_attack_entry(monster->attack)->lore.name;
    }
    if (monster->reel > 0 || monster->rest > 0) {
        return monster->reel > 0 ? "reeling" : "resting";
    }
    if (monster->mood != MOOD_HUNTING) {
        return monster->mood == MOOD_ASLEEP && monster->stir > 0 ? "stirring"
                                                                 : mood_name(monster->mood);
    }
    static const char *const melees[] = {"hunting", "striking", "stealing"};
    return monster->loot ? "fleeing" : melees[r1_monster_melee(game, monster)];
}
