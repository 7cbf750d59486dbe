#include "view/look.h"

#define PLAIN_WALL_RGB 0xb09a72
#define MULTIPLICATION_SIGN 0xd7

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

void look_prepare(GroundLooks *looks, const Session *session) {
    looks->rules = session->rules;
    looks->layers = session_layers(session);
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
    static const Ink floor_inks[LIGHT_BRIGHTEST + 1] = {INK_OLD, INK_FAINT, INK_FLOOR, INK_WAX,
                                                        INK_WAX};
    if (known.item) {
        return look_of_thing(looks->rules, (Thing){THING_ITEM, known.item}, INK_ITEM);
    }
    ScreenCell cell = look_of_bare_cell(looks, known);
    if (looks->layers && (cell.ink == INK_FLOOR || cell.ink == INK_WALL)) {
        cell = with_layers(looks, p, cell);
    }
    if (cell.ink == INK_FLOOR && looks->rules->manners.has_light) {
        cell.ink = (uint8_t)floor_inks[known.light];
    }
    return cell;
}

ScreenCell look_of_monster(const RuleSet *rules, const Sighting *monster) {
    static const Ink inks[MOOD_COUNT] = {
        [MOOD_ASLEEP] = INK_ASLEEP, [MOOD_WANDERING] = INK_WANDERING, [MOOD_HUNTING] = INK_HUNTING};
    return look_of_thing(rules, (Thing){THING_MONSTER, monster->species},
                         monster->idle_turns > 0 ? INK_REELING : inks[monster->mood]);
}

ScreenCell look_of_player(void) {
    return screen_cell('@', '@', INK_PLAYER);
}

ScreenCell look_of_mark(bool is_heavy) {
    return is_heavy ? screen_cell('x', MULTIPLICATION_SIGN, INK_DANGER)
                    : screen_cell('\'', '\'', INK_THREAT);
}

Ink look_of_tone(Tone tone) {
    static const Ink inks[] = {
        [TONE_PLAIN] = INK_TEXT, [TONE_FAINT] = INK_FAINT,     [TONE_GOOD] = INK_GOOD,
        [TONE_BAD] = INK_BAD,    [TONE_WARNING] = INK_WARNING, [TONE_TITLE] = INK_TITLE};
    return inks[tone];
}
