#include "path/path.h"

#include <stdlib.h>

#include "path/path_search.h"

/* Thin corridors through empty blocks would take much memory for few cells. */
#define BLOCK_LIMIT 32768
/* A search back from the goal soon runs dry if the goal is walled in. It begins once the way has
 * proved not to be short, and gets one step in so many. */
#define HEAD_START 64
#define STEPS_PER_BACK_STEP 16

/* Either count alone runs ahead of the cells really searched: not all of a block is looked at,
 * and a cell may be passed more than once. */
static bool is_past_limit(const PathSearch *search) {
    return (search->blocks->open_cells > PATH_CELL_LIMIT &&
            search->cells_passed > PATH_CELL_LIMIT) ||
           search->blocks->count > BLOCK_LIMIT;
}

static PathResult run(PathSearch *search, PathSearch *back) {
    for (uint32_t steps = 0; search->state == SEARCH_GOING; steps++) {
        if (is_past_limit(search)) {
            return PATH_GAVE_UP;
        }
        if (steps >= HEAD_START && steps % STEPS_PER_BACK_STEP == 0 &&
            back->state == SEARCH_GOING) {
            path_search_step(back);
        }
        if (back->state == SEARCH_EXHAUSTED) {
            return PATH_NONE;
        }
        path_search_step(search);
    }
    return search->state == SEARCH_ARRIVED ? PATH_FOUND : PATH_NONE;
}

PathResult path_find(PathGround ground, Point from, Point to, Path *path) {
    PathBlocks blocks = {.ground = ground, .origin = from};
    PathResult result = PATH_NONE;
    path->count = 0;
    if (rect_contains(rect_around((Point){0, 0}, COORDINATE_LIMIT), to) &&
        path_blocks_open(&blocks, to)) {
        PathSearch search = path_search_start(&blocks, false, from, to);
        PathSearch back = path_search_start(&blocks, true, to, from);
        result = run(&search, &back);
        if (result == PATH_FOUND) {
            path_search_trace(&search, path);
        }
        path_search_free(&search);
        path_search_free(&back);
    }
    path_blocks_free(&blocks);
    return result;
}

void path_free(Path *path) {
    free(path->cells);
    *path = (Path){0};
}
