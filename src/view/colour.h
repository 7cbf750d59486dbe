/* Colours as a terminal takes them, and sums on them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* One of xterm's 256 numbers, COLOUR_DEFAULT, or RGB(...). */
typedef int32_t Colour;

#define COLOUR_DEFAULT (-1)
#define RGB(hex) (1 << 24 | (hex))

static inline bool colour_is_rgb(Colour colour) {
    return colour >= RGB(0);
}

/* The functions below take any colour but the default. Channel 0 is red, 2 blue. */
int32_t colour_channel(Colour colour, int32_t index);
/* That many hundredths of the way from one to the other. */
Colour colour_mix(Colour from, Colour to, int32_t percent);
/* Never one of the first 16, which every terminal has its own idea of. */
Colour colour_nearest_of_256(Colour colour);
/* The contrast ratio of WCAG, in tenths: from 10 to 210. */
int32_t colour_contrast(Colour a, Colour b);
/* The ink, made as much lighter or darker as it takes to have that contrast with the paper. If it
 * has to change, it becomes one of the 256. */
Colour colour_legible(Colour ink, Colour paper, int32_t contrast);
