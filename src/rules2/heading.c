#include "rules2/heading.h"

#include "rules2/check.h"

#define EVERY_DIRECTION 0xff
#define STRAIGHT 0x55

/* The cells beside the hero, a bit for each direction. */
typedef struct {
    uint32_t reachable; /* open, and not round a corner */
    uint32_t plain;     /* clear and safe */
    uint32_t occupied;
    uint32_t fixtures;
} Ring;

/* Four sets of cells are gathered at once, each in a byte of its own. */
#define IN_EACH_BYTE 0x01010101U

/* Of the hero's column and those to either side, from the left: bits 0 to 2 of each byte. */
static uint32_t gather_row(const Floor *floor, int32_t x, int32_t y) {
    if ((uint32_t)y >= PLANE_SIDE) {
        return 0;
    }
    uint64_t columns = row_widen(UINT64_C(1) << x);
    uint64_t open = floor->open.rows[y] & columns;
    uint64_t clear = floor->clear.rows[y] & columns;
    uint64_t occupied = floor->occupied.rows[y] & columns;
    uint64_t all = open | bits_turn(clear & floor->safe.rows[y], 8) | bits_turn(occupied, 16) |
                   bits_turn(clear & ~open, 24);
    return (uint32_t)bits_turn(all, (uint32_t)(1 - x));
}

static uint32_t column_as(uint32_t row, int32_t column, Direction direction) {
    return (row >> column & IN_EACH_BYTE) << direction;
}

static Ring ring_round(const Floor *floor, Point p) {
    uint32_t above = gather_row(floor, p.x, p.y - 1);
    uint32_t level = gather_row(floor, p.x, p.y);
    uint32_t below = gather_row(floor, p.x, p.y + 1);
    uint32_t all = column_as(above, 0, DIR_NW) | column_as(above, 1, DIR_N) |
                   column_as(above, 2, DIR_NE) | column_as(level, 0, DIR_W) |
                   column_as(level, 2, DIR_E) | column_as(below, 0, DIR_SW) |
                   column_as(below, 1, DIR_S) | column_as(below, 2, DIR_SE);
    uint32_t open = all & EVERY_DIRECTION;
    uint32_t between_open = open << 1 & (open >> 1 | open << (DIR_COUNT - 1));
    return (Ring){open & (STRAIGHT | between_open), all >> 8 & EVERY_DIRECTION,
                  all >> 16 & EVERY_DIRECTION, all >> 24};
}

static uint32_t list_steps(const Game *game, Ring ring) {
    uint32_t steps = ring.reachable | ring.occupied;
    for (uint64_t doubtful = (game->keys ? EVERY_DIRECTION : ring.fixtures) & ~steps; doubtful;) {
        int32_t direction = row_take(&doubtful);
        steps |= (uint32_t)!check_step(game, (Direction)direction) << direction;
    }
    return steps;
}

static bool has_target_within(const Game *game, int32_t reach) {
    Point hero = game->hero.at;
    uint64_t found = heading_targets_in_row(&game->floor, hero.y) & ~(UINT64_C(1) << hero.x);
    for (int32_t y = int_max(hero.y - reach, 0); y <= int_min(hero.y + reach, PLANE_SIDE - 1);
         y++) {
        found |= y != hero.y ? heading_targets_in_row(&game->floor, y) : 0;
    }
    return found & bits_between(hero.x - reach, hero.x + reach + 1);
}

static uint32_t list_aims(const Game *game, Move move, Ring ring) {
    const MoveRule *rule = &move_rules[move];
    uint32_t free = ring.reachable & ~ring.occupied;
    bool can_leap = rule->seeks == SEEKS_ROOM || rule->seeks == SEEKS_EITHER;
    uint32_t aims = can_leap ? free & ring.plain : 0;
    uint64_t doubtful = EVERY_DIRECTION;
    if (rule->seeks == SEEKS_ROOM) {
        doubtful = free;
    } else if (rule->seeks == SEEKS_MONSTER && rule->reach == 1) {
        doubtful = ring.occupied | ring.fixtures;
    } else if (rule->seeks == SEEKS_MONSTER && !has_target_within(game, rule->reach)) {
        doubtful = 0;
    }
    for (doubtful &= ~aims; doubtful;) {
        int32_t direction = row_take(&doubtful);
        aims |= (uint32_t)!check_move_aim(game, move, (Direction)direction) << direction;
    }
    return aims;
}

Headings heading_list(const Game *game) {
    Ring ring = ring_round(&game->floor, game->hero.at);
    Headings headings = {.steps = list_steps(game, ring)};
    for (int32_t slot = 0; slot < HERO_MOVES; slot++) {
        Move move = hero_rules[game->hero_kind].moves[slot];
        if (game->move_waits[slot] == 0 && !check_move_ready(game, move)) {
            headings.moves[slot] = list_aims(game, move, ring);
        }
    }
    return headings;
}
