#include "view/shading.h"

#include "view/scheme.h"

#define BLACK RGB(0x000000)
#define WHITE RGB(0xffffff)

/* In tenths. */
enum {
    CONTRAST_TEXTURE = 14, /* of what only gives a surface its grain */
    CONTRAST_GROUND = 30,
    CONTRAST_THING = 45
};

static const Masonry *masonry_of(const Scheme *scheme, ScreenCell cell) {
    return &scheme->masonry[scheme->masonry[cell.stone].wall.lit ? cell.stone : HUE_STONE];
}

static bool is_masonry(ScreenCell cell) {
    return cell.paper == PAPER_WALL || cell.paper == PAPER_FLOOR;
}

static const Ramp *ramp_in(const Masonry *masonry, ScreenCell cell) {
    return cell.paper == PAPER_WALL ? &masonry->wall : &masonry->floor;
}

static const Ramp *ramp_of(const Scheme *scheme, ScreenCell cell) {
    return is_masonry(cell) ? ramp_in(masonry_of(scheme, cell), cell) : &scheme->papers[cell.paper];
}

static bool is_unlit(ScreenCell cell) {
    return cell.light > 0 && cell.shine == SHINE_NONE;
}

static Colour indexed_paper(const Scheme *scheme, ScreenCell cell) {
    if (is_masonry(cell) && cell.shine == SHINE_FIRE) {
        return ramp_in(&scheme->firelit, cell)->steps[cell.light];
    }
    if (cell.paper == PAPER_WALL && is_unlit(cell)) {
        return scheme->inks[INK_OLD].foreground;
    }
    return ramp_of(scheme, cell)->steps[cell.light];
}

static Colour fine_paper(const Scheme *scheme, ScreenCell cell) {
    /* The dimmest wall stays lighter than the brightest floor. */
    static const int32_t wall_bands[LIGHT_BRIGHTEST + 1] = {0, 46, 66, 84, 100};
    static const int32_t other_bands[LIGHT_BRIGHTEST + 1] = {0, 29, 50, 74, 100};
    const int32_t *bands = cell.paper == PAPER_WALL ? wall_bands : other_bands;
    const Ramp *ramp = ramp_of(scheme, cell);
    Colour lit = ramp->lit;
    if (cell.shine == SHINE_FIRE && cell.paper != PAPER_FIRE && cell.paper != PAPER_ABYSS) {
        lit = colour_mix(lit, ramp_in(&scheme->firelit, cell)->lit, is_masonry(cell) ? 75 : 25);
    }
    Colour colour = colour_mix(ramp->remembered, lit, bands[cell.light]);
    if (is_unlit(cell) && cell.paper != PAPER_ABYSS) {
        colour = colour_mix(ramp->remembered, scheme->gleam, cell.paper == PAPER_WALL ? 45 : 16);
    }
    if (cell.paper == PAPER_FIRE) {
        return colour_mix(colour, RGB(0xf08010), cell.light ? 9 * cell.grain : 0);
    }
    return colour_mix(colour, scheme->page.fine, cell.grain * 3);
}

static Colour paper_of(const Palette *palette, ScreenCell cell) {
    const Scheme *scheme = scheme_of(palette->theme);
    Stain stain = scheme_wash(palette->theme, cell.wash);
    /* It matters whether a monster stands in fire or water. */
    bool shows_ground = cell.wash == WASH_CREATURE && cell.paper != PAPER_FLOOR;
    if (palette->colours != TRUE_COLOURS) {
        return cell.wash && !shows_ground ? stain.indexed : indexed_paper(scheme, cell);
    }
    Colour paper = fine_paper(scheme, cell);
    return cell.wash ? colour_mix(paper, stain.fine, stain.percent / (shows_ground ? 3 : 1))
                     : paper;
}

static Colour within(const Palette *palette, Colour colour) {
    return palette->colours == TRUE_COLOURS ? colour : colour_nearest_of_256(colour);
}

/* Only a texture, so it need not be legible. */
static Colour mortar_of(const Palette *palette, ScreenCell cell, Colour wall) {
    /* None of the 256 is both dark and cool, so the mortar lends a grey wall its blue. */
    if (palette->colours == 256 && cell.light == 0 && wall > 231) {
        return scheme_of(palette->theme)->inks[INK_FRAME].foreground;
    }
    return within(palette, colour_mix(wall, BLACK, palette->theme == THEME_LIGHT ? 25 : 42));
}

static bool is_ground_ink(Ink ink) {
    return ink >= INK_WALL && ink <= INK_SPIKES;
}

