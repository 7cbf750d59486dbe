#include "format/obx/checker.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Leaks are looked for this many rows behind the latest, to have rows below them to show. */
#define LAG (GLIMPSE_ROWS - 2)

struct Checker {
    CheckerPlan plan;
    Row rows[GLIMPSE_ROWS];
    bool is_empty_line[GLIMPSE_ROWS];
    int32_t y; /* of the next row */
    Row leaking;
    Areas *leaks, *pockets;
    bool has_start;
    Point start;
    Note first_start;
    char *start_excerpt;
    bool has_cub3d_start;
};

Checker *checker_new(CheckerPlan plan) {
    size_t limit = (size_t)report_limit(plan.report);
    Checker *checker = memory_new(1, sizeof *checker);
    checker->plan = plan;
    checker->leaks = areas_new(true, sizeof(Leak), limit);
    checker->pockets = plan.finds_pockets ? areas_new(false, sizeof(Pocket), limit) : NULL;
    for (size_t i = 0; i < GLIMPSE_ROWS; i++) {
        row_reset(&checker->rows[i], 0);
    }
    return checker;
}

void checker_free(Checker *checker) {
    for (size_t i = 0; i < GLIMPSE_ROWS; i++) {
        row_free(&checker->rows[i]);
    }
    row_free(&checker->leaking);
    areas_free(checker->leaks);
    areas_free(checker->pockets);
    free(checker->start_excerpt);
    free(checker);
}

static size_t slot_of(int32_t y) {
    return (size_t)floor_mod(y, GLIMPSE_ROWS);
}

Row *checker_row(Checker *checker) {
    return &checker->rows[slot_of(checker->y)];
}

static Place locate(const Checker *checker, Point cell) {
    return checker->plan.locate(checker->plan.self, cell);
}

static void stop_finding_pockets(Checker *checker) {
    areas_free(checker->pockets);
    checker->pockets = NULL;
}

static void take_start(Checker *checker, const Row *row, int32_t x) {
    checker->has_start = true;
    checker->start = (Point){x, checker->y};
    Place place = locate(checker, checker->start);
    checker->start_excerpt = excerpt_of_row(row, x, place.line);
    checker->first_start = (Note){place.file, place.line, place.column, "the first start is here",
                                  checker->start_excerpt};
}

static void check_odd_cells(Checker *checker, const Row *row) {
    static const char *const codes[] = {"bad-char", "extra-start"};
    Report *report = checker->plan.report;
    int64_t omitted[COUNT_OF(codes)] = {0};
    for (int32_t word = 0; word * WORD_BITS < row->length; word++) {
        for (uint64_t odd = row->odd[word]; odd; odd &= odd - 1) {
            Point cell = {word * WORD_BITS + __builtin_ctzll(odd), checker->y};
            uint32_t character = row->characters[cell.x];
            bool is_start = character == 'S';
            if (is_start && !checker->has_start) {
                take_start(checker, row, cell.x);
                continue;
            }
            if (checker->plan.faults) {
                grid_set(checker->plan.faults, cell, TILE_FLOOR);
            }
            if (omitted[is_start] || !report_has_room(report, SEVERITY_ERROR, codes[is_start])) {
                omitted[is_start]++;
            } else if (is_start) {
                explain_extra_start(report, locate(checker, cell), row, cell.x,
                                    &checker->first_start);
            } else {
                checker->has_cub3d_start |=
                    character == 'N' || character == 'E' || character == 'W';
                explain_bad_character(report, locate(checker, cell), row, cell.x);
            }
        }
    }
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        report_omit(report, SEVERITY_ERROR, codes[i], omitted[i]);
    }
}

static uint64_t mark_leaks(const Row *const rows[3], int32_t from, int32_t to, uint64_t *leaking) {
    const uint64_t *above = rows[0]->solid;
    const uint64_t *level = rows[1]->solid;
    const uint64_t *below = rows[2]->solid;
    uint64_t any = 0;
    for (int32_t i = from; i < to; i++) {
        uint64_t before = above[i - 1] & level[i - 1] & below[i - 1];
        uint64_t here = above[i] & level[i] & below[i];
        uint64_t after = above[i + 1] & level[i + 1] & below[i + 1];
        uint64_t closed = here & (here << 1 | before >> 63) & (here >> 1 | after << 63);
        leaking[i] = rows[1]->floor[i] & ~closed;
        any |= leaking[i];
    }
    return any;
}

