/* "Step aside, then hit" is the whole of fighting against a third of the monsters at most. */
#include "rules2/check.h"
#include "rules2/strike.h"
#include "support/rules2_stage.h"
#include "support/support.h"

#define TURN_LIMIT 80

static bool is_under_heavy_attack(const Game *game, Point p) {
    Mark mark = strike_mark(game, p);
    return mark.is_heavy || (mark.damage > 0 && plane_has(&game->floor.harmful, p));
}

static const Actor *nearest_monster(const Game *game) {
    const Actor *nearest = &game->floor.monsters[0];
    for (int32_t i = 1; i < game->floor.monster_count; i++) {
        const Actor *monster = &game->floor.monsters[i];
        if (point_distance(monster->at, game->hero.at) <
            point_distance(nearest->at, game->hero.at)) {
            nearest = monster;
        }
    }
    return nearest;
}

/* To the unmarked cell that is nearest the monster; if there is none, it stands. */
static Action step_to_safety(const Game *game, Point monster) {
    Action best = {.kind = ACTION_WAIT};
    int32_t best_distance = INT32_MAX;
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
        Action step = {ACTION_MOVE, .direction = direction};
        Point p = point_step(game->hero.at, direction);
        if (!check_action(game, step) && floor_is_free(&game->floor, p) &&
            strike_mark(game, p).damage == 0 && point_distance(p, monster) < best_distance) {
            best = step;
            best_distance = point_distance(p, monster);
        }
    }
    return best;
}

/* Steps off a heavy attack, hits what is in reach, and lets the monster take the last step. */
static Action sidestep_or_hit(const Game *game) {
    const Actor *monster = nearest_monster(game);
    int32_t distance = point_distance(monster->at, game->hero.at);
    if (is_under_heavy_attack(game, game->hero.at)) {
        return step_to_safety(game, monster->at);
    }
    if (distance == 1) {
        return (Action){ACTION_MOVE, .direction = direction_towards(game->hero.at, monster->at)};
    }
    return distance == 2 && monster->is_armed && game->turn % 4 != 3
               ? (Action){.kind = ACTION_WAIT}
               : step_to_safety(game, monster->at);
}

static bool is_beaten_unhurt_from(Species species, Point p) {
    Game *game = stage_arena(HOUR_PLAIN);
    for (int32_t i = 0; (species_rules[species].traits & TRAIT_SWIMS) && i < 9; i++) {
        stage_ground(game, GROUND_WATER, (Point){p.x - 1 + i % 3, p.y - 1 + i / 3});
    }
    stage_monster(game, species, p, MOOD_HUNTING);
    while (game->floor.monster_count > 0 && game->turn < TURN_LIMIT &&
           game->hero.health == game->hero.full_health) {
        stage_act(game, sidestep_or_hit(game));
    }
    return game->floor.monster_count == 0 && game->hero.health == game->hero.full_health;
}

/* From any of a few openings, which is the harder mark to meet. */
static bool is_beaten_unhurt(Species species) {
    return is_beaten_unhurt_from(species, (Point){12, 5}) ||
           is_beaten_unhurt_from(species, (Point){13, 6}) ||
           is_beaten_unhurt_from(species, (Point){11, 2});
}

TEST(stepping_aside_beats_at_most_a_third_of_the_monsters_unhurt) {
    const char *names = "";
    int32_t beaten = 0;
    int32_t count = 0;
    for (Species species = 1; species < SPECIES_COUNT; species++) {
        if (species_rules[species].lore.flags & LORE_INTERNAL) {
            continue;
        }
        count++;
        if (is_beaten_unhurt(species)) {
            beaten++;
            names = format_kept("%s %s", names, species_rules[species].lore.name);
        }
    }
    print_message("%d of %d:%s\n", beaten, count, names);
    assert_in_range(beaten, 1, count / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_aside_beats_at_most_a_third_of_the_monsters_unhurt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
