#include "view/stencil.h"

#include "rules/percept.h"

#define MEDIUM_SHADE 0x2592

enum {
    OWN = COLOUR_DEFAULT,
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
    BRIGHT
};
enum {
    BOLD = 1,
    DIM = 2,
    REVERSE = 4,
    UNDERLINE = 8
};

/* On black there is no plain blue. On white there is no green, yellow or cyan. */
typedef struct {
    Colour on_black, on_white;
    uint8_t style, mono_style;
} Recipe;

static const Recipe recipes[INK_COUNT] = {
    [INK_TEXT] = {WHITE, OWN, 0, 0},
    [INK_FAINT] = {WHITE, OWN, DIM, DIM},
    [INK_TITLE] = {YELLOW, OWN, BOLD, BOLD},
    [INK_KEY] = {CYAN, BLUE, BOLD, BOLD},
    [INK_FRAME] = {WHITE, OWN, DIM, DIM},
    [INK_GOOD] = {GREEN, BLUE, 0, 0},
    [INK_WARNING] = {YELLOW, MAGENTA, 0, BOLD},
    [INK_BAD] = {RED, RED, BOLD, BOLD},
    [INK_PLAYER] = {WHITE, OWN, BOLD, BOLD},
    [INK_WALL] = {YELLOW, OWN, 0, 0},
    [INK_FLOOR] = {WHITE, OWN, 0, 0},
    [INK_OLD_WALL] = {WHITE, OWN, DIM, DIM},
    [INK_OLD] = {WHITE, OWN, DIM, DIM},
    [INK_DOOR] = {YELLOW, OWN, BOLD, BOLD},
    [INK_GRASS] = {GREEN, OWN, 0, 0},
    [INK_WATER] = {CYAN, BLUE, 0, 0},
    [INK_CHASM] = {MAGENTA, MAGENTA, 0, 0},
    [INK_FIRE] = {RED, RED, BOLD, BOLD},
    [INK_SPIKES] = {MAGENTA, MAGENTA, BOLD, BOLD},
    [INK_GOAL] = {GREEN, BLUE, REVERSE, BOLD},
    [INK_ITEM] = {CYAN, BLUE, BOLD, BOLD},
    [INK_ASLEEP] = {MAGENTA, MAGENTA, BOLD, 0},
    [INK_WANDERING] = {YELLOW, MAGENTA, BOLD, BOLD},
    [INK_HUNTING] = {RED, RED, BOLD, BOLD | UNDERLINE},
    [INK_REELING] = {GREEN, BLUE, BOLD, BOLD},
    [INK_DANGER] = {RED, RED, REVERSE, REVERSE},
    [INK_AIM] = {CYAN, BLUE, REVERSE, REVERSE},
    [INK_CURSOR] = {WHITE, OWN, REVERSE, REVERSE | BOLD},
    [INK_PICTURE] = {WHITE, OWN, 0, 0},
    [INK_PICTURE_WALL] = {WHITE, OWN, BOLD, 0},
    [INK_THREAT] = {RED, RED, 0, UNDERLINE},
    [INK_OIL] = {MAGENTA, MAGENTA, 0, 0},
    [INK_WAX] = {YELLOW, OWN, 0, 0},
    [INK_METAL] = {YELLOW, OWN, BOLD, BOLD},
    [INK_GLOOM] = {MAGENTA, MAGENTA, 0, 0},
};

bool stencil_is_bold(Ink ink) {
    return recipes[ink].style & BOLD;
}

static Colour nearest_of_8(Colour colour) {
    int32_t brightest = 0;
    Colour nearest = BLACK;
    for (int32_t i = 0; i < 3; i++) {
        brightest = int_max(brightest, colour_channel(colour, i));
    }
    for (int32_t i = 0; i < 3; i++) {
        nearest |= (4 * colour_channel(colour, i) >= 3 * brightest) << i;
    }
    return nearest;
}

static Recipe recipe_of_picture(ScreenCell cell) {
    static const Colour on_white[] = {OWN, RED, OWN, OWN, BLUE, MAGENTA, BLUE, OWN};
    Recipe recipe = recipes[cell.ink];
    Colour nearest = nearest_of_8(RGB((int32_t)cell.rgb));
    recipe.on_black = nearest == BLUE ? CYAN : nearest;
    recipe.on_white = on_white[nearest];
    return recipe;
}

static Recipe recipe_of_masonry(ScreenCell cell) {
    static const Colour walls[HUE_COUNT] = {[HUE_WATER] = CYAN, [HUE_BONE] = WHITE};
    Recipe recipe = {YELLOW, OWN, 0, 0};
    if (cell.shine == SHINE_NONE) {
        recipe.on_black = WHITE;
        recipe.on_white = BLUE;
    } else if (cell.shine == SHINE_FIRE && cell.paper == PAPER_WALL) {
        recipe.on_black = recipe.on_white = RED;
    } else if (cell.paper == PAPER_WALL && walls[cell.stone]) {
        recipe.on_black = walls[cell.stone];
    }
    if (cell.paper == PAPER_FLOOR && cell.light > LIGHT_BRIGHTEST / 2) {
        recipe.style = recipe.mono_style = BOLD;
    }
    return recipe;
}

