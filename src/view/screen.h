/* A frame as a grid of cells: all that the terminal, a script or a film ever sees of the game. */
#pragma once

#include "base/geometry.h"
#include "base/text.h"

#define SCREEN_MAX_SIDE 2000

/* What a cell is for. The palette turns that into colours. */
typedef enum {
    INK_TEXT,
    INK_FAINT,
    INK_TITLE,
    INK_KEY,
    INK_FRAME,
    INK_GOOD,
    INK_WARNING,
    INK_BAD,
    INK_PLAYER,
    INK_WALL,
    INK_FLOOR,
    INK_OLD_WALL, /* remembered, not in sight */
    INK_OLD,
    INK_DOOR,
    INK_GRASS,
    INK_WATER,
    INK_CHASM,
    INK_FIRE,
    INK_SPIKES,
    INK_GOAL,
    INK_ITEM,
    INK_ASLEEP,
    INK_WANDERING,
    INK_HUNTING,
    INK_REELING,
    INK_DANGER, /* an attack lands here next turn */
    INK_AIM,
    INK_CURSOR,
    INK_PICTURE, /* the colour in `rgb`, from a tileset */
    INK_PICTURE_WALL,
    /* Markup has no letter for these. */
    INK_THREAT, /* a plain blow reaches here */
    INK_OIL,
    INK_WAX,
    INK_METAL,
    INK_COUNT
} Ink;

typedef struct {
    uint32_t glyph; /* printable and one column wide */
    uint32_t rgb;   /* 0 unless the ink is a picture's */
    char ascii;     /* stands in for the glyph in `print screen` and with --ascii */
    uint8_t ink;
} ScreenCell;

/* Starts as {0}. */
typedef struct {
    Size size;
    ScreenCell *cells; /* row by row */
    /* Where the first camera is drawn, and its origin. Between two frames with the same rectangle,
     * the change of origin says how its cells have most likely moved. */
    Rect scroll_area;
    Point scroll_origin;
    /* Where the terminal's cursor rests, for screen readers and magnifiers: on the player, the
     * aimed cell or the chosen row. Whatever is drawn last sets it. */
    Point cursor;
} Screen;

static inline ScreenCell screen_cell(char ascii, uint32_t glyph, Ink ink) {
    return (ScreenCell){.glyph = glyph, .ascii = ascii, .ink = (uint8_t)ink};
}

static inline bool screen_cell_equal(ScreenCell a, ScreenCell b) {
    return a.glyph == b.glyph && a.rgb == b.rgb && a.ascii == b.ascii && a.ink == b.ink;
}

static inline ScreenCell *screen_at(const Screen *screen, Point p) {
    return &screen->cells[p.y * screen->size.w + p.x];
}

/* Any character; one that is not a column wide shows as a question mark. */
ScreenCell screen_letter(uint32_t character, Ink ink);
/* Gives the screen this size, all blank. */
void screen_reset(Screen *screen, Size size);
void screen_free(Screen *screen);
/* Drawing is clipped to the screen. */
void screen_put(Screen *screen, Point p, ScreenCell cell);
void screen_fill(Screen *screen, Rect area, ScreenCell cell);
/* Appends the ASCII glyphs, a line a row. */
void screen_to_text(const Screen *screen, Text *text);
