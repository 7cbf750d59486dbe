#include "bots/errand.h"

#include <string.h>

#include "bots/taste.h"
#include "rules2/check.h"

#define WAX_RESERVE 50
#define HANDY_COST 4
#define PROWL_COST 5
#define FIGHT_COST 14
#define DETOUR_COST 30
#define PATIENCE 25
#define RISKY_HEALTH 5

static bool head_for(Bot *bot, const Plane *targets, int32_t most_cost) {
    return plane_count(targets) > 0 && field_fill(&bot->field, &bot->mind, targets) &&
           field_cost(&bot->field, bot->mind.game.hero.at) <= most_cost;
}

static void add_round(const Mind *mind, Point centre, Plane *targets) {
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
        Point p = point_step(centre, direction);
        if (plane_has(&mind->game.floor.safe, p) && plane_has(&mind->known, p)) {
            plane_put(targets, p, true);
        }
    }
}

static bool head_for_monsters(Bot *bot, bool takes_unaware, uint32_t traits, int32_t most_cost) {
    const Floor *floor = &bot->mind.game.floor;
    Plane targets = {0};
    for (int32_t i = 0; i < floor->monster_count; i++) {
        const Actor *monster = &floor->monsters[i];
        bool is_stuck = actor_is(monster, TRAIT_SWIMS | TRAIT_FEARS_LIGHT | TRAIT_VOLATILE);
        if ((takes_unaware || monster->mood == MOOD_HUNTING) &&
            (!is_stuck || bot->style.is_brawler) && (!traits || actor_is(monster, traits))) {
            add_round(&bot->mind, monster->at, &targets);
        }
    }
    return head_for(bot, &targets, most_cost);
}

static bool head_for_lamp(Bot *bot) {
    const Floor *floor = &bot->mind.game.floor;
    for (int32_t i = 0; i < floor->monster_count; i++) {
        if (!actor_is(&floor->monsters[i], TRAIT_SHROUDED)) {
            continue;
        }
        Plane targets = {0};
        bool has_lamp = false;
        for (Point p = {0, 0}; p.y < MIND_AREA.h; p.y++) {
            for (p.x = 0; p.x < MIND_AREA.w; p.x++) {
                has_lamp |= ground_rules[floor_ground(floor, p)].darkened != 0;
            }
        }
        for (Point p = {0, 0}; p.y < MIND_AREA.h; p.y++) {
            for (p.x = 0; p.x < MIND_AREA.w; p.x++) {
                const GroundRule *rule = &ground_rules[floor_ground(floor, p)];
                if (has_lamp ? rule->darkened : rule->kindled) {
                    add_round(&bot->mind, p, &targets);
                }
            }
        }
        return !plane_has(&floor->glow, floor->monsters[i].at) &&
               head_for(bot, &targets, FIELD_FAR);
    }
    return false;
}

bool errand_can_afford(const Percept *percept, int32_t price) {
    return price == 0 || percept->wax >= price + WAX_RESERVE;
}

static bool wants_item(const Game *game, Item item) {
    if (item == ITEM_NONE || item_rules[item].is_instant) {
        return item != ITEM_NONE;
    }
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        if (taste_item(game->pack[slot]) < taste_item(item)) {
            return true;
        }
    }
    return false;
}

static void add_finds(const Bot *bot, const Percept *percept, Plane *targets) {
    const Game *game = &bot->mind.game;
    bool warms = game_has_gift(game, GIFT_HEARTH) && percept->health < percept->full_health &&
                 percept->wax > 0;
    for (int32_t y = 0; y < MIND_AREA.h; y++) {
        uint64_t notable = game->floor.littered.rows[y] | game->floor.glow.rows[y] |
                           (game->floor.clear.rows[y] & ~game->floor.open.rows[y]);
        for (uint64_t row = notable & bot->mind.known.rows[y] & ~bot->spurned.rows[y]; row;) {
            Point p = {row_take(&row), y};
            Cell cell = floor_cell(&game->floor, p);
            const GroundRule *rule = &ground_rules[cell.ground];
            bool offers = rule->offers > 0 && cell.ground != GROUND_STAIRS;
            if (wants_item(game, cell.item) ||
                (offers && errand_can_afford(percept, rule->price))) {
                plane_put(targets, p, true);
            } else if (warms && rule->kindled) {
                add_round(&bot->mind, p, targets);
            }
        }
    }
}

