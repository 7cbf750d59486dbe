#include "ui/emblem.h"

#include "rules/percept.h"
#include "ui/box.h"

#define FLAME ((Point){22, 5})
#define BAND 7 /* in dots squared */

/* Two rows to a line of the screen: iron, bronze, flame and wax. */
/* clang-format off */
static const char dots[2 * EMBLEM_HEIGHT][EMBLEM_WIDTH + 1] = {
    ".........c..................",
    "........c.c.................",
    "........c.c.................",
    ".........c..................",
    "........bbb.................",
    "........b.b.................",
    ".......bbbbb................",
    "......bbbbbbb...............",
    ".....bbbbbbbbb........f.....",
    ".....b.bbbbbbb........f.....",
    ".....b.bbbbbbb.......fff....",
    ".....b.bbbbbbb.......fff....",
    ".....b.bbbbbbb........f.....",
    "....bb.bbbbbbbb.............",
    "....b.bbbbbbbbb......www....",
    "...bbbbbbbbbbbbb.....www....",
    "...bbbbbbbbbbbbb.....www....",
    "..bbbbbbbbbbbbbbb....www....",
    ".bbbbbbbbbbbbbbbbb...www....",
    ".....................www....",
    "........ccc..........www....",
    ".........c...........www....",
    "...................ccccccc..",
    "....................ccccc...",
};
/* clang-format on */

static Hue hue_of(char dot) {
    switch (dot) {
    case 'b':
        return HUE_BRONZE;
    case 'f':
        return HUE_GOLD;
    case 'w':
        return HUE_WAX;
    default:
        return HUE_IRON;
    }
}

void emblem_draw(Screen *screen, Rect area) {
    static const uint32_t blocks[] = {' ', LOWER_HALF, UPPER_HALF, FULL_BLOCK};
    for (Point p = {0, 0}; p.y < EMBLEM_HEIGHT; p.y++) {
        for (p.x = 0; p.x < EMBLEM_WIDTH; p.x++) {
            char upper = dots[2 * (size_t)p.y][p.x];
            char lower = dots[2 * (size_t)p.y + 1][p.x];
            int32_t shape = 2 * (upper != '.') + (lower != '.');
            Point at = {area.x + p.x, area.y + p.y};
            Point apart = {p.x - FLAME.x, 2 * (p.y - FLAME.y)};
            ScreenCell cell = screen_cell(" .':"[shape], blocks[shape], INK_METAL);
            cell.hue = (uint8_t)hue_of((char)(upper == '.' ? lower : upper));
            screen_put(screen, at, cell);
            box_shine(screen, at, LIGHT_BRIGHTEST - (apart.x * apart.x + apart.y * apart.y) / BAND);
        }
    }
}
