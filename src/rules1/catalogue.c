#include "rules1/catalogue.h"

#include <string.h>

#include "rules1/rules.h"

static const Entry *entry_of(Thing thing) {
    switch (thing.kind) {
    case THING_GROUND:
        return r1_terrain_entry((Terrain)thing.id);
    case THING_ITEM:
        return r1_item_entry((Item)thing.id);
    case THING_GIFT:
        return r1_upgrade_entry((Upgrade)thing.id);
    case THING_MOVE:
        return r1_move_entry((Move)thing.id);
    default:
        return r1_species_entry(species_of_thing(thing));
    }
}

const Lore *r1_catalogue_lore(Thing thing) {
    return &entry_of(thing)->lore;
}

/* The Sexton's first attack is a song, which does no harm. */
static int32_t power_of_species(const Rules *rules, Species species) {
    const SpeciesRule *rule = &rules->species[species];
    int32_t heavy = rules->attacks[rule->attacks[species == SPECIES_SEXTON]].damage;
    return heavy ? heavy : rule->blow;
}

static int32_t power_of(const Rules *rules, Thing thing) {
    switch (thing.kind) {
    case THING_GROUND:
        return rules->terrain_power[thing.id];
    case THING_ITEM:
        return rules->items[thing.id].power;
    case THING_GIFT:
        return rules->upgrade_power[thing.id];
    case THING_MOVE:
        return thing.id == MOVE_SHOVE ? rules->shove_distance : rules->dash_distance;
    default:
        return power_of_species(rules, species_of_thing(thing));
    }
}

static void describe_blow(const SpeciesRule *rule, Text *text) {
    if (rule->blow > 0 && (rule->attacks[0] || (rule->traits & TRAIT_THIEF))) {
        text_format(text, " Up close it does %d.", rule->blow);
    }
}

void r1_catalogue_describe(Thing thing, Text *text) {
    const Rules *rules = r1_rules();
    const char *words = entry_of(thing)->text;
    const char *number = strchr(words, '#');
    if (number) {
        text_format(text, "%.*s%d%s", (int)(number - words), words, power_of(rules, thing),
                    number + 1);
    } else {
        text_append(text, words);
    }
    if (thing.kind == THING_MONSTER) {
        describe_blow(&rules->species[species_of_thing(thing)], text);
    }
}
