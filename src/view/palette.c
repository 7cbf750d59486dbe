#include "view/palette.h"

#define NONE COLOUR_DEFAULT
#define SHADED_BLOCK 0x2592

enum {
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
    GREY
};
enum {
    BOLD = 1,
    DIM = 2,
    REVERSE = 4,
    UNDERLINE = 8
};

typedef struct {
    int16_t dark[2], light[2]; /* foreground and background, of 256 */
    int16_t basic;             /* of 8 */
    uint8_t style, mono_style;
} Recipe;

/* Wall and floor differ in one colour only, since every change between them costs bytes. */
static const Recipe recipes[INK_COUNT] = {
    [INK_TEXT] = {{NONE, NONE}, {NONE, NONE}, NONE, 0, 0},
    [INK_FAINT] = {{245, NONE}, {243, NONE}, NONE, DIM, DIM},
    [INK_TITLE] = {{223, NONE}, {94, NONE}, NONE, BOLD, BOLD},
    [INK_KEY] = {{117, NONE}, {25, NONE}, CYAN, BOLD, BOLD},
    [INK_FRAME] = {{240, NONE}, {248, NONE}, NONE, DIM, DIM},
    [INK_GOOD] = {{114, NONE}, {28, NONE}, GREEN, 0, 0},
    [INK_WARNING] = {{215, NONE}, {130, NONE}, YELLOW, 0, BOLD},
    [INK_BAD] = {{203, NONE}, {160, NONE}, RED, BOLD, BOLD},
    [INK_PLAYER] = {{231, NONE}, {16, NONE}, NONE, BOLD, BOLD},
    [INK_WALL] = {{NONE, 101}, {NONE, 180}, YELLOW, 0, 0},
    [INK_FLOOR] = {{NONE, NONE}, {NONE, NONE}, NONE, 0, 0},
    [INK_OLD_WALL] = {{103, 236}, {246, 253}, BLUE, 0, DIM},
    [INK_OLD] = {{103, NONE}, {249, NONE}, BLUE, 0, DIM},
    [INK_DOOR] = {{222, 94}, {230, 130}, YELLOW, BOLD, BOLD},
    [INK_GRASS] = {{107, NONE}, {64, NONE}, GREEN, 0, 0},
    [INK_WATER] = {{75, 17}, {26, 153}, CYAN, 0, 0},
    [INK_CHASM] = {{177, 53}, {183, 53}, MAGENTA, 0, 0},
    [INK_FIRE] = {{226, 166}, {226, 166}, RED, BOLD, BOLD},
    [INK_SPIKES] = {{210, NONE}, {125, NONE}, MAGENTA, BOLD, BOLD},
    [INK_GOAL] = {{16, 220}, {16, 220}, YELLOW, BOLD | REVERSE, BOLD},
    [INK_ITEM] = {{87, NONE}, {31, NONE}, CYAN, BOLD, BOLD},
    [INK_ASLEEP] = {{147, NONE}, {61, NONE}, MAGENTA, BOLD, 0},
    [INK_WANDERING] = {{221, NONE}, {136, NONE}, YELLOW, BOLD, BOLD},
    [INK_HUNTING] = {{203, NONE}, {160, NONE}, RED, BOLD, BOLD | UNDERLINE},
    [INK_REELING] = {{120, NONE}, {28, NONE}, GREEN, BOLD, BOLD},
    [INK_DANGER] = {{224, 124}, {231, 160}, RED, BOLD | REVERSE, REVERSE},
    [INK_AIM] = {{16, 116}, {16, 116}, CYAN, REVERSE, REVERSE},
    [INK_CURSOR] = {{16, 231}, {231, 16}, NONE, REVERSE, REVERSE | BOLD},
    [INK_PICTURE] = {{NONE, NONE}, {NONE, NONE}, NONE, 0, 0},
    [INK_PICTURE_WALL] = {{NONE, NONE}, {NONE, NONE}, NONE, BOLD, 0},
    [INK_THREAT] = {{217, 52}, {124, 224}, RED, 0, UNDERLINE},
    [INK_OIL] = {{139, NONE}, {96, NONE}, MAGENTA, 0, 0},
    [INK_WAX] = {{223, NONE}, {130, NONE}, YELLOW, 0, 0},
    [INK_METAL] = {{214, NONE}, {136, NONE}, YELLOW, BOLD, BOLD},
};

const char *theme_name(Theme theme) {
    static const char *const names[THEME_COUNT] = {"dark", "light", "colour-blind", "mono"};
    return names[theme];
}

