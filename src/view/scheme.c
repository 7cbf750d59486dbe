#include "view/scheme.h"

/* clang-format off */
static const Scheme dark = {
    .page = {RGB(0x09090f), 232},
    .inks = {
        [INK_TEXT] = {253}, [INK_FAINT] = {245}, [INK_TITLE] = {223}, [INK_KEY] = {117},
        [INK_FRAME] = {60}, [INK_GOOD] = {114}, [INK_WARNING] = {215}, [INK_BAD] = {203},
        [INK_PLAYER] = {231}, [INK_WALL] = {230, 101}, [INK_FLOOR] = {253},
        [INK_OLD_WALL] = {103, 236}, [INK_OLD] = {103}, [INK_DOOR] = {222, 94},
        [INK_GRASS] = {107}, [INK_WATER] = {75, 17}, [INK_CHASM] = {177, 53},
        [INK_FIRE] = {227, 166}, [INK_SPIKES] = {210}, [INK_GOAL] = {16, 220}, [INK_ITEM] = {87},
        [INK_ASLEEP] = {147}, [INK_WANDERING] = {221}, [INK_HUNTING] = {203},
        [INK_REELING] = {120}, [INK_DANGER] = {224, 124}, [INK_AIM] = {16, 116},
        [INK_CURSOR] = {16, 231}, [INK_THREAT] = {217, 52}, [INK_OIL] = {139}, [INK_WAX] = {222},
        [INK_METAL] = {214}, [INK_GLOOM] = {141}},
    .hues = {
        [HUE_STONE] = 251, [HUE_WOOD] = 180, [HUE_PLANT] = 149, [HUE_WATER] = 81, [HUE_OIL] = 176,
        [HUE_FIRE] = 214, [HUE_WAX] = 229, [HUE_BONE] = 230, [HUE_IRON] = 153, [HUE_BRONZE] = 215,
        [HUE_GOLD] = 220, [HUE_FLESH] = 210, [HUE_SHADOW] = 183, [HUE_ABYSS] = 61},
    .masonry = {
        [HUE_STONE] = {{RGB(0x2e3350), RGB(0xd6a868), {236, 95, 137, 180, 223}},
                       {RGB(0x0e0f17), RGB(0x684820), {232, 234, 235, 236, 94}}},
        [HUE_WATER] = {{RGB(0x203c50), RGB(0xbcc08e), {236, 65, 108, 144, 187}},
                       {RGB(0x0a1118), RGB(0x664c22), {232, 234, 235, 236, 94}}},
        [HUE_WAX] = {{RGB(0x372e52), RGB(0xeeb062), {236, 95, 137, 179, 222}},
                     {RGB(0x100e18), RGB(0x70481a), {232, 234, 235, 236, 94}}},
        [HUE_BONE] = {{RGB(0x34334e), RGB(0xe6d8b8), {236, 102, 144, 187, 230}},
                      {RGB(0x101019), RGB(0x665034), {232, 234, 235, 236, 94}}},
        [HUE_BRONZE] = {{RGB(0x323044), RGB(0xd0825a), {236, 95, 131, 173, 216}},
                        {RGB(0x111016), RGB(0x624626), {232, 234, 235, 236, 94}}},
        [HUE_GOLD] = {{RGB(0x2c3068), RGB(0xf0cc78), {60, 96, 138, 180, 222}},
                      {RGB(0x0e0f24), RGB(0x74523c), {232, 234, 235, 236, 94}}}},
    .firelit = {{0, RGB(0xff8a3c), {0, 130, 166, 208, 208}},
                {0, RGB(0x9a440c), {0, 236, 94, 130, 130}}},
    .papers = {
        [PAPER_DOOR] = {RGB(0x2c2430), RGB(0x9c5a1c), {235, 94, 94, 130, 130}},
        [PAPER_FIXTURE] = {RGB(0x1a1c2a), RGB(0x3c3a40), {234, 238, 238, 239, 239}},
        [PAPER_LAMP] = {RGB(0x4a3014), RGB(0xb86c0c), {94, 130, 130, 130, 130}},
        [PAPER_WATER] = {RGB(0x0b1830), RGB(0x1a5676), {17, 17, 18, 24, 24}},
        [PAPER_OIL] = {RGB(0x160f22), RGB(0x41244e), {232, 234, 53, 53, 53}},
        [PAPER_FIRE] = {RGB(0x3c1c10), RGB(0xc8480a), {235, 166, 166, 166, 166}},
        [PAPER_SMOKE] = {RGB(0x20222c), RGB(0x6c6670), {235, 239, 240, 241, 242}},
        [PAPER_ABYSS] = {RGB(0x030208), RGB(0x05020f), {16, 16, 16, 16, 16}},
        [PAPER_GOAL] = {RGB(0x124a50), RGB(0x16666a), {23, 23, 23, 23, 23}}},
    .gleam = RGB(0x7488d0),
    .washes = {
        [WASH_HERO] = {RGB(0xa87020), 70, 130}, [WASH_UNLIT_HERO] = {RGB(0x4858b0), 75, 61},
        [WASH_CREATURE] = {RGB(0x060408), 88, 16}, [WASH_WIND_UP] = {RGB(0xffd8c0), 96, 224},
        [WASH_THREAT] = {RGB(0x781024), 60, 52},
        [WASH_DANGER] = {RGB(0xd41a28), 88, 160}, [WASH_NOISE] = {RGB(0x3c8ce0), 15, 17},
        [WASH_AIM] = {RGB(0x6ad8dc), 85, 116}, [WASH_CURSOR] = {RGB(0xffffff), 95, 231},
        [WASH_FLASH] = {RGB(0xffe08c), 85, 222}, [WASH_GLOW] = {RGB(0xffb030), 48, 172}},
    .specks = {
        [SPECK_NONE] = {RGB(0x09090f), 232}, [SPECK_ROCK] = {RGB(0x171928), 234},
        [SPECK_NARROW] = {RGB(0x2c3150), 237}, [SPECK_FLOOR] = {RGB(0x474e78), 60},
        [SPECK_LIT_NARROW] = {RGB(0x7c5e3c), 95}, [SPECK_LIT] = {RGB(0xb88e54), 137},
        [SPECK_WATER] = {RGB(0x1e6a9a), 25}, [SPECK_HAZARD] = {RGB(0xa040a8), 127},
        [SPECK_ITEM] = {RGB(0x7ce8e0), 87}, [SPECK_MONSTER] = {RGB(0xff4a4a), 203}}};

