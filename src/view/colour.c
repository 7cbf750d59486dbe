#include "view/colour.h"

#include <math.h>

#include "base/geometry.h"

#define FIRST_OF_CUBE 16
#define FIRST_GREY 232
#define BLACK 16
#define WHITE 231

static int32_t cube_value(int32_t step) {
    return step ? 55 + 40 * step : 0;
}

int32_t colour_channel(Colour colour, int32_t index) {
    static const int32_t xterm[FIRST_OF_CUBE] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const int32_t units[] = {36, 6, 1};
    if (colour < FIRST_OF_CUBE || colour_is_rgb(colour)) {
        return (colour_is_rgb(colour) ? colour : xterm[colour]) >> (16 - 8 * index) & 0xff;
    }
    if (colour >= FIRST_GREY) {
        return 8 + 10 * (colour - FIRST_GREY);
    }
    return cube_value((colour - FIRST_OF_CUBE) / units[index] % 6);
}

Colour colour_mix(Colour from, Colour to, int32_t percent) {
    int32_t rgb = 0;
    for (int32_t i = 0; i < 3; i++) {
        int32_t start = colour_channel(from, i);
        rgb = rgb << 8 | (start + (colour_channel(to, i) - start) * percent / 100);
    }
    return RGB(rgb);
}

static int32_t error_of(Colour colour, Colour candidate) {
    int32_t error = 0;
    for (int32_t i = 0; i < 3; i++) {
        int32_t miss = colour_channel(colour, i) - colour_channel(candidate, i);
        error += miss * miss;
    }
    return error;
}

Colour colour_nearest_of_256(Colour colour) {
    int32_t steps = 0;
    int32_t sum = 0;
    for (int32_t i = 0; i < 3; i++) {
        int32_t value = colour_channel(colour, i);
        steps = steps * 6 + (value < 48 ? 0 : int_max(1, (value - 35) / 40));
        sum += value;
    }
    Colour cube = FIRST_OF_CUBE + steps;
    Colour grey = FIRST_GREY + int_clamp((sum / 3 - 3) / 10, 0, 23);
    /* A wrong shade keeps more of a picture than a lost hue. */
    return 3 * error_of(colour, grey) < error_of(colour, cube) ? grey : cube;
}

static double luminance(Colour colour) {
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int32_t i = 0; i < 3; i++) {
        double value = colour_channel(colour, i) / 255.0;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

int32_t colour_contrast(Colour a, Colour b) {
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return (int32_t)(10 * (ratio < 1 ? 1 / ratio : ratio));
}

Colour colour_legible(Colour ink, Colour paper, int32_t contrast) {
    if (colour_contrast(ink, paper) >= contrast) {
        return ink;
    }
    Colour extreme = colour_contrast(WHITE, paper) >= colour_contrast(BLACK, paper) ? WHITE : BLACK;
    for (int32_t percent = 10; percent < 100; percent += 10) {
        Colour moved = colour_nearest_of_256(colour_mix(ink, extreme, percent));
        if (colour_contrast(moved, paper) >= contrast) {
            return moved;
        }
    }
    return extreme;
}
