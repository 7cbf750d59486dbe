#include "rules2/content/content.h"

#include <string.h>

#include "base/memory.h"
#include "rules2/content/biomes.h"
#include "rules2/content/gifts.h"
#include "rules2/content/grounds.h"
#include "rules2/content/heroes.h"
#include "rules2/content/hours.h"
#include "rules2/content/items.h"

typedef struct {
    const Lore *lore;
    const char *text;
} Entry;

#define ENTRY(table) ((Entry){&(table)[thing.id].lore, (table)[thing.id].text})

static Entry entry_of(Thing thing) {
    switch (thing.kind) {
    case THING_GROUND:
        return ENTRY(ground_rules);
    case THING_MONSTER:
        return ENTRY(species_rules);
    case THING_ITEM:
        return ENTRY(item_rules);
    case THING_GIFT:
        return ENTRY(gift_rules);
    case THING_MOVE:
        return ENTRY(move_rules);
    case THING_HERO:
        return ENTRY(hero_rules);
    case THING_BIOME:
        return ENTRY(biome_rules);
    default:
        return ENTRY(hour_rules);
    }
}

const Lore *content_lore(Thing thing) {
    return entry_of(thing).lore;
}

const char *content_text(Thing thing) {
    return entry_of(thing).text;
}

/* The ids that a quest can name. */
static const struct {
    ThingKind kind;
    QuestKind quest_kind;
    int32_t first, end;
} shelves[] = {{THING_GROUND, QUEST_GROUND, GROUND_FLOOR, GROUND_SWINGING_BELL},
               {THING_MONSTER, QUEST_MONSTER, 1, SPECIES_SEXTON_ABLAZE},
               {THING_ITEM, QUEST_ITEM, 1, ITEM_COUNT},
               {THING_GIFT, QUEST_GIFT, 1, GIFT_COUNT},
               {THING_HERO, QUEST_HERO, 1, HERO_COUNT},
               {THING_BIOME, QUEST_BIOME, 1, BIOME_COUNT}};

bool content_find(const char *name, Thing *thing) {
    for (size_t i = 0; i < COUNT_OF(shelves); i++) {
        thing->kind = shelves[i].kind;
        for (thing->id = shelves[i].first; thing->id < shelves[i].end; thing->id++) {
            const char *known = content_lore(*thing)->name;
            if (known[0] == name[0] && strcmp(known, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool nth_quest_thing(int32_t rules, int32_t nth, QuestThing *thing) {
    for (size_t i = 0; rules == 2 && i < COUNT_OF(shelves); i++) {
        int32_t id = shelves[i].first + nth;
        if (id < shelves[i].end) {
            const Lore *lore = content_lore((Thing){shelves[i].kind, id});
            bool is_drawn = shelves[i].kind != THING_HERO && !(lore->flags & LORE_NAMED);
            *thing = (QuestThing){lore->name, shelves[i].quest_kind,
                                  (char)(is_drawn ? lore->glyph : ' '), lore->flags & LORE_SOLID,
                                  shelves[i].kind == THING_ITEM && !item_rules[id].is_instant};
            return true;
        }
        nth = id - shelves[i].end;
    }
    return false;
}

const QuestCatalogue content_catalogue = {nth_quest_thing};
