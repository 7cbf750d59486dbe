#include "view/tile.h"

#include "base/random.h"
#include "session/things.h"

#define SMALL_FLAME 0x25b4

static Paper paper_of(int32_t ground, const Lore *lore) {
    if (ground == GROUND_WALL) {
        return PAPER_WALL;
    }
    if (lore->flags & LORE_BULKY) {
        return PAPER_DOOR;
    }
    if (lore->flags & LORE_LANDMARK) {
        return PAPER_GOAL;
    }
    if (lore->hue == HUE_FIRE) {
        return lore->flags & LORE_HARMFUL ? PAPER_FIRE : PAPER_LAMP;
    }
    if (lore->flags & LORE_SOLID) {
        return PAPER_FIXTURE;
    }
    static const Paper spilt[HUE_COUNT] = {[HUE_WATER] = PAPER_WATER,
                                           [HUE_OIL] = PAPER_OIL,
                                           [HUE_SHADOW] = PAPER_SMOKE,
                                           [HUE_ABYSS] = PAPER_ABYSS};
    return spilt[lore->hue] ? spilt[lore->hue] : PAPER_FLOOR;
}

static ScreenCell ground_cell(const GroundLooks *looks, Point p, KnownCell known) {
    const Lore *lore = things_lore(looks->rules, THING_GROUND, known.ground);
    ScreenCell cell = look_of_cell(looks, p, (KnownCell){known.ground, 0, known.light, 0});
    cell.paper = (uint8_t)paper_of(known.ground, lore);
    cell.stone = (uint8_t)looks->stone;
    cell.light = known.light;
    cell.shine = known.shine;
    cell.grain =
        cell.paper == PAPER_ABYSS || !known.light ? 0 : (uint8_t)(hash_point(0, p) % GRAINS);
    if (known.ground == GROUND_WALL) {
        cell.glyph = BRICK_LEFT;
    } else if (known.ground != GROUND_FLOOR && (lore->hue != HUE_FIRE || !known.light)) {
        /* A flame keeps its ink, which is lighter than the paper that it burns on. */
        cell.hue = (uint8_t)lore->hue;
    }
    return cell;
}

TileLook tile_look(const GroundLooks *looks, Point p, KnownCell known) {
    ScreenCell ground = ground_cell(looks, p, known);
    TileLook look = {ground, ground};
    bool is_spread = things_lore(looks->rules, THING_GROUND, known.ground)->flags & LORE_SPREAD;
    if (ground.paper != PAPER_WALL && !is_spread) {
        look.rest.glyph = ' ';
        look.rest.ascii = ' ';
    }
    if (ground.paper == PAPER_WALL) {
        look.rest.glyph = BRICK_RIGHT;
    }
    if (ground.paper == PAPER_FIRE) {
        (ground.grain % 2 ? &look.middle : &look.rest)->glyph = SMALL_FLAME;
    }
    if (known.item) {
        look_lay(&look.middle, look_of_item(looks->rules, known.item));
    }
    return look;
}
