#include "bots/field.h"

#include <string.h>

#include "rules2/strike.h"

#define MARGIN 6
#define BUCKETS 16

typedef struct {
    int32_t counts[BUCKETS];
    Point cells[BUCKETS][MIND_CELLS];
} Queue;

static int32_t toll_of(int32_t ground) {
    const GroundRule *rule = &ground_rules[ground];
    if (rule->harm > 0) {
        return rule->rhythm == RHYTHM_ALWAYS ? 12 : 3;
    }
    if (rule->traits & IS_WET) {
        return ground_is_current(ground) ? 9 : 4;
    }
    return ground == GROUND_BONES ? 2 : 1;
}

static void add(Field *field, Queue *queue, Point p, int32_t cost) {
    if (cost < field_cost(field, p)) {
        field->costs[p.y][p.x] = (uint8_t)cost;
        queue->cells[cost % BUCKETS][queue->counts[cost % BUCKETS]++] = p;
    }
}

static void spread(Field *field, Queue *queue, const Mind *mind, Point from) {
    const Floor *floor = &mind->game.floor;
    int32_t cost = field_cost(field, from) + toll_of(floor_ground(floor, from));
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
        Point p = point_step(from, direction);
        if (plane_has(&mind->known, p) && cost < field_cost(field, p) &&
            floor_can_step(floor, from, direction) && floor_ground(floor, p) != GROUND_CHASM) {
            add(field, queue, p, cost);
        }
    }
}

bool field_fill(Field *field, const Mind *mind, const Plane *targets) {
    static _Thread_local Queue queue;
    Point hero = mind->game.hero.at;
    memset(queue.counts, 0, sizeof queue.counts);
    memset(field, FIELD_FAR, sizeof *field);
    for (int32_t y = 0; y < MIND_AREA.h; y++) {
        for (uint64_t row = targets->rows[y]; row;) {
            add(field, &queue, (Point){row_take(&row), y}, 0);
        }
    }
    for (int32_t cost = 0; cost < int_min(field_cost(field, hero) + MARGIN, FIELD_FAR); cost++) {
        int32_t *count = &queue.counts[cost % BUCKETS];
        while (*count > 0) {
            Point p = queue.cells[cost % BUCKETS][--*count];
            if (field_cost(field, p) == cost) {
                spread(field, &queue, mind, p);
            }
        }
    }
    return field_cost(field, hero) < FIELD_FAR;
}

bool field_step(const Field *field, const Game *game, Direction *step) {
    Point hero = game->hero.at;
    int32_t best = INT32_MAX;
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
        Point p = point_step(hero, direction);
        if (!floor_can_step(&game->floor, hero, direction) ||
            field_cost(field, p) >= field_cost(field, hero)) {
            continue;
        }
        int32_t cost = 2 * (field_cost(field, p) + toll_of(floor_ground(&game->floor, p))) +
                       direction_is_diagonal(direction);
        if (cost < best) {
            best = cost;
            *step = direction;
        }
    }
    return best != INT32_MAX;
}
