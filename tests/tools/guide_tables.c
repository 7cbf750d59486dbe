/* guide_tables [--update] FILE: checks the guide's tables against the game's data, or rewrites
 * them. A table follows a line such as "<!-- monsters -->". */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "rules2/content/biomes.h"
#include "rules2/content/content.h"
#include "rules2/content/gifts.h"
#include "rules2/content/grounds.h"
#include "rules2/content/heroes.h"
#include "rules2/content/hours.h"

#define GUIDE_LIMIT (1 << 20)

static void write_glyph(const Lore *lore, Text *text) {
    text_format(text,
                lore->glyph == '`'   ? "| `` %c ``"
                : lore->glyph == '|' ? "| `\\%c`"
                                     : "| `%c`",
                lore->glyph);
    if (lore->symbol) {
        text_append(text, " `");
        text_append_character(text, lore->symbol);
        text_append(text, "`");
    }
}

static void write_heroes(Text *text) {
    text_append(text, "| hero | health | wax | carries | |\n| --- | --- | --- | --- | --- |\n");
    for (const HeroRule *hero = hero_rules + 1; hero < hero_rules + HERO_COUNT; hero++) {
        text_format(text, "| %s | %d | %d |", hero->lore.name, hero->health, hero->wax);
        for (int32_t slot = 0; slot < PACK_SIZE && hero->kit[slot]; slot++) {
            text_format(text, "%s %s", slot ? "," : "", item_rules[hero->kit[slot]].lore.name);
        }
        text_format(text, " | %s |\n", hero->text);
    }
}

static void write_moves(Text *text) {
    text_append(text, "| hero | key | move | ready after | |\n| --- | --- | --- | --- | --- |\n");
    for (const HeroRule *hero = hero_rules + 1; hero < hero_rules + HERO_COUNT; hero++) {
        for (int32_t slot = 0; slot < HERO_MOVES; slot++) {
            const MoveRule *move = &move_rules[hero->moves[slot]];
            text_format(text, "| %s | `%c` | %s", slot ? "" : hero->lore.name, "sd"[slot],
                        move -> lore.name);
            if (move->wax > 0) {
                text_format(text, ", %d wax", move->wax);
            }
            text_format(text, " | %d | %s |\n", move->cooldown, move->text);
        }
    }
}

static void write_biomes(Text *text) {
    text_append(text, "| biome | |\n| --- | --- |\n");
    for (Biome biome = 1; biome < BIOME_COUNT; biome++) {
        text_format(text, "| %s | %s |\n", biome_rules[biome].title, biome_rules[biome].text);
    }
}

/* 0 if none of its attacks hurts. */
static int32_t heaviest_attack(const SpeciesRule *rule) {
    int32_t damage = 0;
    for (int32_t i = 0; i < SPECIES_ATTACKS; i++) {
        int32_t next = attack_rules[rule->attacks[i]].damage;
        damage = next > damage ? next : damage;
    }
    return damage;
}

static void write_monsters(Text *text) {
    text_append(text, "| | monster | health | blow | heavy | |\n"
                      "| --- | --- | --- | --- | --- | --- |\n");
    for (Species species = 1; species < SPECIES_COUNT; species++) {
        const SpeciesRule *rule = &species_rules[species];
        write_glyph(&rule->lore, text);
        /* A zero is printed as nothing. */
        text_format(text, " | %s%s | %d | %.0d | %.0d | %s |\n",
                    rule->lore.flags & LORE_INTERNAL ? "then the " : "", rule->lore.name,
                    rule->health, rule->blow, heaviest_attack(rule), rule->text);
    }
}

static void write_things(Thing thing, int32_t end, const char *heading, Text *text) {
    text_format(text, "| | %s | |\n| --- | --- | --- |\n", heading);
    for (; thing.id < end; thing.id++) {
        write_glyph(content_lore(thing), text);
        text_format(text, " | %s | %s |\n", content_lore(thing)->name, content_text(thing));
    }
}

static void write_grounds(Text *text) {
    write_things((Thing){THING_GROUND, GROUND_WALL}, GROUND_COUNT, "ground", text);
}

static void write_items(Text *text) {
    write_things((Thing){THING_ITEM, 1}, ITEM_COUNT, "item", text);
}

static void write_gifts(Text *text) {
    text_append(text, "| family | gift | |\n| --- | --- | --- |\n");
    const char *family = "";
    for (const GiftRule *gift = gift_rules + 1; gift < gift_rules + GIFT_COUNT; gift++) {
        const char *stress = gift->lore.flags & LORE_CROWN ? "**" : "";
        text_format(text, "| %s | %s%s%s | %s |\n",
                    strcmp(family, gift->lore.family) != 0 ? gift->lore.family : "", stress,
                    gift->lore.name, stress, gift->text);
        family = gift->lore.family;
    }
}

static void write_hours(Text *text) {
    text_append(text, "| Hour | | |\n| --- | --- | --- |\n");
    for (int32_t hour = 1; hour < HOUR_COUNT; hour++) {
        text_format(text, "| %d | %s | %s |\n", hour, hour_rules[hour].lore.name,
                    hour_rules[hour].text);
    }
}

static const struct {
    const char *mark;
    void (*write)(Text *text);
} tables[] = {{"<!-- biomes -->\n", write_biomes},   {"<!-- heroes -->\n", write_heroes},
              {"<!-- moves -->\n", write_moves},     {"<!-- monsters -->\n", write_monsters},
              {"<!-- grounds -->\n", write_grounds}, {"<!-- items -->\n", write_items},
              {"<!-- gifts -->\n", write_gifts},     {"<!-- hours -->\n", write_hours}};

static const char *after_rows(const char *at) {
    while (*at == '|') {
        at += strcspn(at, "\n");
        at += *at == '\n';
    }
    return at;
}

/* Returns the mark that is missing or out of order, or NULL. */
static const char *rewrite(const char *rest, Text *fresh) {
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        const char *mark = strstr(rest, tables[i].mark);
        if (!mark) {
            return tables[i].mark;
        }
        const char *table = mark + strlen(tables[i].mark);
        text_append_bytes(fresh, rest, (size_t)(table - rest));
        tables[i].write(fresh);
        rest = after_rows(table);
    }
    text_append(fresh, rest);
    return NULL;
}

static int refresh(const char *path, const Text *guide, bool updates) {
    Text fresh = {0};
    Error error;
    const char *missing = rewrite(text_string(guide), &fresh);
    bool is_stale = strcmp(text_string(guide), text_string(&fresh)) != 0;
    int status = STATUS_OK;
    if (missing) {
        fprintf(stderr, "%s: this line is missing or out of order: %s", path, missing);
        status = STATUS_INVALID;
    } else if (is_stale && !updates) {
        fprintf(stderr, "%s: its tables are stale; run `ninja -C build guide`\n", path);
        status = STATUS_INVALID;
    } else if (is_stale && !file_write(path, &fresh, &error)) {
        status = (int)error_print(&error);
    }
    text_free(&fresh);
    return status;
}

int main(int argc, char **argv) {
    text_use_utf8();
    Text guide = {0};
    Error error = {STATUS_TROUBLE, "usage: guide_tables [--update] FILE"};
    bool updates = argc == 3 && strcmp(argv[1], "--update") == 0;
    const char *path = argv[argc - 1];
    int status = (argc == 2 || updates) && file_read(path, GUIDE_LIMIT, &guide, &error)
                     ? refresh(path, &guide, updates)
                     : (int)error_print(&error);
    text_free(&guide);
    return status;
}
