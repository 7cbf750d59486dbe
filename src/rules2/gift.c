#include "rules2/gift.h"

#include "rules2/candle.h"
#include "rules2/effect.h"
#include "rules2/level/authored.h"

static bool is_crown(Gift gift) {
    return gift_rules[gift].lore.flags & LORE_CROWN;
}

/* A gift of two families is the reward for mixing them, and leads to neither's crown. */
static bool is_of(Gift gift, Family family) {
    return gift_rules[gift].family == family && !gift_rules[gift].second_family;
}

static int32_t count_held(const Game *game, Family family) {
    int32_t count = 0;
    for (uint64_t gifts = game->gifts; gifts;) {
        count += is_of((Gift)row_take(&gifts), family);
    }
    return count;
}

static void add(Game *game, Gift gift) {
    game->gifts |= UINT64_C(1) << gift;
    game->laws |= gift_rules[gift].laws;
    game_say_of(game, SAY_GIFT, (Thing){THING_GIFT, (int32_t)gift}, 0);
}

void gift_gain(Game *game, Gift gift) {
    add(game, gift);
    for (Gift crown = 1; crown < GIFT_COUNT; crown++) {
        if (is_crown(crown) && !game_has_gift(game, crown) &&
            count_held(game, gift_rules[crown].family) >= GIFTS_FOR_CROWN) {
            add(game, crown);
        }
    }
}

Gift gift_crown_with(const Game *game, Gift gift) {
    for (Gift crown = 1; crown < GIFT_COUNT; crown++) {
        Family family = gift_rules[crown].family;
        if (is_crown(crown) && is_of(gift, family) && !game_has_gift(game, crown) &&
            count_held(game, family) + 1 >= GIFTS_FOR_CROWN) {
            return crown;
        }
    }
    return GIFT_NONE;
}

static bool can_be_offered(const Game *game, Gift gift, Family family) {
    const GiftRule *rule = &gift_rules[gift];
    if (is_crown(gift) || game_has_gift(game, gift) ||
        (rule->family != family && rule->second_family != family)) {
        return false;
    }
    return !rule->second_family ||
           (count_held(game, rule->family) > 0 && count_held(game, rule->second_family) > 0);
}

/* Of the gifts that rank the same for everyone at this spot, the first that the hero could take. */
static Gift draw(const Game *game, uint64_t spot, Family family, uint64_t drawn) {
    Gift best = GIFT_NONE;
    uint64_t best_rank = 0;
    for (Gift gift = 1; gift < GIFT_COUNT; gift++) {
        uint64_t rank = hash_add(spot, gift);
        if (rank > best_rank && !(drawn >> gift & 1) && can_be_offered(game, gift, family)) {
            best = gift;
            best_rank = rank;
        }
    }
    return best;
}

int32_t gift_offers(const Game *game, int32_t offers[OFFER_LIMIT]) {
    const Floor *floor = &game->floor;
    Cell cell = floor_cell(floor, game->hero.at);
    bool is_stairs = cell.ground == GROUND_STAIRS;
    if (ground_rules[cell.ground].offers == 0 || (is_stairs && game_is_last_floor(game))) {
        return 0;
    }
    if (is_stairs && game->atlas->quest) {
        return authored_offers(game, offers);
    }
    uint64_t spot = hash_point(floor->seed, floor_to_level(floor, game->hero.at));
    uint64_t drawn = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < ground_rules[cell.ground].offers; i++) {
        /* Stairs keep to their family; anything else offers one of each. */
        Family family = is_stairs ? floor_descent(floor, cell.tag).family : FAMILY_NONE;
        if (family == FAMILY_NONE) {
            family = (Family)(1 + (spot % 3 + (uint64_t)i) % 3);
        }
        Gift gift = draw(game, spot, family, drawn);
        if (gift != GIFT_NONE) {
            drawn |= UINT64_C(1) << gift;
            offers[count++] = (int32_t)gift;
        }
    }
    return count;
}

int32_t gift_price(const Game *game) {
    int32_t ground = floor_ground(&game->floor, game->hero.at);
    bool is_tithed = ground == GROUND_ALTAR && game->hour >= HOUR_TITHE;
    return ground_rules[is_tithed ? GROUND_SHRINE : ground].price;
}

static void answer(Game *game, Trigger trigger, Point origin, Point target, uint32_t facts) {
    facts |= (game_is_dark(game) ? FACT_DARK : 0) | (game->is_poised ? FACT_POISED : 0) |
             (game->is_heros_turn ? FACT_HEROS_TURN : 0);
    for (uint64_t gifts = game->gifts; gifts && game->status == GAME_PLAYING;) {
        int32_t gift = row_take(&gifts);
        const GiftRule *rule = &gift_rules[gift];
        if (rule->trigger != trigger || (rule->facts & ~facts)) {
            continue;
        }
        Direction direction =
            point_equal(origin, target) ? DIR_N : direction_towards(origin, target);
        Cause cause = {CAUSE_THING, SPECIES_HERO, .thing = {THING_GIFT, gift}};
        effect_apply_all(game, rule->effects,
                         (Aim){&game->hero, origin, target, direction, .cause = cause});
        if (rule->wax > 0) {
            candle_add_wax(game, -rule->wax);
        }
    }
}

void gift_answer(Game *game, Trigger trigger, const Actor *monster, uint32_t facts) {
    if (monster->is_shown) {
        answer(game, trigger, game->hero.at, monster->at, facts);
    }
}

void gift_answer_at(Game *game, Trigger trigger, Point origin, Point target) {
    answer(game, trigger, origin, target, 0);
}
