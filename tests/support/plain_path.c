#include "support/plain_path.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    double priority, cost;
    Point place;
} Entry;

typedef struct {
    Entry *entries;
    size_t count, capacity;
} Queue;

static void queue_push(Queue *queue, Entry entry) {
    queue->entries =
        memory_reserve(queue->entries, &queue->capacity, queue->count + 1, sizeof entry);
    size_t i = queue->count++;
    for (; i > 0 && entry.priority < queue->entries[(i - 1) / 2].priority; i = (i - 1) / 2) {
        queue->entries[i] = queue->entries[(i - 1) / 2];
    }
    queue->entries[i] = entry;
}

static Entry queue_pop(Queue *queue) {
    Entry *entries = queue->entries;
    Entry first = entries[0];
    Entry last = entries[--queue->count];
    size_t i = 0;
    for (size_t child = 1; child < queue->count; i = child, child = 2 * i + 1) {
        child += entries[child + 1].priority < entries[child].priority;
        if (last.priority <= entries[child].priority) {
            break;
        }
        entries[i] = entries[child];
    }
    entries[i] = last;
    return first;
}

static double octile(Point a, Point b) {
    return point_distance(a, b) + (M_SQRT2 - 1) * int_min(int_abs(a.x - b.x), int_abs(a.y - b.y));
}

static bool is_floor(const Tile *tiles, Size size, Point p) {
    return rect_contains((Rect){0, 0, size.w, size.h}, p) &&
           tiles[p.y * size.w + p.x] == TILE_FLOOR;
}

double plain_path_length(const Tile *tiles, Size size, Point from, Point to, bool guided) {
    double *costs = memory_new((size_t)size.w * (size_t)size.h, sizeof(double));
    for (int32_t i = 0; i < size.w * size.h; i++) {
        costs[i] = INFINITY;
    }
    double length = PLAIN_NO_PATH;
    Queue queue = {0};
    queue_push(&queue, (Entry){0, 0, from});
    while (queue.count > 0 && length < 0) {
        Entry here = queue_pop(&queue);
        if (point_equal(here.place, to)) {
            length = here.cost;
        } else if (here.cost > costs[here.place.y * size.w + here.place.x]) {
            continue;
        }
        for (Direction d = DIR_N; d < DIR_COUNT; d++) {
            Point p = point_step(here.place, d);
            double cost = here.cost + octile(here.place, p);
            if (is_floor(tiles, size, p) && is_floor(tiles, size, (Point){p.x, here.place.y}) &&
                is_floor(tiles, size, (Point){here.place.x, p.y}) &&
                cost < costs[p.y * size.w + p.x] - 1e-9) {
                costs[p.y * size.w + p.x] = cost;
                queue_push(&queue, (Entry){cost + (guided ? octile(p, to) : 0), cost, p});
            }
        }
    }
    free(queue.entries);
    free(costs);
    return length;
}

double plain_path_measure(const Path *path) {
    double length = 0;
    for (size_t i = 1; i < path->count; i++) {
        length += octile(path->cells[i - 1], path->cells[i]);
    }
    return path->count ? length : PLAIN_NO_PATH;
}