static Colour ink_on_paper(const Palette *palette, ScreenCell cell, Colour paper) {
    const Scheme *scheme = scheme_of(palette->theme);
    Colour ink =
        cell.hue ? scheme->hues[cell.hue] : scheme_ink(palette->theme, cell.ink).foreground;
    bool is_remembered = cell.light == 0 && !cell.wash && cell.paper != PAPER_GOAL;
    if (cell.ink == INK_WALL || cell.ink == INK_OLD_WALL) {
        return mortar_of(palette, cell, paper);
    }
    /* Bare floor is the wall's colour, so that it fades with the light as the wall does. */
    if ((cell.ink == INK_FLOOR || cell.ink == INK_OLD) && !cell.hue) {
        ScreenCell wall = {
            .paper = PAPER_WALL, .stone = cell.stone, .light = cell.light, .shine = cell.shine};
        Colour dot = palette->colours == 256 && cell.light == 0 ? scheme->inks[INK_FRAME].foreground
                                                                : paper_of(palette, wall);
        return cell.light ? colour_legible(dot, paper, CONTRAST_TEXTURE) : dot;
    }
    if (is_remembered) {
        ink = within(palette, colour_mix(ink, scheme->inks[INK_FRAME].foreground, 60));
    }
    bool is_ground = is_remembered || is_ground_ink(cell.ink);
    return colour_legible(ink, paper, is_ground ? CONTRAST_GROUND : CONTRAST_THING);
}

static void paint_paper(const Palette *palette, ScreenCell cell, Paint *paint) {
    paint->background = paper_of(palette, cell);
    paint->foreground = ink_on_paper(palette, cell, paint->background);
}

static void paint_chart(const Palette *palette, ScreenCell cell, Paint *paint) {
    const Scheme *scheme = scheme_of(palette->theme);
    Colour upper = scheme_pick(palette, scheme_speck(palette->theme, cell.upper));
    Colour lower = scheme_pick(palette, scheme_speck(palette->theme, cell.lower));
    if (paint->glyph == UPPER_HALF) {
        *paint = (Paint){upper == lower ? ' ' : UPPER_HALF, upper, lower, .bold = false};
    } else if (palette->unicode) {
        /* A landmark looks as it does on the map, and the player as the cursor does. */
        ScreenCell sign = {.ink = cell.hue ? INK_GOAL : INK_CURSOR,
                           .paper = PAPER_GOAL,
                           .wash = cell.hue ? WASH_NONE : WASH_CURSOR,
                           .hue = cell.hue,
                           .light = LIGHT_BRIGHTEST,
                           .shine = SHINE_CANDLE};
        paint_paper(palette, sign, paint);
        paint->bold = true;
    } else {
        paint->background = scheme_pick(palette, scheme_speck(palette->theme, cell.coarse));
        paint->foreground =
            colour_legible(scheme->inks[cell.ink].foreground, paint->background,
                           is_ground_ink(cell.ink) ? CONTRAST_GROUND : CONTRAST_THING);
    }
}

/* A tileset's own colour, in as much light as there is. */
static void paint_picture(const Palette *palette, ScreenCell cell, Paint *paint) {
    bool is_wall = cell.ink == INK_PICTURE_WALL;
    Colour colour = RGB((int32_t)cell.rgb);
    if (cell.paper) {
        colour = colour_mix(colour, BLACK, 12 * (LIGHT_BRIGHTEST - cell.light));
    }
    if (palette->theme == THEME_LIGHT) {
        paint->foreground = colour_mix(colour, BLACK, is_wall ? 65 : 20);
        paint->background = colour_mix(colour, WHITE, is_wall ? 0 : 65);
    } else {
        paint->foreground = colour_mix(colour, WHITE, is_wall ? 30 : 0);
        paint->background = colour_mix(colour, BLACK, is_wall ? 30 : 65);
    }
    paint->background = within(palette, paint->background);
    paint->foreground =
        colour_legible(within(palette, paint->foreground), paint->background, CONTRAST_TEXTURE);
}

void shading_paint(const Palette *palette, ScreenCell cell, Paint *paint) {
    if ((cell.ink == INK_PICTURE || cell.ink == INK_PICTURE_WALL) && !cell.wash) {
        paint_picture(palette, cell, paint);
    } else if (cell.paper == PAPER_CHART) {
        paint_chart(palette, cell, paint);
    } else if (cell.paper) {
        paint_paper(palette, cell, paint);
    } else {
        const Scheme *scheme = scheme_of(palette->theme);
        InkColours ink = scheme_ink(palette->theme, cell.ink);
        paint->background = ink.background ? ink.background : scheme_pick(palette, scheme->page);
        paint->foreground = colour_legible(cell.hue ? scheme->hues[cell.hue] : ink.foreground,
                                           paint->background, CONTRAST_GROUND);
    }
}
