#include "format/quest/census.h"

#include <stdlib.h>

#include "base/memory.h"
#include "format/quest/bounds.h"

#define SIDE QUEST_CROWD_SIDE
#define BLOCK QUEST_BLOCK_SIDE
#define SPREAD_THEM "take some away, or spread them out"

static void check_count(const Scene *scene, bool (*counts)(const char *name), int32_t limit,
                        const char *what) {
    int32_t count = 0;
    for (size_t i = 0; i < scene->count; i++) {
        if (counts(scene->props[i].name) && ++count == limit + 1) {
            source_fault(scene->source,
                         (Fault){.code = "too-large",
                                 .at = scene->props[i].at,
                                 .help = "take some away, or split the level in two"},
                         "a level has at most %d %s, and this is one more", limit, what);
        }
    }
}

static void check_blocks(const Scene *scene) {
    PointTable counts = {0};
    for (const Prop *prop = scene->props; prop < scene->props + scene->count; prop++) {
        if (prop->kind != QUEST_MONSTER || prop->is_misplaced) {
            continue;
        }
        Point block = {floor_div(prop->cell.x, BLOCK) * BLOCK,
                       floor_div(prop->cell.y, BLOCK) * BLOCK};
        int32_t before = point_table_get(&counts, block);
        int32_t count = before == POINT_ABSENT ? 1 : before + 1;
        point_table_set(&counts, block, count);
        if (count == QUEST_BLOCK_CROWD_LIMIT + 1) {
            source_fault(scene->source,
                         (Fault){.code = "too-large", .at = prop->at, .help = SPREAD_THEM},
                         "on a level over %d cells a side, the block from %d,%d to %d,%d holds at "
                         "most %d monsters, and this is one more",
                         SIDE, block.x, block.y, block.x + BLOCK - 1, block.y + BLOCK - 1,
                         QUEST_BLOCK_CROWD_LIMIT);
        }
    }
    point_table_free(&counts);
}

static int compare_cells(const void *a, const void *b) {
    return point_compare(((const Prop *)a)->cell, ((const Prop *)b)->cell);
}

/* Whether a square whose bottom row holds the last monster has too many. They are in reading
 * order. Gives the square's corner. */
static bool ends_a_crowd(const Prop *monsters, size_t count, Point *corner) {
    Point last = monsters[count - 1].cell;
    Point first = {last.x - SIDE + 1, last.y - SIDE + 1};
    int32_t in_column[2 * SIDE - 1] = {0};
    for (size_t i = count; i > 0 && monsters[i - 1].cell.y >= first.y; i--) {
        if (int_abs(monsters[i - 1].cell.x - last.x) < SIDE) {
            in_column[monsters[i - 1].cell.x - first.x]++;
        }
    }
    int32_t in_square = 0;
    for (int32_t right = 0; right < 2 * SIDE - 1; right++) {
        in_square += in_column[right] - (right >= SIDE ? in_column[right - SIDE] : 0);
        if (in_square > QUEST_CROWD_LIMIT) {
            *corner = (Point){first.x + right - SIDE + 1, first.y};
            return true;
        }
    }
    return false;
}

static void check_crowds(const Scene *scene) {
    Prop *monsters = memory_new(scene->count, sizeof(Prop));
    size_t count = 0;
    for (size_t i = 0; i < scene->count; i++) {
        if (scene->props[i].kind == QUEST_MONSTER && !scene->props[i].is_misplaced) {
            monsters[count++] = scene->props[i];
        }
    }
    qsort(monsters, count, sizeof(Prop), compare_cells);
    for (size_t taken = QUEST_CROWD_LIMIT + 1; taken <= count; taken++) {
        Point corner;
        if (ends_a_crowd(monsters, taken, &corner)) {
            Rect square = {corner.x, corner.y, SIDE, SIDE};
            square = scene->map ? rect_intersect(square, scene->map->bounds) : square;
            source_fault(
                scene->source,
                (Fault){.code = "too-large", .at = monsters[taken - 1].at, .help = SPREAD_THEM},
                "any %dx%d cells hold at most %d monsters, and this is one more between "
                "%d,%d and %d,%d",
                SIDE, SIDE, QUEST_CROWD_LIMIT, square.x, square.y, square.x + square.w - 1,
                square.y + square.h - 1);
            break;
        }
    }
    free(monsters);
}

void census_check(const Scene *scene) {
    check_count(scene, name_is_sign, QUEST_SIGN_LIMIT, "signs");
    check_count(scene, name_is_exit, QUEST_EXIT_LIMIT, "stairs and Bells");
    int64_t errors = scene->source->errors;
    check_crowds(scene);
    if (errors == scene->source->errors && scene->map &&
        int_max(scene->map->bounds.w, scene->map->bounds.h) > SIDE) {
        check_blocks(scene);
    }
}