static Recipe recipe_of(ScreenCell cell) {
    static const Ink washes[WASH_COUNT] = {
        [WASH_DANGER] = INK_DANGER, [WASH_AIM] = INK_AIM,    [WASH_CURSOR] = INK_CURSOR,
        [WASH_FLASH] = INK_CURSOR,  [WASH_GLOW] = INK_METAL, [WASH_NOISE] = INK_KEY,
        [WASH_WIND_UP] = INK_CURSOR};
    bool is_bare = cell.ink == INK_WALL || (cell.ink == INK_FLOOR && !cell.hue);
    if (cell.wash == WASH_HERO) {
        return (Recipe){YELLOW, OWN, REVERSE, BOLD};
    }
    if (washes[cell.wash]) {
        return recipes[washes[cell.wash]];
    }
    if (cell.wash == WASH_THREAT && (is_bare || cell.ink == INK_THREAT)) {
        return recipes[INK_THREAT];
    }
    if (cell.ink == INK_PICTURE || cell.ink == INK_PICTURE_WALL) {
        return recipe_of_picture(cell);
    }
    /* Red would be lost among the marks round it. The sign beside it has the colour of its mood. */
    if (cell.wash == WASH_CREATURE && (cell.hue || cell.ink == INK_HUNTING)) {
        return (Recipe){cell.hue ? WHITE : RED, cell.hue ? OWN : RED, BOLD, BOLD};
    }
    if (cell.paper == PAPER_FIXTURE && cell.light && cell.hue == HUE_IRON) {
        return recipes[INK_TEXT];
    }
    bool is_masonry = cell.paper == PAPER_WALL || cell.paper == PAPER_FLOOR;
    return is_masonry && is_bare ? recipe_of_masonry(cell) : recipes[cell.ink];
}

static void apply(const Palette *palette, Recipe recipe, Paint *paint) {
    uint8_t style = palette->colours ? recipe.style : recipe.mono_style;
    if (palette->colours && palette->theme == THEME_LIGHT) {
        paint->foreground = recipe.on_white;
        /* Many terminals make a bold colour a bright one, which would fade into white. */
        style &= (uint8_t)(recipe.on_white == OWN ? ~0 : ~BOLD);
    } else if (palette->colours) {
        bool is_green = palette->theme == THEME_COLOUR_BLIND && recipe.on_black == GREEN;
        paint->foreground = is_green ? CYAN : recipe.on_black;
        paint->background = BLACK;
        if (palette->colours == 16 && (style & (BOLD | DIM))) {
            paint->foreground = BRIGHT + (style & DIM ? BLACK : paint->foreground);
            style &= (uint8_t)~DIM;
        }
    }
    paint->bold = style & BOLD;
    paint->dim = style & DIM;
    paint->reverse = style & REVERSE;
    paint->underline = style & UNDERLINE;
}

/* With no colour to spare, a chart is floor or not, and shaded where there is danger. */
static void paint_specks(const Palette *palette, ScreenCell cell, Paint *paint) {
    static const uint32_t halves[] = {' ', UPPER_HALF, LOWER_HALF, FULL_BLOCK};
    static const Recipe specks[SPECK_COUNT] = {
        [SPECK_NONE] = {WHITE, OWN, DIM, DIM},    [SPECK_ROCK] = {WHITE, OWN, DIM, DIM},
        [SPECK_NARROW] = {WHITE, OWN, DIM, DIM},  [SPECK_FLOOR] = {WHITE, OWN, DIM, DIM},
        [SPECK_LIT_NARROW] = {YELLOW, OWN, 0, 0}, [SPECK_LIT] = {YELLOW, OWN, 0, 0},
        [SPECK_WATER] = {CYAN, BLUE, 0, DIM},     [SPECK_HAZARD] = {MAGENTA, MAGENTA, 0, 0},
        [SPECK_ITEM] = {GREEN, BLUE, 0, 0},       [SPECK_MONSTER] = {RED, RED, 0, 0}};
    int32_t foremost = int_max(cell.upper, cell.lower);
    apply(palette, specks[foremost], paint);
    paint->glyph = halves[(cell.upper > SPECK_ROCK) + 2 * (cell.lower > SPECK_ROCK)];
    if (foremost == SPECK_HAZARD || (foremost == SPECK_MONSTER && !palette->colours)) {
        paint->glyph = MEDIUM_SHADE;
    }
}

/* Light is told by how solid a wall is. */
static uint32_t wall_glyph(ScreenCell cell) {
    static const uint32_t shades[LIGHT_BRIGHTEST + 1] = {LIGHT_SHADE, MEDIUM_SHADE, MEDIUM_SHADE,
                                                         0x2593, 0x2593};
    if (cell.paper) {
        return shades[cell.light];
    }
    return cell.ink == INK_WALL ? MEDIUM_SHADE : LIGHT_SHADE;
}

void stencil_paint(const Palette *palette, ScreenCell cell, Paint *paint) {
    if (cell.paper == PAPER_CHART && palette->unicode) {
        if (paint->glyph == UPPER_HALF) {
            paint_specks(palette, cell, paint);
        } else {
            apply(palette, recipes[cell.hue ? INK_GOAL : INK_CURSOR], paint);
        }
        return;
    }
    Recipe recipe = recipe_of(cell);
    apply(palette, recipe, paint);
    bool is_wall = cell.ink == INK_WALL || cell.ink == INK_OLD_WALL;
    if (is_wall && palette->unicode) {
        paint->glyph = wall_glyph(cell);
    }
    if (cell.ink == INK_OLD_WALL && paint->foreground == BRIGHT + BLACK) {
        paint->foreground = BRIGHT + BLUE;
    }
    if (recipe.on_black == RED && paint->reverse && paint->background == BLACK) {
        *paint = (Paint){paint->glyph, palette->colours == 16 ? BRIGHT + WHITE : WHITE, RED,
                         .bold = true};
    }
}
