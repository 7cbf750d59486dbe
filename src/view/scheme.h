/* The colours of a theme, for terminals with 256 or more. */
#pragma once

#include "rules/percept.h"
#include "view/palette.h"

/* A colour for 24 bits, and the one of 256 that was chosen to stand for it. */
typedef struct {
    Colour fine, indexed;
} Tint;

/* A surface from remembered to brightly lit. With 24 bits the steps between are mixed. */
typedef struct {
    Colour remembered, lit;
    uint8_t steps[LIGHT_BRIGHTEST + 1];
} Ramp;

typedef struct {
    Ramp wall, floor;
} Masonry;

typedef struct {
    Colour fine;
    int32_t percent; /* how much of the paper it hides; with 256 colours, all */
    Colour indexed;
} Stain;

typedef struct {
    Colour foreground;
    Colour background; /* 0: the page */
} InkColours;

typedef struct {
    Tint page;
    InkColours inks[INK_COUNT];
    Colour hues[HUE_COUNT];
    Masonry masonry[HUE_COUNT]; /* by the biome's hue; one that is left out has HUE_STONE's */
    Masonry firelit;
    Ramp papers[PAPER_COUNT];
    Colour gleam; /* of what is seen with no light on it */
    Stain washes[WASH_COUNT];
    Tint specks[SPECK_COUNT];
} Scheme;

const Scheme *scheme_of(Theme theme);
/* These three differ from the scheme's own tables in the colour-blind theme. */
InkColours scheme_ink(Theme theme, Ink ink);
Stain scheme_wash(Theme theme, Wash wash);
Tint scheme_speck(Theme theme, Speck speck);

static inline Colour scheme_pick(const Palette *palette, Tint tint) {
    return palette->colours == TRUE_COLOURS ? tint.fine : tint.indexed;
}