/* Ink on parchment: what is lit is rich, and what is remembered has faded. */
static const Scheme light = {
    .page = {RGB(0xf7f3e8), 231},
    .inks = {
        [INK_TEXT] = {235}, [INK_FAINT] = {242}, [INK_TITLE] = {94}, [INK_KEY] = {25},
        [INK_FRAME] = {103}, [INK_GOOD] = {28}, [INK_WARNING] = {130}, [INK_BAD] = {160},
        [INK_PLAYER] = {16}, [INK_WALL] = {235, 180}, [INK_FLOOR] = {235},
        [INK_OLD_WALL] = {242, 253}, [INK_OLD] = {245}, [INK_DOOR] = {230, 130},
        [INK_GRASS] = {64}, [INK_WATER] = {26, 153}, [INK_CHASM] = {183, 53},
        [INK_FIRE] = {227, 166}, [INK_SPIKES] = {125}, [INK_GOAL] = {16, 220}, [INK_ITEM] = {31},
        [INK_ASLEEP] = {61}, [INK_WANDERING] = {130}, [INK_HUNTING] = {160}, [INK_REELING] = {28},
        [INK_DANGER] = {231, 160}, [INK_AIM] = {16, 116}, [INK_CURSOR] = {231, 16},
        [INK_THREAT] = {124, 224}, [INK_OIL] = {96}, [INK_WAX] = {172}, [INK_METAL] = {136},
        [INK_GLOOM] = {55}},
    .hues = {
        [HUE_STONE] = 239, [HUE_WOOD] = 94, [HUE_PLANT] = 28, [HUE_WATER] = 25, [HUE_OIL] = 90,
        [HUE_FIRE] = 166, [HUE_WAX] = 130, [HUE_BONE] = 95, [HUE_IRON] = 24, [HUE_BRONZE] = 130,
        [HUE_GOLD] = 136, [HUE_FLESH] = 161, [HUE_SHADOW] = 55, [HUE_ABYSS] = 104},
    .masonry = {
        [HUE_STONE] = {{RGB(0xb4b8c8), RGB(0x8a6034), {250, 138, 137, 137, 94}},
                       {RGB(0xe8e8ec), RGB(0xffdf8e), {255, 230, 230, 229, 222}}},
        [HUE_WATER] = {{RGB(0xa8bec8), RGB(0x546c48), {152, 109, 108, 65, 65}},
                       {RGB(0xe2eaec), RGB(0xf8e496), {255, 230, 230, 229, 222}}},
        [HUE_WAX] = {{RGB(0xbcb4c8), RGB(0xa86420), {250, 180, 173, 172, 130}},
                     {RGB(0xebe7ee), RGB(0xffda86), {255, 230, 230, 229, 222}}},
        [HUE_BONE] = {{RGB(0xb8b6c8), RGB(0x746856), {250, 145, 144, 101, 101}},
                      {RGB(0xe8e7ee), RGB(0xf8e6b0), {255, 230, 230, 229, 222}}},
        [HUE_BRONZE] = {{RGB(0xb6b2bc), RGB(0x8c482c), {250, 138, 131, 131, 95}},
                        {RGB(0xe9e7ea), RGB(0xfadc9c), {255, 230, 230, 229, 222}}},
        [HUE_GOLD] = {{RGB(0xb0b2dc), RGB(0x9a7424), {146, 139, 137, 136, 136}},
                      {RGB(0xe6e6f6), RGB(0xffe2ac), {255, 230, 230, 229, 222}}}},
    .firelit = {{0, RGB(0xc04c10), {0, 173, 166, 166, 166}},
                {0, RGB(0xffb060), {0, 223, 223, 215, 215}}},
    .papers = {
        [PAPER_DOOR] = {RGB(0xd0c2b8), RGB(0xd8903c), {181, 179, 179, 179, 179}},
        [PAPER_FIXTURE] = {RGB(0xd8d8e0), RGB(0xd4ccbc), {253, 252, 252, 252, 252}},
        [PAPER_LAMP] = {RGB(0xf4dca8), RGB(0xb86c0c), {223, 130, 130, 130, 130}},
        [PAPER_WATER] = {RGB(0xcfe0f0), RGB(0x8cc8e8), {189, 153, 153, 117, 117}},
        [PAPER_OIL] = {RGB(0xe0d6e8), RGB(0xcca8d8), {254, 183, 183, 183, 183}},
        [PAPER_FIRE] = {RGB(0xecd0c0), RGB(0xc8480a), {223, 166, 166, 166, 166}},
        [PAPER_SMOKE] = {RGB(0xd8d8dc), RGB(0xb0acb4), {253, 250, 250, 249, 249}},
        [PAPER_ABYSS] = {RGB(0x585470), RGB(0x181228), {60, 234, 234, 234, 234}},
        [PAPER_GOAL] = {RGB(0xc0e4dc), RGB(0x8ce0d0), {158, 122, 122, 122, 122}}},
    .gleam = RGB(0x7080c0),
    .washes = {
        [WASH_HERO] = {RGB(0xffc030), 75, 220}, [WASH_UNLIT_HERO] = {RGB(0x98a8f0), 75, 147},
        [WASH_CREATURE] = {RGB(0xffffff), 85, 231}, [WASH_WIND_UP] = {RGB(0x300810), 96, 52},
        [WASH_THREAT] = {RGB(0xff8c98), 58, 217},
        [WASH_DANGER] = {RGB(0xd41a28), 92, 160}, [WASH_NOISE] = {RGB(0x5aa0f0), 20, 195},
        [WASH_AIM] = {RGB(0x50ccd4), 85, 80}, [WASH_CURSOR] = {RGB(0x000000), 90, 16},
        [WASH_FLASH] = {RGB(0xff7800), 85, 208}, [WASH_GLOW] = {RGB(0xffb030), 55, 214}},
    .specks = {
        [SPECK_NONE] = {RGB(0xf7f3e8), 231}, [SPECK_ROCK] = {RGB(0xece8e0), 255},
        [SPECK_NARROW] = {RGB(0xc8cad8), 252}, [SPECK_FLOOR] = {RGB(0x9ea4c0), 146},
        [SPECK_LIT_NARROW] = {RGB(0xecd098), 223}, [SPECK_LIT] = {RGB(0xe4ac48), 179},
        [SPECK_WATER] = {RGB(0x58a4dc), 74}, [SPECK_HAZARD] = {RGB(0x8c3098), 90},
        [SPECK_ITEM] = {RGB(0x088484), 30}, [SPECK_MONSTER] = {RGB(0xe01020), 160}}};
