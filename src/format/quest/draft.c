#include "format/quest/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/quest/census.h"
#include "format/quest/closure.h"
#include "format/quest/take.h"
#include "format/quest/ways.h"

void draft_read_biome(Draft *draft, Source *source) {
    static const char *const usage = "write biome NAME";
    QuestThing biome;
    if (take_thing(source, QUEST_BIOME, usage, &biome) && take_end(source, usage)) {
        draft->level->biome = biome.name;
    }
}

static void offer(QuestLevel *level, Source *source, const char *gift) {
    int32_t word = source->line->next - 1;
    for (int32_t i = 0; i < level->offer_count; i++) {
        if (level->offers[i] == gift) {
            return;
        }
    }
    if (level->offer_count == QUEST_OFFER_LIMIT) {
        source_reject(source, word, "too-large", NULL, "stairs offer at most %d gifts",
                      QUEST_OFFER_LIMIT);
        return;
    }
    level->offers[level->offer_count++] = gift;
}

void draft_read_offer(Draft *draft, Source *source) {
    if (draft->offer_at.line == 0) {
        draft->offer_at = source_position(source, 0);
    }
    do {
        QuestThing gift;
        if (take_thing(source, QUEST_GIFT, "write offer GIFT...", &gift)) {
            offer(draft->level, source, gift.name);
        }
    } while (take_another(source));
}

static bool take_cell(Source *source, const char *usage, Point *cell) {
    return take_int(source, "x", -COORDINATE_LIMIT, COORDINATE_LIMIT, usage, &cell->x) &&
           take_int(source, "y", -COORDINATE_LIMIT, COORDINATE_LIMIT, usage, &cell->y);
}

static void read_start(Draft *draft, Source *source) {
    static const char *const usage = "write place start X Y";
    if (draft->start_at.line > 0) {
        source_reject(source, 1, "extra-start", "keep one of the two",
                      "another start; the first is at line %d", draft->start_at.line);
    } else if (take_cell(source, usage, &draft->start) && take_end(source, usage)) {
        draft->start_at = source_position(source, 1);
    }
}

void draft_read_place(Draft *draft, Source *source) {
    static const char *const usage =
        "write place THING X Y, and last any mood, key's name or sign's text";
    if (line_accept(source->line, "start")) {
        read_start(draft, source);
        return;
    }
    QuestThing thing;
    if (!take_thing(source, QUEST_PLACEABLE, usage, &thing)) {
        return;
    }
    Point cell;
    if (!take_cell(source, usage, &cell)) {
        draft->lost_exit |= name_is_exit(thing.name);
        draft->lost_key |= name_is_key(thing.name);
        return;
    }
    char *argument = take_argument(source, &thing);
    sketch_keep(&draft->sketch, argument);
    Position at = source_position(source, 1);
    draft->placed = memory_reserve(draft->placed, &draft->placed_capacity, draft->placed_count + 1,
                                   sizeof(Placement));
    draft->placed[draft->placed_count++] = (Placement){.name = thing.name,
                                                       .cell = cell,
                                                       .argument = argument,
                                                       .line = at.line,
                                                       .column = at.column};
}

/* A doubtful cell becomes floor, and so is in nobody's way. */
static Map *map_of_sketch(Sketch *sketch) {
    Drawing *drawing = &sketch->drawing;
    Grid grid = {0};
    for (int32_t y = 0; y < drawing->size.h; y++) {
        Tile *tiles = drawing->tiles + drawing_index(drawing, (Point){0, y});
        for (int32_t x = 0; x < sketch->rows[y].length; x++) {
            tiles[x] = tiles[x] == TILE_DOUBTFUL ? TILE_FLOOR : tiles[x];
        }
        grid_add_tiles(&grid, tiles, sketch->rows[y].length);
    }
    return map_from_grid(&grid, drawing->start);
}

static void finish_drawing(Draft *draft, Source *source) {
    Sketch *sketch = &draft->sketch;
    sketch_draw(sketch, source);
    if (sketch->is_too_large) {
        return;
    }
    if (sketch->drawing.size.h == 0) {
        source_fault(source,
                     (Fault){.code = "syntax",
                             .at = draft->at,
                             .help = "begin each row with |, or name a file: map FILE"},
                     "this level has no drawing");
        return;
    }
    if (!sketch->drawing.has_start) {
        source_fault(source,
                     (Fault){.code = "no-start",
                             .at = draft->at,
                             .help = "draw an @ on the floor where the player begins"},
                     "this level has no start");
    }
    closure_check(sketch, source);
    draft->level->map = map_of_sketch(sketch);
}

