#include "view/look.h"

#define PLAIN_WALL_RGB 0xb09a72
#define MULTIPLICATION_SIGN 0xd7
#define CANDLE 0xec
#define DIAMOND 0x25c6
#define SMALL_Z 0x1dbb

ScreenCell look_of_thing(const RuleSet *rules, Thing thing, Ink ink) {
    const Lore *lore = rules->lore(thing);
    return screen_cell(lore->glyph, lore->symbol ? lore->symbol : (uint32_t)lore->glyph, ink);
}

static Ink ink_of_ground(const Lore *lore) {
    static const Ink inks[HUE_COUNT] = {
        [HUE_PLAIN] = INK_FLOOR,  [HUE_STONE] = INK_FLOOR,  [HUE_WOOD] = INK_DOOR,
        [HUE_PLANT] = INK_GRASS,  [HUE_WATER] = INK_WATER,  [HUE_OIL] = INK_OIL,
        [HUE_FIRE] = INK_FIRE,    [HUE_WAX] = INK_WAX,      [HUE_BONE] = INK_FAINT,
        [HUE_IRON] = INK_SPIKES,  [HUE_BRONZE] = INK_METAL, [HUE_GOLD] = INK_METAL,
        [HUE_FLESH] = INK_SPIKES, [HUE_SHADOW] = INK_OIL,   [HUE_ABYSS] = INK_CHASM};
    if (lore->flags & LORE_LANDMARK) {
        return INK_GOAL;
    }
    return inks[lore->hue] == INK_FLOOR && (lore->flags & LORE_SOLID) ? INK_WALL : inks[lore->hue];
}

ScreenCell look_of_ground(const RuleSet *rules, int32_t ground) {
    if (ground == GROUND_UNSEEN || ground == GROUND_VOID) {
        return screen_cell(' ', ' ', INK_TEXT);
    }
    Thing thing = {THING_GROUND, ground};
    return look_of_thing(rules, thing, ink_of_ground(rules->lore(thing)));
}

void look_prepare(GroundLooks *looks, Session *session) {
    int32_t biome = session_percept(session)->biome;
    looks->rules = session->rules;
    looks->layers = session_layers(session);
    looks->stone = biome ? session->rules->lore((Thing){THING_BIOME, biome})->hue : HUE_STONE;
    for (int32_t ground = 0; ground <= session->rules->thing_counts[THING_GROUND]; ground++) {
        ScreenCell cell = looks->in_sight[ground] = look_of_ground(session->rules, ground);
        if (cell.ink != INK_GOAL && cell.ink != INK_TEXT) {
            cell.ink = cell.ink == INK_WALL ? INK_OLD_WALL : INK_OLD;
        }
        looks->remembered[ground] = cell;
    }
}

/* A cell that only hidden layers fill keeps its plain glyph, so that no wall is invisible. In a
 * game every cell does, since a tile's own glyph could pass for a monster or an item. */
static ScreenCell with_layers(const GroundLooks *looks, Point p, ScreenCell cell) {
    Look look;
    bool is_wall = cell.ink == INK_WALL;
    if (!layers_look(looks->layers, p, &look)) {
        cell.ink = is_wall ? INK_OLD_WALL : INK_OLD;
        return cell;
    }
    if (look.glyph && looks->rules->manners.shows_map) {
        cell.glyph = look.glyph;
        if (look.glyph <= '~') {
            cell.ascii = (char)look.glyph;
        }
    }
    if (look.cover > 0 || (look.glyph && is_wall)) {
        cell.ink = is_wall ? INK_PICTURE_WALL : INK_PICTURE;
        cell.rgb = look.cover > 0 ? look.rgb : PLAIN_WALL_RGB;
    }
    return cell;
}

ScreenCell look_of_cell(const GroundLooks *looks, Point p, KnownCell known) {
    if (known.item) {
        return look_of_item(looks->rules, known.item);
    }
    ScreenCell cell = look_of_bare_cell(looks, known);
    if (looks->layers && (cell.ink == INK_FLOOR || cell.ink == INK_WALL)) {
        cell = with_layers(looks, p, cell);
    }
    return cell;
}

/* Where there is light, a thing has its own colour, and its state is told beside it. */
static ScreenCell in_own_hue(const RuleSet *rules, Thing thing, Ink ink) {
    ScreenCell cell = look_of_thing(rules, thing, ink);
    cell.hue = (uint8_t)(rules->manners.has_light ? rules->lore(thing)->hue : HUE_PLAIN);
    return cell;
}

