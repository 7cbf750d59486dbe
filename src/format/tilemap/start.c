#include "format/tilemap/start.h"

#include "base/memory.h"
#include "format/tilemap/middle.h"
#include "format/tilemap/object.h"

#define OBJECT_RANKS 3

void start_offer(Document *document, StartMark mark, uint32_t meanings) {
    uint32_t all = meanings | document->branches[mark.branch].meanings;
    if (!(all & (MEANS_START | MEANS_HERO))) {
        return;
    }
    /* A `player` among the `Items` is still the player. */
    if ((meanings & MEANS_HERO ? meanings : all) & MEANS_FOE) {
        return;
    }
    /* `player_start`, then `player`, then the rest; and every object before any tile. */
    if (!(all & MEANS_PLAYER)) {
        mark.rank = 2;
    } else {
        mark.rank = all & MEANS_START ? 0 : 1;
    }
    mark.rank += mark.object == NONE ? OBJECT_RANKS : 0;
    document->marks = memory_reserve(document->marks, &document->mark_capacity,
                                     document->mark_count + 1, sizeof mark);
    document->marks[document->mark_count++] = mark;
}

static Tile ground_under(const Document *document, const Grid *grid, const StartMark *mark) {
    return grid_get(grid, point_sub(mark->cell, (Point){document->bounds.x, document->bounds.y}));
}

/* NULL if there is none. */
static const StartMark *find_best(const Document *document, const Grid *grid, bool needs_floor) {
    const StartMark *best = NULL;
    for (size_t i = 0; i < document->mark_count; i++) {
        const StartMark *mark = &document->marks[i];
        if ((!best || mark->rank < best->rank) &&
            (!needs_floor || ground_under(document, grid, mark) == TILE_FLOOR)) {
            best = mark;
        }
    }
    return best;
}

/* Says "LABEL, at X,Y, " and then the predicate, where the mark stands. */
static void tell(Document *document, const StartMark *mark, Diagnostic kind,
                 const char *predicate) {
    const Branch *layer = &document->branches[mark->branch];
    Step step = document_enter_branch(document, mark->branch);
    Text label = {0};
    if (mark->object == NONE) {
        text_format(&label, "a tile of layer '%.80s'", member_string(layer->json, "name"));
    } else {
        size_t index = (size_t)mark->object;
        document_enter(document, "objects", index, json_array_get(layer->objects, index));
        Object object = object_read(document, layer, index);
        object_label(&object, &label);
        object_free(&object);
    }
    document_tell(document, document_site(document), kind, "%s, at %d,%d, %s", label.bytes,
                  mark->cell.x, mark->cell.y, predicate);
    text_free(&label);
    document_leave(document, step);
}

static const char *misplacement(const Document *document, const Grid *grid, const StartMark *mark) {
    if (!rect_contains(document->bounds, mark->cell)) {
        return "outside the map";
    }
    return ground_under(document, grid, mark) == TILE_WALL ? "on a wall" : "on void";
}

static void explain(Document *document, const Grid *grid, const StartMark *chosen) {
    tell(document, chosen, (Diagnostic){.severity = SEVERITY_NOTE, .code = "start"},
         "is the start");
    for (size_t i = 0; i < document->mark_count; i++) {
        const StartMark *mark = &document->marks[i];
        if (mark == chosen) {
            continue;
        }
        if (!report_has_room(document->report, SEVERITY_NOTE, "not-start")) {
            report_omit(document->report, SEVERITY_NOTE, "not-start", 1);
            continue;
        }
        Text predicate = {0};
        if (ground_under(document, grid, mark) == TILE_FLOOR) {
            text_append(&predicate, "is named as a start too, but comes later");
        } else {
            text_format(&predicate, "is named as a start, but lies %s",
                        misplacement(document, grid, mark));
        }
        tell(document, mark, (Diagnostic){.severity = SEVERITY_NOTE, .code = "not-start"},
             predicate.bytes);
        text_free(&predicate);
    }
}

static void warn(Document *document, const Grid *grid, Point start) {
    Diagnostic kind = {.severity = SEVERITY_WARNING, .code = "no-start"};
    const StartMark *mark = find_best(document, grid, false);
    if (!mark) {
        kind.help = "add an object named 'start'";
        document_tell(document, (Site){0}, kind,
                      "nothing marks the start, so play begins at %d,%d, in the largest area",
                      start.x, start.y);
        return;
    }
    bool is_in_solid_layer = mark->object != NONE && document->branches[mark->branch].walls > 0 &&
                             ground_under(document, grid, mark) == TILE_WALL;
    kind.help = is_in_solid_layer
                    ? "every shape of that layer is solid, so make it a point or move it to another"
                    : "move it onto a floor";
    Text predicate = {0};
    text_format(&predicate, "is named as the start but lies %s, so play begins at %d,%d",
                misplacement(document, grid, mark), start.x, start.y);
    tell(document, mark, kind, predicate.bytes);
    text_free(&predicate);
}

bool start_choose(Document *document, const Grid *grid, Point *start) {
    const StartMark *mark = find_best(document, grid, true);
    if (mark) {
        *start = mark->cell;
        if (document->explains) {
            explain(document, grid, mark);
        }
        return true;
    }
    if (!middle_find(grid, start)) {
        const char *help =
            layers_block_total(document->layers) == 0
                ? "floor is made of tiles, and no tile layer has any; image layers are not read"
                : "every tile is wall; 'obx check --explain' says why, and --solid-layer overrides "
                  "it";
        document_tell(document, document_site(document),
                      (Diagnostic){.code = "no-floor", .help = help},
                      "there is no floor to stand on");
        return false;
    }
    *start = point_add(*start, (Point){document->bounds.x, document->bounds.y});
    warn(document, grid, *start);
    return true;
}
