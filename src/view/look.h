/* How a rule set's things look, from their lore alone. */
#pragma once

#include "session/session.h"
#include "view/screen.h"

/* The looks of every ground, worked out once for a frame. */
typedef struct {
    const RuleSet *rules;
    const Layers *layers; /* NULL unless the map has them */
    Hue stone;            /* the biome's */
    ScreenCell remembered[UINT8_MAX + 1], in_sight[UINT8_MAX + 1];
} GroundLooks;

void look_prepare(GroundLooks *looks, Session *session);
/* The ground and any item, with what the map's layers give it. */
ScreenCell look_of_cell(const GroundLooks *looks, Point p, KnownCell known);

/* Whether look_of_cell has nothing to add to the ground's own look. */
static inline bool look_is_plain(const GroundLooks *looks) {
    return !looks->layers;
}

static inline ScreenCell look_of_bare_cell(const GroundLooks *looks, KnownCell known) {
    return (known.light ? looks->in_sight : looks->remembered)[known.ground];
}

ScreenCell look_of_thing(const RuleSet *rules, Thing thing, Ink ink);
ScreenCell look_of_ground(const RuleSet *rules, int32_t ground);
ScreenCell look_of_monster(const RuleSet *rules, const Sighting *monster);
/* What stands beside a monster's glyph: an arrow along its attack or towards its prey, or a sign of
 * its mood. */
ScreenCell look_of_intent(const Sighting *monster, Point player);
ScreenCell look_of_item(const RuleSet *rules, int32_t item);
/* Beside its name: as on the map, but with no paper behind it. */
ScreenCell look_of_name(const RuleSet *rules, Thing thing);
/* Its sign, which has no ASCII glyph. */
ScreenCell look_of_biome(const RuleSet *rules, int32_t biome);
ScreenCell look_of_arrow(Direction direction, Ink ink);
/* One figure, or a plus for more than 9. */
ScreenCell look_of_number(int32_t number, Ink ink);
ScreenCell look_of_player(void);
/* Beside the player, while it is lit. */
ScreenCell look_of_candle(void);
ScreenCell look_of_vault(void);
ScreenCell look_of_mark(bool is_heavy);
Ink look_of_gift(const Lore *lore);
Ink look_of_tone(Tone tone);
/* Gives a cell another's glyph and ink, and leaves it its own paper and light. */
void look_lay(ScreenCell *cell, ScreenCell thing);
