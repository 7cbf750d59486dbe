#include "rules1/creature.h"

#include "base/memory.h"
#include "base/random.h"

uint64_t r1_creature_hash(const Creature *creature) {
    const int32_t fields[] = {(int32_t)creature->species,
                              creature->id,
                              creature->health,
                              creature->full_health,
                              (int32_t)creature->mood,
                              creature->stir,
                              creature->reel,
                              creature->rest,
                              creature->cooldown,
                              (int32_t)creature->attack,
                              (int32_t)creature->heading,
                              creature->gave_ground,
                              (int32_t)creature->loot,
                              creature->master};
    uint64_t hash = hash_point(hash_point(0, creature->at), creature->aim);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        hash = hash_add(hash, (uint32_t)fields[i]);
    }
    return hash;
}