/* Blue against orange, in place of green against red. */
static int16_t without_red_and_green(Ink ink, int16_t colour, int32_t colours) {
    bool is_green = ink == INK_GOOD || ink == INK_REELING || ink == INK_GRASS;
    bool is_red = ink == INK_BAD || ink == INK_HUNTING;
    if (colours < 256) {
        return (int16_t)(is_green ? CYAN : colour);
    }
    return (int16_t)(ink == INK_GRASS                             ? 73
                     : is_green                                   ? 39
                     : is_red                                     ? 208
                     : ink == INK_WARNING || ink == INK_WANDERING ? 229
                                                                  : colour);
}

static int32_t channel(uint32_t rgb, int32_t index) {
    return (int32_t)(rgb >> (16 - 8 * index) & 0xff);
}

/* Of the colour at `percent` of its brightness; past 100, towards white. */
static int16_t nearest_of_256(uint32_t rgb, int32_t percent) {
    int32_t values[3];
    int32_t cube = 0;
    int32_t cube_error = 0;
    int32_t grey_error = 0;
    for (int32_t i = 0; i < 3; i++) {
        int32_t value = channel(rgb, i);
        value = values[i] =
            percent <= 100 ? value * percent / 100 : value + (255 - value) * (percent - 100) / 100;
        int32_t step = value < 48 ? 0 : int_max(1, (value - 35) / 40);
        int32_t error = value - (step ? 55 + 40 * step : 0);
        cube = cube * 6 + step;
        cube_error += error * error;
    }
    int32_t grey = int_clamp(((values[0] + values[1] + values[2]) / 3 - 3) / 10, 0, 23);
    for (int32_t i = 0; i < 3; i++) {
        grey_error += (values[i] - 8 - 10 * grey) * (values[i] - 8 - 10 * grey);
    }
    /* A wrong shade keeps more of a picture than a lost hue. */
    return (int16_t)(3 * grey_error < cube_error ? 232 + grey : 16 + cube);
}

static int16_t nearest_of_8(uint32_t rgb) {
    int32_t brightest = int_max(channel(rgb, 0), int_max(channel(rgb, 1), channel(rgb, 2)));
    int32_t colour = 0;
    for (int32_t i = 0; i < 3; i++) {
        colour |= (4 * channel(rgb, i) >= 3 * brightest) << i;
    }
    return (int16_t)(colour == WHITE ? NONE : colour);
}

static void paint_picture(const Palette *palette, ScreenCell cell, Paint *paint) {
    bool is_wall = cell.ink == INK_PICTURE_WALL;
    if (palette->colours < 256) {
        paint->foreground = nearest_of_8(cell.rgb);
    } else if (palette->theme == THEME_LIGHT) {
        paint->foreground = nearest_of_256(cell.rgb, is_wall ? 35 : 80);
        paint->background = nearest_of_256(cell.rgb, is_wall ? 100 : 165);
    } else {
        paint->foreground = nearest_of_256(cell.rgb, is_wall ? 130 : 100);
        paint->background = nearest_of_256(cell.rgb, is_wall ? 70 : 35);
    }
}

static uint8_t choose_colours(const Palette *palette, ScreenCell cell, Paint *paint) {
    const Recipe *recipe = &recipes[cell.ink];
    bool is_light = palette->theme == THEME_LIGHT;
    uint8_t style = recipe->style;
    if (cell.ink == INK_PICTURE || cell.ink == INK_PICTURE_WALL) {
        paint_picture(palette, cell, paint);
    } else if (palette->colours == 256) {
        paint->foreground = (is_light ? recipe->light : recipe->dark)[0];
        paint->background = (is_light ? recipe->light : recipe->dark)[1];
        style &= BOLD;
    } else if (palette->colours == 16 && (recipe->basic == BLUE || style == DIM)) {
        paint->foreground = GREY;
        style = 0;
    } else {
        paint->foreground = recipe->basic;
        /* Bold yellow and cyan turn bright, and vanish on white. */
        style &= (uint8_t)(is_light && recipe->basic != NONE ? ~BOLD : ~0);
    }
    if (palette->theme == THEME_COLOUR_BLIND) {
        paint->foreground = without_red_and_green(cell.ink, paint->foreground, palette->colours);
    }
    return style;
}

Paint palette_paint(const Palette *palette, ScreenCell cell) {
    Paint paint = {.glyph = palette->unicode ? cell.glyph : (uint32_t)cell.ascii,
                   .foreground = NONE,
                   .background = NONE};
    bool has_colour = palette->colours > 0 && palette->theme != THEME_MONO;
    uint8_t style =
        has_colour ? choose_colours(palette, cell, &paint) : recipes[cell.ink].mono_style;
    bool is_wall = cell.ink == INK_WALL || cell.ink == INK_OLD_WALL;
    if (is_wall && palette->unicode && paint.background == NONE) {
        paint.glyph = SHADED_BLOCK - (cell.ink == INK_OLD_WALL);
    }
    paint.bold = style & BOLD;
    paint.dim = style & DIM;
    paint.reverse = style & REVERSE;
    paint.underline = style & UNDERLINE;
    return paint;
}
