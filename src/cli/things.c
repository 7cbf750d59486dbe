#include "cli/things.h"

#include "base/memory.h"
#include "session/registry.h"
#include "session/things.h"

typedef struct {
    QuestKind quest_kind;
    ThingKind kind;
    const char *heading;
} Section;

/* A glyph is shown only where a drawing would take it for that thing. */
static char drawn_glyph(const QuestThing *thing, int32_t rules) {
    QuestThing drawn;
    bool is_drawn = thing->glyph != 'S' &&
                    catalogue_find_glyph(registry_catalogue(), rules, thing->glyph, &drawn) &&
                    drawn.name == thing->name;
    return (char)(is_drawn ? thing->glyph : ' ');
}

static void print_section(const RuleSet *rules, const Section *section) {
    puts(section->heading);
    QuestThing thing;
    for (int32_t nth = 0; registry_catalogue()->thing(rules->version, nth, &thing); nth++) {
        if (thing.kind != section->quest_kind) {
            continue;
        }
        Text text = {0};
        things_describe(
            rules, (Thing){section->kind, things_find(rules, section->kind, thing.name)}, &text);
        printf("  %c %-13s %s\n", drawn_glyph(&thing, rules->version), thing.name,
               text_string(&text));
        text_free(&text);
    }
}

void things_print_catalogue(void) {
    static const Section sections[] = {
        {QUEST_GROUND, THING_GROUND,
         "Ground, to draw or 'place'. One with no glyph takes a 'legend':"},
        {QUEST_MONSTER, THING_MONSTER, "\nMonsters, to draw or 'place':"},
        {QUEST_ITEM, THING_ITEM, "\nItems, to draw, 'place' or 'give':"},
        {QUEST_GIFT, THING_GIFT, "\nGifts, to 'give' or 'offer':"},
        {QUEST_HERO, THING_HERO, "\nHeroes:"},
        {QUEST_BIOME, THING_BIOME, "\nBiomes:"}};
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        print_section(registry_find(QUEST_DEFAULT_RULES), &sections[i]);
    }
    puts("\nIn a quest, a chasm always kills. 'obx help quests' shows how to use all these.");
}
