#include "rules2/game.h"

#include <stddef.h>
#include <string.h>

#include "base/memory.h"

_Static_assert(GIFT_COUNT <= 64 && GIFT_COUNT <= GIFT_LIMIT, "gifts are bits of a word");
_Static_assert(MONSTER_LIMIT <= SIGHTING_LIMIT, "a percept has room for every monster");

void game_copy_near(Game *to, const Game *from) {
    memcpy(to, from, offsetof(Game, floor));
    memcpy(to->happenings, from->happenings, (size_t)from->happening_count * sizeof(Happening));
    floor_copy(&to->floor, &from->floor);
}

static uint64_t hash_fields(uint64_t hash, const int64_t *fields, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = hash_add(hash, (uint64_t)fields[i]);
    }
    return hash;
}

static uint64_t hash_actor(uint64_t hash, const Actor *actor) {
    const int64_t fields[] = {
        actor->species,  actor->serial,    actor->partner,     actor->health,   actor->full_health,
        actor->mood,     actor->trail,     actor->stir,        actor->stagger,  actor->rest,
        actor->cooldown, actor->attack,    actor->next_attack, actor->is_shown, actor->is_armed,
        actor->is_fused, actor->is_steady, actor->gave_ground};
    hash = hash_point(hash_point(hash_point(hash, actor->at), actor->goal), actor->aim);
    return hash_fields(hash, fields, COUNT_OF(fields));
}

uint64_t game_hash_essence(const Game *game) {
    const Floor *floor = &game->floor;
    const int64_t fields[] = {
        game->is_arena,      game->hero_kind,     game->hour,          game->status,    game->depth,
        game->keys,          game->move_waits[0], game->move_waits[1], game->wax,       game->gloom,
        game->is_candle_lit, game->hushes,        floor->biome,        floor->guardians};
    uint64_t hash = hash_fields(game->rng.state, fields, COUNT_OF(fields));
    hash = hash_add(hash_add(hash_add(hash, game->gifts), floor->seed), floor->change_hash);
    hash = hash_actor(hash_point(hash, floor->origin), &game->hero);
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        hash = hash_add(hash, game->pack[slot]);
    }
    for (int32_t i = 0; i < floor->monster_count; i++) {
        hash = hash_actor(hash, &floor->monsters[i]);
    }
    return hash;
}

uint64_t game_hash(const Game *game) {
    const Floor *floor = &game->floor;
    const int64_t fields[] = {game->turn, game->kills, game->is_poised};
    uint64_t hash = hash_fields(game_hash_essence(game), fields, COUNT_OF(fields));
    for (int32_t y = 0; y < floor->height; y++) {
        hash = hash_add(hash_add(hash, floor->open.rows[y]), floor->stale.rows[y]);
    }
    return hash;
}

int64_t game_score(const Game *game) {
    int64_t score = 100 * (int64_t)(game->depth - 1) + 10 * (int64_t)game->kills;
    if (game->status == GAME_WON) {
        score += 250 * (int64_t)game->depth + 20 * (int64_t)game->hero.health + game->wax;
    }
    return score * (4 + game->hour) / 4;
}

void game_show(Game *game, Happening happening) {
    Event *event = &happening.event;
    bool has_two_ends = event->kind == EVENT_MISSILE || event->kind == EVENT_RUSH;
    if (!has_two_ends) {
        event->from = event->at;
    }
    bool is_seen = game_sees(game, event->at) || game_sees(game, event->from) ||
                   point_equal(event->at, game->hero.at);
    if (!is_seen || game->happening_count == EVENT_LIMIT) {
        return;
    }
    event->from = floor_to_level(&game->floor, event->from);
    event->at = floor_to_level(&game->floor, event->at);
    game->happenings[game->happening_count++] = happening;
}

Thing game_thing_of(const Game *game, const Actor *actor) {
    return actor_is_hero(actor) ? (Thing){THING_HERO, (int32_t)game->hero_kind}
                                : (Thing){THING_MONSTER, (int32_t)actor->species};
}

void game_say(Game *game, Saying saying, const Actor *actor, int32_t amount) {
    Event event = {EVENT_NOTE, game_thing_of(game, actor), .at = actor->at, .amount = amount};
    game_show(game, (Happening){event, saying, {0}});
}

void game_say_of(Game *game, Saying saying, Thing thing, int32_t amount) {
    EventKind kind = saying == SAY_PICK_UP || saying == SAY_GIFT ? EVENT_GAIN : EVENT_NOTE;
    Event event = {kind, thing, .at = game->hero.at, .amount = amount};
    game_show(game, (Happening){event, saying, {0}});
}

bool game_reaches(Game *game, Point p) {
    if (game->is_preview && !game->is_cut_short && !game_knows(game, p)) {
        game->is_cut_short = true;
        game->unseen = p;
    }
    return !game->is_cut_short;
}
