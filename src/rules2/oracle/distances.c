#include "rules2/oracle/distances.h"

#include <stdlib.h>

#include "base/memory.h"

/* Each set of keys needs a table, so only so many can be tried in every order. */
#define ORDERED_KEY_LIMIT 8
#define ORDERED_CELL_LIMIT (INT64_C(1) << 22)
#define KEPT_CELL_LIMIT (INT64_C(1) << 24)

typedef struct {
    const Distances *distances;
    uint32_t keys;
    int32_t *table;
    Point *queue; /* a ring, with room for every cell */
    bool *is_queued;
    int32_t first, count;
} Flood;

static uint32_t all_keys(const Chart *chart) {
    return (uint32_t)((UINT64_C(1) << chart->key_count) - 1);
}

static bool has_few_left(const Chart *chart, uint32_t keys) {
    int32_t left = __builtin_popcount(all_keys(chart) & ~keys);
    return left == 0 ||
           (left <= ORDERED_KEY_LIMIT && (int64_t)chart_size(chart) << left <= ORDERED_CELL_LIMIT);
}

static Foothold foothold_at(const Flood *flood, Point p) {
    const Chart *chart = flood->distances->chart;
    if (!rect_contains(chart->area, p)) {
        return FOOTHOLD_NONE;
    }
    uint8_t foothold = chart->footholds[chart_index(chart, p)];
    if (foothold >= FOOTHOLD_LOCK) {
        return flood->keys >> (foothold - FOOTHOLD_LOCK) & 1 ? FOOTHOLD_FIRM : FOOTHOLD_NONE;
    }
    return flood->distances->habits->teleports && foothold != FOOTHOLD_NONE ? FOOTHOLD_FIRM
                                                                            : foothold;
}

static bool can_pass(const Flood *flood, Point from, Point to) {
    return foothold_at(flood, to) >= FOOTHOLD_CHASM &&
           (flood->distances->habits->cuts_corners ||
            (foothold_at(flood, (Point){to.x, from.y}) >= FOOTHOLD_CHASM &&
             foothold_at(flood, (Point){from.x, to.y}) >= FOOTHOLD_CHASM));
}

static void reach(Flood *flood, Point p, int32_t distance) {
    const Chart *chart = flood->distances->chart;
    int32_t index = chart_index(chart, p);
    if (distance >= flood->table[index]) {
        return;
    }
    flood->table[index] = distance;
    if (!flood->is_queued[index]) {
        flood->is_queued[index] = true;
        flood->queue[(flood->first + flood->count++) % chart_size(chart)] = p;
    }
}

/* A step, or a leap over a chasm. Either can be made both ways. */
static void spread(Flood *flood, Point from, Direction direction) {
    int32_t distance = flood->table[chart_index(flood->distances->chart, from)];
    for (int32_t length = 1; length <= flood->distances->habits->leap; length++) {
        Point to = point_step(from, direction);
        if (!can_pass(flood, from, to)) {
            return;
        }
        if (foothold_at(flood, to) == FOOTHOLD_FIRM) {
            reach(flood, to, distance + length);
            return;
        }
        from = to;
    }
}

static const int32_t *table_for(Distances *distances, int32_t goal, uint32_t keys);

static void seed(Flood *flood, Distances *distances, int32_t goal) {
    const Chart *chart = distances->chart;
    const Landmarks *exits = goal == GOAL_BELL ? &chart->bells : &chart->stairs;
    for (size_t i = 0; goal < 0 && i < exits->count; i++) {
        reach(flood, exits->items[i].at, 0);
    }
    if (goal >= 0) {
        reach(flood,
              (Point){chart->area.x + goal % chart->area.w, chart->area.y + goal / chart->area.w},
              0);
    }
    int32_t errands = __builtin_popcount(all_keys(chart) & ~flood->keys);
    for (const Landmark *key = chart->keys.items;
         key && key < chart->keys.items + chart->keys.count; key++) {
        uint32_t more = flood->keys | UINT32_C(1) << key->key;
        if (more != flood->keys) {
            reach(flood, key->at,
                  has_few_left(chart, flood->keys)
                      ? table_for(distances, goal, more)[chart_index(chart, key->at)]
                      : (errands + ORDERED_KEY_LIMIT) * chart_size(chart));
        }
    }
}

static int32_t *work_out(Distances *distances, int32_t goal, uint32_t keys) {
    int32_t size = chart_size(distances->chart);
    Flood flood = {distances, keys, memory_new((size_t)size, sizeof(int32_t)),
                   memory_new((size_t)size, sizeof(Point)),
                   .is_queued = memory_new((size_t)size, sizeof(bool))};
    for (int32_t i = 0; i < size; i++) {
        flood.table[i] = DISTANCE_NONE;
    }
    seed(&flood, distances, goal);
    while (flood.count > 0) {
        Point p = flood.queue[flood.first];
        flood.first = (flood.first + 1) % size;
        flood.count--;
        flood.is_queued[chart_index(distances->chart, p)] = false;
        for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
            spread(&flood, p, direction);
        }
    }
    free(flood.queue);
    free(flood.is_queued);
    return flood.table;
}

static const int32_t *table_for(Distances *distances, int32_t goal, uint32_t keys) {
    Point name = {goal, (int32_t)keys};
    int32_t slot = point_table_get(&distances->index, name);
    if (slot != POINT_ABSENT) {
        return distances->tables[slot];
    }
    int32_t *table = work_out(distances, goal, keys);
    distances->tables =
        memory_reserve(distances->tables, &distances->capacity, distances->count + 1, sizeof table);
    point_table_set(&distances->index, name, (int32_t)distances->count);
    distances->tables[distances->count++] = table;
    return table;
}

int32_t distances_likely(Distances *distances, int32_t goal, uint32_t keys, Point from) {
    const Chart *chart = distances->chart;
    if ((int64_t)distances->count * chart_size(chart) > KEPT_CELL_LIMIT) {
        distances_free(distances);
    }
    return rect_contains(chart->area, from)
               ? table_for(distances, goal, keys)[chart_index(chart, from)]
               : DISTANCE_NONE;
}

int32_t distances_least(Distances *distances, int32_t goal, uint32_t keys, Point from) {
    const Chart *chart = distances->chart;
    return distances_likely(distances, goal, has_few_left(chart, keys) ? keys : all_keys(chart),
                            from);
}

void distances_free(Distances *distances) {
    for (size_t i = 0; i < distances->count; i++) {
        free(distances->tables[i]);
    }
    free(distances->tables);
    point_table_free(&distances->index);
    *distances = (Distances){.chart = distances->chart, .habits = distances->habits};
}