static void add_frontier(const Mind *mind, Plane *targets) {
    const Plane *known = &mind->known;
    for (int32_t y = 1; y < MIND_AREA.h - 1; y++) {
        uint64_t edge = ~known->rows[y - 1] | ~known->rows[y + 1] | row_widen(~known->rows[y]);
        targets->rows[y] |= edge & known->rows[y] & mind->game.floor.safe.rows[y];
    }
}

static Family family_of(const Goal *goal) {
    for (Family family = FAMILY_FLAME; goal->family && family < FAMILY_COUNT; family++) {
        if (strcmp(goal->family, family_name(family)) == 0) {
            return family;
        }
    }
    return FAMILY_NONE;
}

/* NULL until one has been seen. */
static const Goal *choose_way_on(const Bot *bot, const Percept *percept) {
    const Goal *best = NULL;
    int32_t best_worth = -1;
    for (int32_t i = 0; i < percept->goal_count; i++) {
        const Goal *goal = &percept->goals[i];
        int32_t worth = bot->style.takes_first ? 0 : taste_family(&bot->mind.game, family_of(goal));
        if (goal->is_seen && worth > best_worth) {
            best = goal;
            best_worth = worth;
        }
    }
    return best;
}

static bool head_for_way_on(Bot *bot, const Percept *percept) {
    const Goal *way = choose_way_on(bot, percept);
    Plane targets = {0};
    if (way) {
        plane_put(&targets, way->at, true);
    }
    return head_for(bot, &targets, FIELD_FAR);
}

static bool is_in_a_hurry(const Bot *bot, const Percept *percept) {
    return bot->style.dives || percept->health <= RISKY_HEALTH || percept->is_wax_low ||
           percept->depth == percept->depth_count;
}

void errand_choose(Bot *bot, const Percept *percept) {
    bool is_patient = bot->impatience < PATIENCE;
    bool hurries = is_in_a_hurry(bot, percept);
    Plane targets = {0};
    if (head_for_lamp(bot) || (is_patient && head_for_monsters(bot, false, 0, FIGHT_COST))) {
        return;
    }
    if (is_patient && !hurries && head_for_monsters(bot, true, 0, PROWL_COST)) {
        return;
    }
    add_finds(bot, percept, &targets);
    if (head_for(bot, &targets, HANDY_COST) ||
        (hurries && head_for_monsters(bot, true, TRAIT_GUARDIAN, FIELD_FAR))) {
        return;
    }
    bool is_barred = percept->depth == percept->depth_count || bot->has_found_chains;
    if (hurries && !is_barred && head_for_way_on(bot, percept)) {
        return;
    }
    if (bot->style.dives) {
        targets = (Plane){0};
    }
    add_frontier(&bot->mind, &targets);
    /* With the way on found, a far corner is not worth the wax. */
    int32_t farthest = choose_way_on(bot, percept) && !is_barred ? DETOUR_COST : FIELD_FAR;
    if (!head_for(bot, &targets, farthest) &&
        !head_for_monsters(bot, true, TRAIT_GUARDIAN, FIELD_FAR)) {
        head_for_way_on(bot, percept);
    }
}

bool errand_ends_here(const Bot *bot, const Percept *percept) {
    const Goal *way = choose_way_on(bot, percept);
    return way && point_equal(way->at, percept->at) &&
           (is_in_a_hurry(bot, percept) || field_cost(&bot->field, percept->at) == 0);
}
