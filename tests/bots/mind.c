#include "bots/mind.h"

#include <string.h>

#include "rules/set_pieces.h"
#include "rules2/light.h"
#include "rules2/look.h"
#include "rules2/monster.h"
#include "rules2/windup.h"

#define TURNS_TO_FORGET 5
#define TURNS_TO_FORGET_THE_STILL 60

static void enter_floor(Mind *mind, const Percept *percept) {
    Game *game = &mind->game;
    memset(game, 0, sizeof *game);
    static SetPieces set_pieces;
    mind->atlas =
        (Atlas){.is_generated = true, .count = percept->depth_count, .set_pieces = &set_pieces};
    mind->known = (Plane){0};
    mind->memory_count = 0;
    mind->entrance = percept->at;
    game->atlas = &mind->atlas;
    game->depth = percept->depth;
    game->hero_kind = (Hero)percept->hero;
    game->hour = (Hour)percept->hour;
    game->floor.biome = (Biome)percept->biome;
    game->floor.bounds = MIND_AREA;
    floor_clear(&game->floor, MIND_AREA.h);
    for (int32_t y = 1; y < MIND_AREA.h - 1; y++) {
        floor_carve(&game->floor, y, 1, MIND_AREA.w - 1);
    }
}

static void update_cell(Mind *mind, Point p, KnownCell seen, bool *has_lamp_changed) {
    Floor *floor = &mind->game.floor;
    Cell old = floor_cell(floor, p);
    uint8_t ground = seen.ground == GROUND_SWINGING_BELL ? GROUND_SWING : seen.ground;
    if (ground == GROUND_FIRE && !seen.light) {
        ground = GROUND_FLOOR;
    }
    plane_put(&mind->known, p, true);
    if (old.ground == ground && old.item == seen.item) {
        return;
    }
    *has_lamp_changed |= ground_rules[ground].glow != ground_rules[old.ground].glow;
    floor_load(
        floor, p,
        (Cell){ground, seen.item, (uint8_t)ground_rules[ground].lasts, 0, ground, seen.item});
}

static void update_ground(Mind *mind, const Briefing *briefing) {
    bool has_lamp_changed = false;
    Rect area = rect_intersect(briefing->percept.known, MIND_AREA);
    for (Point p = {0, area.y}; p.y < area.y + area.h; p.y++) {
        for (p.x = area.x; p.x < area.x + area.w; p.x++) {
            KnownCell seen = briefing->cells[p.y * MIND_AREA.w + p.x];
            if (seen.ground != GROUND_UNSEEN) {
                update_cell(mind, p, seen, &has_lamp_changed);
            }
        }
    }
    if (has_lamp_changed) {
        light_relight(&mind->game.floor);
    }
}

static void update_hero(Game *game, const Percept *percept) {
    game->turn = percept->turn;
    game->hero = (Actor){.species = SPECIES_HERO,
                         .at = percept->at,
                         .health = percept->health,
                         .full_health = percept->full_health,
                         .mood = MOOD_HUNTING,
                         .is_shown = true};
    game->wax = percept->wax;
    game->gloom = percept->gloom;
    game->is_candle_lit = percept->light > 0;
    for (int32_t i = 0; i < HERO_MOVES; i++) {
        game->move_waits[i] = percept->moves[i].wait;
    }
    for (int32_t i = 0; i < PACK_SIZE; i++) {
        game->pack[i] = (Item)percept->pack[i].item;
    }
    for (int32_t i = 0; i < percept->gift_count; i++) {
        game->gifts |= UINT64_C(1) << percept->gifts[i];
        game->laws |= gift_rules[percept->gifts[i]].laws;
    }
}

static Attack attack_of(const Sighting *sighting) {
    for (int32_t i = 0; i < SPECIES_ATTACKS && sighting->is_winding_up; i++) {
        Attack attack = species_rules[sighting->species].attacks[i];
        if (attack && strcmp(attack_rules[attack].intent, sighting->intent) == 0) {
            return attack;
        }
    }
    return ATTACK_NONE;
}