/* clang-format on */

const Scheme *scheme_of(Theme theme) {
    return theme == THEME_LIGHT ? &light : &dark;
}

/* Without red and green, harm would be the brown of a lit floor. So it is violet on the map, and
 * in words it is orange against blue. */
InkColours scheme_ink(Theme theme, Ink ink) {
    static const InkColours colour_blind[INK_COUNT] = {
        [INK_GOOD] = {39},       [INK_REELING] = {39},     [INK_GRASS] = {73},
        [INK_BAD] = {208},       [INK_HUNTING] = {208},    [INK_WARNING] = {229},
        [INK_WANDERING] = {229}, [INK_DANGER] = {231, 93}, [INK_THREAT] = {189, 54}};
    bool differs = theme == THEME_COLOUR_BLIND && colour_blind[ink].foreground;
    return differs ? colour_blind[ink] : scheme_of(theme)->inks[ink];
}

Stain scheme_wash(Theme theme, Wash wash) {
    static const Stain colour_blind[WASH_COUNT] = {
        [WASH_THREAT] = {RGB(0x5424b4), 62, 54}, [WASH_DANGER] = {RGB(0x9030ff), 92, 93}};
    bool differs = theme == THEME_COLOUR_BLIND && colour_blind[wash].percent;
    return differs ? colour_blind[wash] : scheme_of(theme)->washes[wash];
}

Tint scheme_speck(Theme theme, Speck speck) {
    static const Tint colour_blind[SPECK_COUNT] = {
        [SPECK_HAZARD] = {RGB(0xb070ff), 135}, [SPECK_MONSTER] = {RGB(0xfff030), 226}};
    bool differs = theme == THEME_COLOUR_BLIND && colour_blind[speck].fine;
    return differs ? colour_blind[speck] : scheme_of(theme)->specks[speck];
}
