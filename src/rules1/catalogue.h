/* This game's kinds as the Things that everything outside it knows. */
#pragma once

#include "base/text.h"
#include "rules1/kinds.h"

/* The player is a species here and a hero outside, so a monster's id is one less than its species.
 */
static inline Thing thing_of_species(Species species) {
    return species == SPECIES_PLAYER ? (Thing){THING_HERO, 1}
                                     : (Thing){THING_MONSTER, (int32_t)species - SPECIES_PLAYER};
}

static inline Species species_of_thing(Thing thing) {
    return thing.kind == THING_HERO ? SPECIES_PLAYER : (Species)(thing.id + SPECIES_PLAYER);
}

const Lore *r1_catalogue_lore(Thing thing);
/* With its numbers filled in. */
void r1_catalogue_describe(Thing thing, Text *text);