static void move_start(const Draft *draft, Source *source) {
    Map *map = draft->level->map;
    Fault fault = {.code = "syntax", .at = draft->start_at};
    if (draft->level->map_line == 0) {
        fault.help = "draw an @ there";
        source_fault(source, fault, "'place start' is for a level with a 'map' line");
    } else if (map && map_tile(map, draft->start) != TILE_FLOOR) {
        fault.code = "in-wall";
        fault.help = "it needs floor; 'obx render' draws the map, whose top left is 0 0";
        source_fault(source, fault, "there is no floor for the start at %d,%d", draft->start.x,
                     draft->start.y);
    } else if (map) {
        map->start = draft->start;
    }
}

static bool has_thing(const Drawing *drawing, const char *name) {
    for (size_t i = 0; i < drawing->placement_count; i++) {
        if (strcmp(drawing->placements[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_exit(const Drawing *drawing) {
    return has_thing(drawing, "stairs") || has_thing(drawing, "bell");
}

static void warn_of_unused(const Draft *draft, Source *source, bool is_last) {
    const Drawing *drawing = &draft->sketch.drawing;
    Fault fault = {.code = "unused", .severity = SEVERITY_WARNING};
    if (!is_last && !draft->lost_exit && has_thing(drawing, "bell") &&
        !has_thing(drawing, "stairs")) {
        fault.at = draft->at;
        fault.help = "draw > for stairs; the Bell ends the quest";
        source_fault(source, fault, "this level has no stairs, so no later level can be reached");
    } else if (is_last && draft->level->offer_count > 0) {
        fault.at = draft->offer_at;
        fault.help = "move it to an earlier level, or 'give' the gift at the start";
        source_fault(source, fault, "the last level's stairs win, so they offer no gift");
    }
}

static void check_things(const Draft *draft, Source *source) {
    const Drawing *drawing = &draft->sketch.drawing;
    const QuestLevel *level = draft->level;
    bool is_drawn = level->map_line == 0;
    if (!has_exit(drawing) && !draft->lost_exit && !level->populate) {
        source_fault(source,
                     (Fault){.code = "no-exit",
                             .at = draft->at,
                             .help = is_drawn ? "draw > for stairs or $ for the Bell"
                                              : "add 'place stairs X Y', or 'populate'"},
                     "this level has no stairs and no Bell");
    }
    Scene scene = scene_new(source, level->map, !is_drawn || drawing->has_start,
                            drawing->placements, drawing->placement_count);
    census_check(&scene);
    Keys keys = keys_check(&scene, draft->lost_key);
    if (!draft->lost_exit) {
        ways_check(&scene, &keys);
    }
    scene_free(&scene);
}

void draft_finish(Draft *draft, Source *source, bool is_last) {
    Sketch *sketch = &draft->sketch;
    if (draft->level->map_line == 0) {
        finish_drawing(draft, source);
    } else if (sketch->drawing.size.h > 0) {
        source_fault(source,
                     (Fault){.code = "syntax",
                             .at = {draft->level->map_line, 1},
                             .help = "keep one of the two, or put a 'level' line between them",
                             .note_at = sketch->rows[0].first,
                             .note = "the drawing begins here"},
                     "this level has both a map and a drawing");
    }
    if (draft->start_at.line > 0) {
        move_start(draft, source);
    }
    for (size_t i = 0; i < draft->placed_count; i++) {
        sketch_place(sketch, source, draft->placed[i]);
    }
    bool is_blank = draft->level->map_line == 0 && sketch->drawing.size.h == 0;
    bool is_twofold = draft->level->map_line > 0 && sketch->drawing.size.h > 0;
    if (!sketch->is_too_large && !is_blank && !is_twofold) {
        check_things(draft, source);
        warn_of_unused(draft, source, is_last);
    }
    Map *map = draft->level->map;
    for (size_t i = 0; map && i < sketch->drawing.placement_count; i++) {
        placements_add(&map->placements, sketch->drawing.placements[i]);
    }
    sketch_free(sketch);
    free(draft->placed);
    *draft = (Draft){0};
}
