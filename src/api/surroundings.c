#include "api/surroundings.h"

#include <string.h>

#include "api/obx.h"

typedef enum {
    LAYER_GROUND,
    LAYER_ITEM,
    LAYER_VISIBLE,
    LAYER_MONSTER,
    LAYER_HP,
    LAYER_DAMAGE,
    LAYER_HEAVY,
    LAYER_COUNT
} Layer;

void surroundings_name_layers(Names *names) {
    static const char *const layers[LAYER_COUNT] = {
        [LAYER_GROUND] = "ground",   [LAYER_ITEM] = "item", [LAYER_VISIBLE] = "visible",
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

static void fill_cells(Session *session, Rect area, CellArrays arrays) {
    if (session->rules->survey_plainly) {
        session->rules->survey_plainly(session->game, area, arrays);
        return;
    }
    KnownCell row[2 * OBX_RADIUS_LIMIT + 1];
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        session_survey(session, (Rect){area.x, y, area.w, 1}, row);
        for (int32_t x = 0; x < area.w; x++) {
            *arrays.grounds++ = row[x].ground;
            *arrays.items++ = row[x].item;
            *arrays.in_sight++ = row[x].light > 0;
        }
    }
}

int32_t surroundings_ground(Session *session, Point p) {
    uint8_t ground = 0;
    uint8_t item = 0;
    uint8_t in_sight = 0;
    fill_cells(session, (Rect){p.x, p.y, 1, 1}, (CellArrays){&ground, &item, &in_sight});
    return ground;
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

void surroundings_fill(Session *session, const Percept *percept, int32_t radius, uint8_t *grid) {
    Rect area = rect_around(percept->at, radius);
    size_t size = layer_size(radius);
    memset(grid, 0, LAYER_COUNT * size);
    fill_cells(session, area,
               (CellArrays){grid + LAYER_GROUND * size, grid + LAYER_ITEM * size,
                            grid + LAYER_VISIBLE * size});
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