static bool find_leaking_cells(Checker *checker, int32_t y) {
    Row *middle = &checker->rows[slot_of(y)];
    const Row *rows[3];
    int32_t solid_length = middle->length;
    for (int32_t i = 0; i < 3; i++) {
        size_t slot = slot_of(y - 1 + i);
        Row *row = checker->is_empty_line[slot] ? middle : &checker->rows[slot];
        row_reserve(row, (size_t)middle->length);
        solid_length = row->has_void ? 0 : int_min(solid_length, row->length);
        rows[i] = row;
    }
    /* Where three rows have no void, only their ends can leak. */
    int32_t words = (int32_t)grid_words(middle->length);
    int32_t first_open_word = int_max((solid_length - 1) / WORD_BITS, 1);
    row_reserve(&checker->leaking, (size_t)middle->length);
    uint64_t *leaking = checker->leaking.floor;
    if (!(mark_leaks(rows, 0, 1, leaking) | mark_leaks(rows, first_open_word, words, leaking))) {
        return false;
    }
    memset(leaking + 1, 0, (size_t)(first_open_word - 1) * sizeof(uint64_t));
    leaking[words] = 0;
    return true;
}

static void check_leaks(Checker *checker, int32_t y) {
    int32_t length = checker->rows[slot_of(y)].length;
    if (!checker->plan.finds_leaks || length == 0 || !find_leaking_cells(checker, y)) {
        return;
    }
    stop_finding_pockets(checker);
    const Row *rows[GLIMPSE_ROWS];
    for (int32_t i = 0; i < GLIMPSE_ROWS; i++) {
        size_t slot = slot_of(y - 1 + i);
        rows[i] = checker->is_empty_line[slot] ? NULL : &checker->rows[slot];
    }
    size_t fresh = areas_add_row(checker->leaks, y, checker->leaking.floor, length);
    for (size_t age = 0; age < fresh; age++) {
        glimpse_leak((Leak *)areas_newest(checker->leaks, age), rows);
    }
    for (size_t i = 0; checker->plan.faults && i < grid_words(length); i++) {
        checker->plan.faults->rows[y].floor[i] |= checker->leaking.floor[i];
    }
}

static void track_pockets(Checker *checker, const Row *row) {
    size_t fresh = areas_add_row(checker->pockets, checker->y, row->floor, row->length);
    for (size_t age = 0; age < fresh; age++) {
        Pocket *pocket = (Pocket *)areas_newest(checker->pockets, age);
        pocket->left = glimpse_left(pocket->area.first.x);
        pocket->continues = pocket->left + GLIMPSE_WIDTH < row->length;
        pocket->floor = mask_from(row->floor, pocket->left);
        pocket->solid = mask_from(row->solid, pocket->left);
    }
    if (checker->has_start && checker->start.y == checker->y) {
        areas_exempt(checker->pockets, checker->start.x);
    }
}

static void keep_cells(Grid *grid, const Row *row) {
    GridRow *kept = grid_add_row(grid, row->length);
    for (size_t i = 0; i < grid_words(row->length); i++) {
        kept->floor[i] = row->floor[i];
        kept->wall[i] = row->solid[i] & ~row->floor[i];
    }
}

static void step(Checker *checker, bool is_empty_line) {
    checker->is_empty_line[slot_of(checker->y)] = is_empty_line;
    check_leaks(checker, checker->y - LAG);
    checker->y++;
}

void checker_advance(Checker *checker, bool is_empty_line) {
    const Row *row = checker_row(checker);
    if (checker->plan.cells) {
        keep_cells(checker->plan.cells, row);
    }
    if (checker->plan.faults) {
        grid_add_row(checker->plan.faults, row->length);
    }
    if (row->has_odd) {
        check_odd_cells(checker, row);
    }
    if (checker->pockets && report_count(checker->plan.report, SEVERITY_ERROR) > 0) {
        stop_finding_pockets(checker);
    }
    if (checker->pockets) {
        track_pockets(checker, row);
    }
    step(checker, is_empty_line);
}

static void report_pockets(Checker *checker) {
    int64_t left = areas_finish(checker->pockets);
    const Area *area;
    for (size_t i = 0; (area = areas_get(checker->pockets, i)); i++, left--) {
        explain_pocket(checker->plan.report, locate(checker, area->first), (const Pocket *)area,
                       area->first.y == checker->start.y ? checker->start.x : -1);
    }
    report_omit(checker->plan.report, SEVERITY_WARNING, "unreachable", left);
}

void checker_finish(Checker *checker, const char *file) {
    Report *report = checker->plan.report;
    for (int32_t i = 0; i < LAG; i++) {
        row_reset(checker_row(checker), 0);
        step(checker, false);
    }
    int64_t left = areas_finish(checker->leaks);
    const Area *area;
    for (size_t i = 0; (area = areas_get(checker->leaks, i)); i++, left--) {
        explain_leak(report, locate(checker, area->first), (const Leak *)area);
    }
    report_omit(report, SEVERITY_ERROR, "open", left);
    if (!checker->has_start) {
        explain_file(report, file, "no-start", "the map has no start",
                     checker->has_cub3d_start ? "write S in place of the N, E or W"
                                              : "put an S on the floor where the player begins");
    }
    if (checker->pockets && report_count(report, SEVERITY_ERROR) == 0) {
        report_pockets(checker);
    }
}

bool checker_start(const Checker *checker, Point *start) {
    *start = checker->start;
    return checker->has_start;
}