ScreenCell look_of_item(const RuleSet *rules, int32_t item) {
    return in_own_hue(rules, (Thing){THING_ITEM, item}, INK_ITEM);
}

ScreenCell look_of_name(const RuleSet *rules, Thing thing) {
    Ink ink = thing.kind == THING_ITEM ? INK_ITEM : INK_BAD;
    if (thing.kind == THING_GROUND) {
        ink = rules->lore(thing)->flags & LORE_HARMFUL ? INK_WARNING : INK_TITLE;
    }
    return in_own_hue(rules, thing, ink);
}

ScreenCell look_of_biome(const RuleSet *rules, int32_t biome) {
    return in_own_hue(rules, (Thing){THING_BIOME, biome}, INK_METAL);
}

static Ink ink_of_mood(const Sighting *monster) {
    static const Ink inks[MOOD_COUNT] = {
        [MOOD_ASLEEP] = INK_ASLEEP, [MOOD_WANDERING] = INK_WANDERING, [MOOD_HUNTING] = INK_HUNTING};
    return monster->idle_turns > 0 ? INK_REELING : inks[monster->mood];
}

ScreenCell look_of_monster(const RuleSet *rules, const Sighting *monster) {
    ScreenCell cell =
        in_own_hue(rules, (Thing){THING_MONSTER, monster->species}, ink_of_mood(monster));
    if (monster->is_winding_up) {
        cell.hue = HUE_PLAIN;
    }
    return cell;
}

ScreenCell look_of_arrow(Direction direction, Ink ink) {
    static const uint32_t arrows[DIR_COUNT] = {0x2191, 0x2197, 0x2192, 0x2198,
                                               0x2193, 0x2199, 0x2190, 0x2196};
    return screen_cell("^/>\\v/<\\"[direction], arrows[direction], ink);
}

ScreenCell look_of_intent(const Sighting *monster, Point player) {
    Ink ink = ink_of_mood(monster);
    if (monster->is_winding_up) {
        return point_equal(monster->aim, monster->at)
                   ? screen_cell('!', '!', ink)
                   : look_of_arrow(direction_towards(monster->at, monster->aim), ink);
    }
    if (monster->mood == MOOD_ASLEEP) {
        return screen_cell('z', SMALL_Z, INK_ASLEEP);
    }
    if (monster->idle_turns > 0) {
        return screen_cell('*', '*', ink);
    }
    return monster->is_after_hero && !point_equal(monster->at, player)
               ? look_of_arrow(direction_towards(monster->at, player), ink)
               : screen_cell('?', '?', INK_WANDERING);
}

void look_lay(ScreenCell *cell, ScreenCell thing) {
    cell->glyph = thing.glyph;
    cell->ascii = thing.ascii;
    cell->ink = thing.ink;
    cell->hue = thing.hue;
    cell->rgb = 0;
}

ScreenCell look_of_number(int32_t number, Ink ink) {
    return screen_letter(number <= 9 ? (uint32_t)('0' + number) : '+', ink);
}

ScreenCell look_of_player(void) {
    return screen_cell('@', '@', INK_PLAYER);
}

ScreenCell look_of_candle(void) {
    ScreenCell cell = screen_cell(' ', CANDLE, INK_METAL);
    cell.hue = HUE_GOLD;
    return cell;
}

ScreenCell look_of_vault(void) {
    ScreenCell cell = screen_cell('V', DIAMOND, INK_METAL);
    cell.hue = HUE_GOLD;
    return cell;
}

ScreenCell look_of_mark(bool is_heavy) {
    return is_heavy ? screen_cell('x', MULTIPLICATION_SIGN, INK_DANGER)
                    : screen_cell('x', 'x', INK_THREAT);
}

Ink look_of_gift(const Lore *lore) {
    static const Ink inks[HUE_COUNT] = {
        [HUE_FIRE] = INK_WARNING, [HUE_BRONZE] = INK_WAX, [HUE_SHADOW] = INK_GLOOM};
    return lore->flags & LORE_CROWN ? INK_TITLE : inks[lore->hue];
}

Ink look_of_tone(Tone tone) {
    static const Ink inks[] = {
        [TONE_PLAIN] = INK_TEXT, [TONE_FAINT] = INK_FAINT,     [TONE_GOOD] = INK_GOOD,
        [TONE_BAD] = INK_BAD,    [TONE_WARNING] = INK_WARNING, [TONE_TITLE] = INK_TITLE};
    return inks[tone];
}
