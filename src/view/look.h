/* How a rule set's things look, from their lore alone. */
#pragma once

#include "session/session.h"
#include "view/screen.h"

#define MIDDLE_DOT 0xb7

/* The looks of every ground, worked out once for a frame. */
typedef struct {
    const RuleSet *rules;
    const Layers *layers; /* NULL unless the map has them */
    ScreenCell remembered[UINT8_MAX + 1], in_sight[UINT8_MAX + 1];
} GroundLooks;

void look_prepare(GroundLooks *looks, const Session *session);
/* The ground and any item, with the light that is on it and what the map's layers give it. */
ScreenCell look_of_cell(const GroundLooks *looks, Point p, KnownCell known);

/* Whether look_of_cell has nothing to add to the ground's own look. */
static inline bool look_is_plain(const GroundLooks *looks) {
    return !looks->layers && !looks->rules->manners.has_light;
}

static inline ScreenCell look_of_bare_cell(const GroundLooks *looks, KnownCell known) {
    return (known.light ? looks->in_sight : looks->remembered)[known.ground];
}

ScreenCell look_of_thing(const RuleSet *rules, Thing thing, Ink ink);
ScreenCell look_of_ground(const RuleSet *rules, int32_t ground);
ScreenCell look_of_monster(const RuleSet *rules, const Sighting *monster);
ScreenCell look_of_player(void);
ScreenCell look_of_mark(bool is_heavy);
Ink look_of_tone(Tone tone);
