/* One level of a quest at its most passable: no monsters, and all that could break or burn gone. */
#pragma once

#include "rules2/game.h"

typedef enum {
    FOOTHOLD_NONE,
    FOOTHOLD_GLIMPSE, /* solid for good, but it can be seen through */
    FOOTHOLD_CHASM,
    FOOTHOLD_FIRM,
    FOOTHOLD_LOCK /* plus the number of its key */
} Foothold;

typedef struct {
    Point at;
    int32_t key; /* its number, if it is a key */
} Landmark;

typedef struct {
    Landmark *items;
    size_t count, capacity;
} Landmarks;

/* Its points are the level's. */
typedef struct {
    Rect area;
    bool is_whole; /* else the level is too large, and this is the part round its start */
    bool slides;
    uint8_t *footholds;
    Point start;
    Landmarks stairs, bells, keys, guardians;
    const char *key_names[KEY_LIMIT];
    int32_t key_count;
} Chart;

/* Of a level that the game has just entered. */
Chart chart_new(const Game *game);
void chart_free(Chart *chart);
/* The keys that the hero holds, as bits by the chart's numbers. */
uint32_t chart_keys_held(const Chart *chart, const Game *game);

static inline int32_t chart_size(const Chart *chart) {
    return chart->area.w * chart->area.h;
}

/* The area holds `p`. */
static inline int32_t chart_index(const Chart *chart, Point p) {
    return (p.y - chart->area.y) * chart->area.w + p.x - chart->area.x;
}