static void remember(Mind *mind, const Sighting *sighting, int64_t turn) {
    int32_t i = 0;
    while (i < mind->memory_count && mind->memories[i].sighting.serial != sighting->serial) {
        i++;
    }
    if (i == MONSTER_LIMIT) {
        return;
    }
    if (i == mind->memory_count) {
        mind->memories[mind->memory_count++] = (Memory){0};
    }
    Memory *memory = &mind->memories[i];
    memory->sighting = *sighting;
    memory->seen_turn = turn;
    if (sighting->is_winding_up) {
        const AttackRule *rule = &attack_rules[attack_of(sighting)];
        memory->ready_turn = turn + 1 + rule->rest + rule->cooldown;
    }
}

static bool is_stale(const Memory *memory, const Briefing *briefing) {
    Point at = memory->sighting.at;
    int64_t age = briefing->percept.turn - memory->seen_turn;
    if (briefing->cells[at.y * MIND_AREA.w + at.x].light) {
        const Sighting *there = percept_monster_at(&briefing->percept, at);
        return !there || there->serial != memory->sighting.serial;
    }
    bool is_guardian = species_rules[memory->sighting.species].traits & TRAIT_GUARDIAN;
    bool stays_put = is_guardian || memory->sighting.mood == MOOD_ASLEEP;
    return age > (stays_put ? TURNS_TO_FORGET_THE_STILL : TURNS_TO_FORGET);
}

static void imagine_monster(Game *game, const Memory *memory) {
    const Sighting *seen = &memory->sighting;
    Floor *floor = &game->floor;
    if (plane_has(&floor->occupied, seen->at)) {
        return;
    }
    Actor *monster = crowd_add(floor, (Species)seen->species, seen->at, seen->mood);
    monster->serial = seen->serial;
    monster->health = seen->health;
    monster->full_health = seen->full_health;
    if (seen->mood == MOOD_HUNTING) {
        monster_hunt(game, monster);
    }
    if (memory->seen_turn < game->turn) {
        return;
    }
    monster->stir = strcmp(seen->intent, "stirring") == 0;
    monster->is_steady = strcmp(seen->intent, "reeling") == 0;
    *(monster->is_steady ? &monster->stagger : &monster->rest) = seen->idle_turns;
    if (seen->is_winding_up) {
        windup_mark(floor, monster, attack_of(seen), seen->aim);
    } else if (memory->ready_turn > game->turn) {
        monster->cooldown = (int32_t)(memory->ready_turn - game->turn) - monster->rest;
    }
}

/* Those that are chained or sung are taken to belong to the first that they could. */
static void guess_partner(Floor *floor, Actor *monster) {
    for (int32_t i = 0; i < floor->monster_count && !monster->partner; i++) {
        const Actor *other = &floor->monsters[i];
        bool is_pair = actor_is(monster, TRAIT_CHAINED) && other->species == monster->species;
        bool is_singer = actor_is(monster, TRAIT_FADES) && actor_rule(other)->brood > 0;
        if (other != monster && (is_pair || is_singer)) {
            monster->partner = other->serial;
        }
    }
}

static void update_monsters(Mind *mind, const Briefing *briefing) {
    const Percept *percept = &briefing->percept;
    Floor *floor = &mind->game.floor;
    for (int32_t i = 0; i < percept->monster_count; i++) {
        remember(mind, &percept->monsters[i], percept->turn);
    }
    crowd_clear(floor);
    floor->guardians = 0;
    floor->occupied = (Plane){0};
    plane_put(&floor->occupied, percept->at, true);
    for (int32_t i = mind->memory_count - 1; i >= 0; i--) {
        if (is_stale(&mind->memories[i], briefing)) {
            mind->memories[i] = mind->memories[--mind->memory_count];
        }
    }
    for (int32_t i = 0; i < mind->memory_count; i++) {
        imagine_monster(&mind->game, &mind->memories[i]);
    }
    floor->last_serial = INT32_MAX / 2;
    for (int32_t i = 0; i < floor->monster_count; i++) {
        guess_partner(floor, &floor->monsters[i]);
    }
}

void mind_update(Mind *mind, const Briefing *briefing, bool has_waited) {
    if (mind->game.depth != briefing->percept.depth) {
        enter_floor(mind, &briefing->percept);
    }
    update_ground(mind, briefing);
    update_hero(&mind->game, &briefing->percept);
    update_monsters(mind, briefing);
    mind->game.is_poised = has_waited;
    mind->game.happening_count = 0;
    look_around(&mind->game);
}
