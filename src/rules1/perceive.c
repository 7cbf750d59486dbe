#include "rules1/perceive.h"

#include <string.h>

#include "rules1/catalogue.h"
#include "rules1/narrate.h"
#include "rules1/player.h"
#include "rules1/senses.h"

_Static_assert(MONSTER_LIMIT <= SIGHTING_LIMIT && ITEM_COUNT <= PACK_LIMIT &&
                   2 * SIGHT_SIDE * SIGHT_SIDE <= PERCEPT_CELL_LIMIT && NEWS_LIMIT <= EVENT_LIMIT,
               "a percept has room for all that can be seen");

static Sighting sighting_of(const Game *game, const Creature *monster) {
    return (Sighting){.serial = monster->id,
                      .species = thing_of_species(monster->species).id,
                      .at = monster->at,
                      .health = monster->health,
                      .full_health = monster->full_health,
                      .mood = monster->mood,
                      .intent = r1_senses_intent(game, monster),
                      .threat = game->rules->attacks[monster->attack].damage,
                      .is_winding_up = monster->attack != ATTACK_NONE,
                      .aim = monster->attack ? monster->aim : (Point){0, 0},
                      .idle_turns = monster->reel + monster->rest,
                      .blow_taken = r1_player_blow(game, monster),
                      .loot = (int32_t)monster->loot};
}

static void perceive_belongings(const Game *game, Percept *percept) {
    percept->moves[percept->move_count++] = (MoveGauge){MOVE_SHOVE, game->shove_wait, 0};
    percept->moves[percept->move_count++] = (MoveGauge){MOVE_DASH, game->dash_wait, 0};
    for (int32_t item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        if (game->pack[item] > 0) {
            percept->pack[percept->slot_count++] = (PackSlot){item, game->pack[item]};
        }
    }
    for (Upgrade upgrade = UPGRADE_LUNGE; upgrade < UPGRADE_COUNT; upgrade++) {
        if (game_has_upgrade(game, upgrade)) {
            percept->gifts[percept->gift_count++] = (int32_t)upgrade;
        }
    }
}

static void perceive_way_on(const Game *game, Percept *percept) {
    Point goal;
    if (r1_senses_goal(game, &goal)) {
        percept->goals[percept->goal_count++] =
            (Goal){.at = goal,
                   .is_seen = game->level.goal_seen,
                   .is_last = game->depth == game->atlas->count};
    }
    if (r1_game_check(game, action_of_descent(UPGRADE_NONE)) == REFUSAL_NONE) {
        Upgrade offers[OFFER_COUNT];
        percept->offer_count = r1_game_offers(game, offers);
        for (int32_t i = 0; i < percept->offer_count; i++) {
            percept->offers[i] = (int32_t)offers[i];
        }
    }
}

static void perceive_sights(const Game *game, Percept *percept) {
    const Creature *monsters[MONSTER_LIMIT];
    percept->monster_count = r1_senses_monsters(game, monsters);
    for (int32_t i = 0; i < percept->monster_count; i++) {
        percept->monsters[i] = sighting_of(game, monsters[i]);
    }
    percept->find_count = r1_senses_finds(game, percept->finds);
    percept->mark_count = r1_senses_marks(game, percept->marks);
    percept->danger = percept_marked_damage(percept, game->player.at);
}

void r1_perceive(const void *self, Percept *percept) {
    const Game *game = self;
    Spot underfoot = r1_level_memory(&game->level, game->player.at);
    memset(percept, 0, offsetof(Percept, moves));
    percept->status = game->status;
    percept->turn = game->turn;
    percept->score = r1_game_score(game);
    percept->kills = game->kills;
    percept->depth = game->depth;
    percept->depth_count = game->atlas->count;
    percept->place = r1_narrate_level_name(game);
    percept->hero = thing_of_species(SPECIES_PLAYER).id;
    percept->at = game->player.at;
    percept->ground = underfoot.terrain;
    percept->item_underfoot = underfoot.item;
    percept->bounds = game->level.bounds;
    percept->known = rect_intersect(game->level.seen_bounds, game->level.bounds);
    percept->health = game->player.health;
    percept->full_health = game->player.full_health;
    percept->wax = int_max(game->candle, 0);
    percept->full_wax = game->rules->candle_turns;
    percept->is_wax_low = game->candle <= game->rules->candle_warning;
    percept->lookout = (Lookout){game->eye.turns, ITEM_EYE, game->eye.at};
    perceive_belongings(game, percept);
    perceive_way_on(game, percept);
    perceive_sights(game, percept);
}

Glance r1_perceive_glance(const void *self) {
    const Game *game = self;
    return (Glance){game->status, game->turn, game->depth, game->player.at};
}

void r1_perceive_area(const void *self, Rect area, KnownCell *cells) {
    const Game *game = self;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            Point p = {x, y};
            Spot spot = r1_level_memory(&game->level, p);
            *cells++ = (KnownCell){spot.terrain, spot.item,
                                   game_sees(game, p) ? LIGHT_BRIGHTEST : 0, SHINE_NONE};
        }
    }
}

Summary r1_perceive_block(const void *self, Rect block) {
    const Game *game = self;
    int32_t seen;
    int32_t open;
    r1_level_count_seen(&game->level, block, &seen, &open);
    if (open == 0) {
        return (Summary){seen > 0 ? TILE_WALL : TILE_VOID, 0};
    }
    return (Summary){TILE_FLOOR, (uint8_t)((int64_t)open * UINT8_MAX / seen)};
}

static Event event_of(const Game *game, const News *news) {
    Thing who = thing_of_species(news->who ? news->who : SPECIES_PLAYER);
    Thing item = {THING_ITEM, (int32_t)news->item};
    switch (news->kind) {
    case NEWS_HURT:
        return (Event){EVENT_HURT, who, news->from, news->at, news->harm.amount};
    case NEWS_DEATH:
        return (Event){EVENT_DEATH, who, news->from, news->at, news->harm.amount};
    case NEWS_PICK_UP:
        return (Event){EVENT_GAIN, item, news->from, news->at, 0};
    case NEWS_UPGRADE:
        return (Event){EVENT_GAIN, {THING_GIFT, (int32_t)news->upgrade}, news->from, news->at, 0};
    case NEWS_USE:
        return (Event){game->rules->items[news->item].aimed ? EVENT_MISSILE : EVENT_NOTE, item,
                       news->from, news->at, 0};
    case NEWS_ARRIVE:
        return (Event){EVENT_ARRIVE, who, news->from, news->at, 0};
    default:
        return (Event){EVENT_NOTE, who, news->from, news->at, news->amount};
    }
}

int32_t r1_perceive_events(const void *self, Event events[EVENT_LIMIT]) {
    const Game *game = self;
    for (int32_t i = 0; i < game->news_count; i++) {
        events[i] = event_of(game, &game->news[i]);
    }
    return game->news_count;
}
