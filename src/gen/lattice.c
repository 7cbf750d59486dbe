#include "gen/lattice.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/progress.h"

/* A node's low bits are its links, a bit a side. Above them is the direction that leads back to
 * the root, so that the depth-first walk needs no stack. */
#define SIDES 4
#define LINK_MASK 0xfU
#define STEPS_PER_REPORT 65536

static uint8_t *node_at(const Lattice *lattice, Point node) {
    return &lattice->nodes[(size_t)node.y * (size_t)lattice->count.w + (size_t)node.x];
}

static uint8_t link_bit(Direction direction) {
    return (uint8_t)(1U << direction / 2);
}

bool lattice_is_linked(const Lattice *lattice, Point node, Direction direction) {
    return *node_at(lattice, node) & link_bit(direction);
}

/* Links the node to a random neighbour, and returns the way there or DIR_COUNT if there is none. */
static Direction add_link(Lattice *lattice, Point node, bool only_unvisited, Rng *rng) {
    Direction choices[SIDES];
    int32_t count = 0;
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
        Point next = point_step(node, side);
        if (rect_contains((Rect){0, 0, lattice->count.w, lattice->count.h}, next) &&
            !(only_unvisited ? *node_at(lattice, next) : lattice_is_linked(lattice, node, side))) {
            choices[count++] = side;
        }
    }
    if (count == 0) {
        return DIR_COUNT;
    }
    Direction side = choices[rng_below(rng, count)];
    *node_at(lattice, node) |= link_bit(side);
    *node_at(lattice, point_step(node, side)) |= link_bit(direction_turn(side, DIR_COUNT / 2));
    return side;
}

static void grow_tree(Lattice *lattice, Rng *rng) {
    const Point root = {lattice->count.w / 2, lattice->count.h / 2};
    Point node = root;
    for (int64_t steps = 0;; steps++) {
        if (steps % STEPS_PER_REPORT == 0) {
            /* Each node is entered once and left once. */
            progress_update("the plan", steps / 2, (int64_t)lattice->count.w * lattice->count.h);
        }
        Direction side = add_link(lattice, node, true, rng);
        if (side != DIR_COUNT) {
            node = point_step(node, side);
            *node_at(lattice, node) |= (uint8_t)(direction_turn(side, DIR_COUNT / 2) << SIDES);
        } else if (point_equal(node, root)) {
            return;
        } else {
            node = point_step(node, (Direction)(*node_at(lattice, node) >> SIDES));
        }
    }
}

Lattice lattice_weave(Rect area, Size pitch, int32_t braid_percent, Rng *rng) {
    Size count = {int_max(1, area.w / pitch.w), int_max(1, area.h / pitch.h)};
    Lattice lattice = {area, count, memory_new((size_t)count.w * (size_t)count.h, 1)};
    grow_tree(&lattice, rng);
    for (Point node = {0, 0}; node.y < count.h; node.y++) {
        for (node.x = 0; node.x < count.w; node.x++) {
            uint32_t links = *node_at(&lattice, node) & LINK_MASK;
            if ((links & (links - 1)) == 0 && rng_percent(rng, braid_percent)) {
                add_link(&lattice, node, false, rng);
            }
        }
    }
    return lattice;
}

Rect lattice_plot(const Lattice *lattice, Point node) {
    Rect area = lattice->area;
    int32_t x = node.x * area.w / lattice->count.w;
    int32_t y = node.y * area.h / lattice->count.h;
    return (Rect){area.x + x, area.y + y, (node.x + 1) * area.w / lattice->count.w - x,
                  (node.y + 1) * area.h / lattice->count.h - y};
}

void lattice_free(Lattice *lattice) {
    free(lattice->nodes);
    *lattice = (Lattice){0};
}
