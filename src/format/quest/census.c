#include "format/quest/census.h"

#include <stdlib.h>

#include "base/memory.h"
#include "format/quest/bounds.h"

#define SIDE QUEST_CROWD_SIDE

static void check_signs(const Scene *scene) {
    int32_t signs = 0;
    for (size_t i = 0; i < scene->count; i++) {
        if (name_is_sign(scene->props[i].name) && ++signs == QUEST_SIGN_LIMIT + 1) {
            source_fault(scene->source,
                         (Fault){.code = "too-large",
                                 .at = scene->props[i].at,
                                 .help = "take some away, or split the level in two"},
                         "a level has at most %d signs, and this is one more", QUEST_SIGN_LIMIT);
        }
    }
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
            source_fault(scene->source,
                         (Fault){.code = "too-large",
                                 .at = monsters[taken - 1].at,
                                 .help = "take some away, or spread them out"},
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
    check_signs(scene);
    check_crowds(scene);
}
