#include "session/maps.h"

#include "gen/generate.h"
#include "session/attempt.h"
#include "session/registry.h"

bool session_maps_change(const Session *session) {
    const Atlas *atlas = &session->atlas;
    if (atlas->is_generated) {
        return session->setup.mode == MODE_WALK || session->rules->dungeon_map;
    }
    for (int32_t i = 0; i < atlas->count; i++) {
        if (!atlas->maps[i]->grid) {
            return true;
        }
    }
    return false;
}

void session_maps_follow_seed(Session *session, uint64_t seed) {
    Session *owner = session->owner;
    Atlas *atlas = &owner->atlas;
    session->setup.seed = seed;
    if (!session_maps_change(session)) {
        return;
    }
    for (int32_t i = 0; i < atlas->count; i++) {
        Map *old = atlas->maps[i];
        if (session->setup.mode == MODE_WALK && atlas->is_generated) {
            registry_walk_dungeon()->dungeon_map(atlas, seed, i + 1);
        } else if (old && old->kind == MAP_ENDLESS && seed != owner->maps_seed) {
            atlas->maps[i] = generate_endless(seed + (uint64_t)i);
            map_free(old);
        }
    }
    owner->maps_seed = seed;
}

void session_maps_claim(Session *session) {
    SESSION_ATTEMPT(session, session_maps_follow_seed(session, session->setup.seed));
}
