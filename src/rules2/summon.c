#include "rules2/summon.h"

#include <stddef.h>

#include "rules2/monster.h"

static Actor *summon(Game *game, Species species, Point at) {
    Actor *monster = crowd_add(&game->floor, species, at, MOOD_HUNTING);
    if (monster) {
        monster_hunt(game, monster);
        crowd_spend_turn(&game->floor, monster);
        monster->is_shown = game_sees(game, at);
    }
    return monster;
}

/* What the hero's own action brings about appears in sight, so that it can be previewed. */
static bool has_room(const Game *game, Point p) {
    return floor_is_free(&game->floor, p) && (!game->is_heros_turn || game_sees(game, p));
}

Actor *summon_near(Game *game, Species species, Point centre, int32_t radius) {
    Direction towards_hero =
        point_equal(centre, game->hero.at) ? DIR_N : direction_towards(centre, game->hero.at);
    static const int32_t turns[DIR_COUNT] = {2, -2, 1, -1, 3, -3, 0, 4};
    for (int32_t distance = 1; distance <= radius; distance++) {
        for (int32_t i = 0; i < DIR_COUNT; i++) {
            Point step = point_step((Point){0, 0}, direction_turn(towards_hero, turns[i]));
            Point p = {centre.x + distance * step.x, centre.y + distance * step.y};
            if (has_room(game, p)) {
                return summon(game, species, p);
            }
        }
    }
    return NULL;
}

Actor *summon_at_distance(Game *game, Species species, int32_t distance) {
    Direction first = (Direction)rng_below(&game->rng, DIR_COUNT);
    Point best = game->hero.at;
    for (int32_t i = 0; i < DIR_COUNT; i++) {
        Direction direction = direction_turn(first, i);
        Point p = game->hero.at;
        for (int32_t far = 1; far <= distance && floor_can_step(&game->floor, p, direction);
             far++) {
            p = point_step(p, direction);
            if (has_room(game, p) && far > point_distance(best, game->hero.at)) {
                best = p;
            }
        }
    }
    return point_equal(best, game->hero.at) ? NULL : summon(game, species, best);
}
