/* A frame as a grid of cells: all that the terminal, a script or a film ever sees of the game. */
#pragma once

#include <string.h>

#include "base/geometry.h"
#include "base/text.h"

#define SCREEN_MAX_SIDE 2000
#define GRAINS 4

#define MIDDLE_DOT 0xb7
#define UPPER_HALF 0x2580
#define LOWER_HALF 0x2584
#define FULL_BLOCK 0x2588
#define LIGHT_SHADE 0x2591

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
    INK_THREAT, /* a plain blow reaches here */
    INK_OIL,
    INK_WAX,
    INK_METAL,
    INK_GLOOM,
    INK_COUNT
} Ink;

/* What lies behind a glyph, in a game with light. */
typedef enum {
    PAPER_NONE,
    PAPER_FLOOR,
    PAPER_WALL,
    PAPER_DOOR,
    PAPER_FIXTURE,
    PAPER_LAMP,
    PAPER_WATER,
    PAPER_OIL,
    PAPER_FIRE,
    PAPER_SMOKE,
    PAPER_ABYSS,
    PAPER_GOAL,
    PAPER_CHART, /* two specks, one above the other, under any glyph but UPPER_HALF */
    PAPER_COUNT
} Paper;

/* A colour laid over the paper. */
typedef enum {
    WASH_NONE,
    WASH_HERO,
    WASH_UNLIT_HERO,
    WASH_CREATURE,
    WASH_WIND_UP,
    WASH_THREAT,
    WASH_DANGER,
    WASH_NOISE,
    WASH_AIM,
    WASH_CURSOR,
    WASH_FLASH,
    WASH_GLOW,
    WASH_COUNT
} Wash;

/* A dot of a chart. Where a dot stands for several tiles, the later kind shows. */
typedef enum {
    SPECK_NONE,
    SPECK_ROCK,
    SPECK_NARROW, /* part wall, part floor */
    SPECK_FLOOR,
    SPECK_LIT_NARROW,
    SPECK_LIT,
    SPECK_WATER,
    SPECK_HAZARD,
    SPECK_ITEM,
    SPECK_MONSTER,
    SPECK_COUNT
} Speck;

typedef struct {
    uint32_t glyph; /* printable and one column wide */
    uint32_t rgb;   /* 0 unless the ink is a picture's */
    char ascii;     /* stands in for the glyph in `print screen` and with --ascii */
    uint8_t ink;
    /* The rest are 0 unless it has paper. */
    uint8_t paper, wash;
    uint8_t hue;          /* of the glyph; HUE_PLAIN leaves it to the ink */
    uint8_t stone;        /* the biome's hue */
    uint8_t light, shine; /* as in a KnownCell */
    uint8_t grain;        /* below GRAINS: no two stones are quite alike */
    uint8_t upper, lower; /* a chart's specks */
    uint8_t coarse;       /* the one speck that stands in for them behind `ascii` */
} ScreenCell;

_Static_assert(sizeof(ScreenCell) == 20, "cells have no padding, so they compare as bytes");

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
    return memcmp(&a, &b, sizeof a) == 0;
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
