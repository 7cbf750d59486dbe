#include "rules2/sound.h"

#include "rules2/harm.h"
#include "rules2/monster.h"

#define BELL_STAGGER 3

static void hear(Game *game, Actor *monster, Point at) {
    crowd_rouse(&game->floor, monster);
    if (monster->mood == MOOD_ASLEEP) {
        game_say(game, SAY_WAKE, monster, 0);
        monster->mood = MOOD_WANDERING;
        crowd_spend_turn(&game->floor, monster);
    }
    if (actor_is(monster, TRAIT_BLIND)) {
        monster->mood = MOOD_HUNTING;
    }
    monster_make_for(monster, at);
}

void sound_make(Game *game, Point at, int32_t radius, const Actor *maker) {
    if (game->is_cut_short) {
        return;
    }
    game_show(game, (Happening){.event = {EVENT_NOISE, .at = at, .amount = radius}});
    for (MonsterSet set = crowd_near(&game->floor, at, radius); set;) {
        Actor *monster = crowd_take(&game->floor, &set);
        if (monster != maker) {
            hear(game, monster, at);
        }
    }
}

void sound_ring(Game *game, Point at, int32_t radius, const Actor *ringer) {
    game_show(game, (Happening){{EVENT_RING, .at = at, .amount = radius}, SAY_RING, {0}});
    sound_make(game, at, BELL_NOISE, ringer);
    if (ringer != &game->hero && point_distance(game->hero.at, at) <= radius) {
        harm_stagger(game, &game->hero, BELL_STAGGER);
    }
    int32_t count = game->floor.monster_count;
    for (int32_t i = 0; i < count; i++) {
        Actor *monster = &game->floor.monsters[i];
        if (monster != ringer && point_distance(monster->at, at) <= radius) {
            harm_stagger(game, monster, BELL_STAGGER);
        }
    }
}
