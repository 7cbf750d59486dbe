#include "api/surroundings.h"

#include <string.h>

#include "api/obx.h"

/* A large grid is surveyed in bands, to keep to a small stack. */
#define BAND_CELLS 1024
#define VECTOR_CELLS 16

typedef enum {
    LAYER_GROUND,
    LAYER_ITEM,
    LAYER_LIGHT,
    LAYER_MONSTER,
    LAYER_HP,
    LAYER_DAMAGE,
    LAYER_HEAVY,
    LAYER_COUNT
} Layer;

_Static_assert(2 * OBX_RADIUS_LIMIT + 1 <= BAND_CELLS, "a band holds a row");

void surroundings_name_layers(Names *names) {
    static const char *const layers[LAYER_COUNT] = {
        [LAYER_GROUND] = "ground",   [LAYER_ITEM] = "item", [LAYER_LIGHT] = "light",
        [LAYER_MONSTER] = "monster", [LAYER_HP] = "hp",     [LAYER_DAMAGE] = "damage",
        [LAYER_HEAVY] = "heavy"};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        names_add(names, "%s", layers[layer]);
    }
}

static size_t layer_size(int32_t radius) {
    return (size_t)(2 * radius + 1) * (size_t)(2 * radius + 1);
}

size_t surroundings_size(int32_t radius) {
    return LAYER_COUNT * layer_size(radius);
}

static inline void split(const KnownCell *restrict cells, size_t count, uint8_t *restrict grounds,
                         uint8_t *restrict items, uint8_t *restrict lights) {
    for (size_t i = 0; i < count; i++) {
        grounds[i] = cells[i].ground;
        items[i] = cells[i].item;
        lights[i] = cells[i].light;
    }
}

/* At -O2 gcc makes vector code only of a loop whose length it knows. */
static void spread(const KnownCell *cells, size_t count, uint8_t *grid, size_t size) {
    uint8_t *grounds = grid + LAYER_GROUND * size;
    uint8_t *items = grid + LAYER_ITEM * size;
    uint8_t *lights = grid + LAYER_LIGHT * size;
    size_t i = 0;
    for (; i + VECTOR_CELLS <= count; i += VECTOR_CELLS) {
        split(cells + i, VECTOR_CELLS, grounds + i, items + i, lights + i);
    }
    split(cells + i, count - i, grounds + i, items + i, lights + i);
}

static void fill_cells(Session *session, Rect area, uint8_t *grid, size_t size) {
    KnownCell cells[BAND_CELLS];
    int32_t band_rows = BAND_CELLS / area.w;
    for (int32_t row = 0; row < area.h; row += band_rows) {
        Rect band = {area.x, area.y + row, area.w, int_min(band_rows, area.h - row)};
        session_survey(session, band, cells);
        spread(cells, (size_t)band.w * (size_t)band.h, grid + (size_t)row * (size_t)area.w, size);
    }
}

/* In the first layer; NULL outside the area. */
static uint8_t *find_cell(uint8_t *grid, Rect area, Point p) {
    if (!rect_contains(area, p)) {
        return NULL;
    }
    return grid + (ptrdiff_t)(p.y - area.y) * area.w + (p.x - area.x);
}

static uint8_t to_byte(int32_t value) {
    return (uint8_t)int_clamp(value, 0, UINT8_MAX);
}

void surroundings_fill(Session *session, int32_t radius, uint8_t *grid) {
    const Percept *percept = session_percept(session);
    Rect area = rect_around(percept->at, radius);
    size_t size = layer_size(radius);
    fill_cells(session, area, grid, size);
    memset(grid + LAYER_MONSTER * size, 0, (LAYER_COUNT - LAYER_MONSTER) * size);
    for (int32_t i = 0; i < percept->monster_count; i++) {
        const Sighting *monster = &percept->monsters[i];
        uint8_t *cell = find_cell(grid, area, monster->at);
        if (cell) {
            cell[LAYER_MONSTER * size] = to_byte(monster->species);
            cell[LAYER_HP * size] = to_byte(monster->health);
        }
    }
    for (int32_t i = 0; i < percept->mark_count; i++) {
        const Mark *mark = &percept->marks[i];
        uint8_t *cell = find_cell(grid, area, mark->at);
        if (cell) {
            cell[LAYER_DAMAGE * size] = to_byte(mark->damage);
            cell[LAYER_HEAVY * size] = mark->is_heavy;
        }
    }
}
