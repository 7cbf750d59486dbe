#include "format/quest/sketch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/obx/row.h"
#include "format/quest/bounds.h"

static uint32_t next_glyph(Span glyphs, size_t *at) {
    uint32_t byte = (uint8_t)glyphs.bytes[*at];
    if (byte < 0x80) {
        (*at)++;
        return byte;
    }
    uint32_t glyph;
    *at += text_decode(glyphs.bytes + *at, glyphs.length - *at, &glyph);
    return glyph == NOT_UTF8 ? STRAY_BYTE | byte : glyph;
}

void sketch_add_row(Sketch *sketch, Source *source) {
    const Line *line = source->line;
    size_t skipped = strspn(line->bytes, " \t") + 1;
    SketchRow row = {
        {line->bytes + skipped, line->length - skipped}, {line->number, (int32_t)skipped + 1}, 0};
    while (row.glyphs.length > 0 && row.glyphs.bytes[row.glyphs.length - 1] == ' ') {
        row.glyphs.length--;
    }
    for (size_t at = 0; at < row.glyphs.length; row.length++) {
        next_glyph(row.glyphs, &at);
    }
    Size *size = &sketch->drawing.size;
    if (row.length > QUEST_SIDE_LIMIT || size->h == QUEST_SIDE_LIMIT) {
        if (!sketch->is_too_large) {
            source_fault(source,
                         (Fault){.code = "too-large",
                                 .at = row.first,
                                 .help = "keep a larger map in a file of its own: map FILE"},
                         "a drawing has at most %d rows and columns", QUEST_SIDE_LIMIT);
        }
        sketch->is_too_large = true;
        return;
    }
    sketch->rows =
        memory_reserve(sketch->rows, &sketch->row_capacity, (size_t)size->h + 1, sizeof row);
    sketch->rows[size->h++] = row;
    size->w = int_max(size->w, row.length);
}

void sketch_keep(Sketch *sketch, char *argument) {
    Drawing *drawing = &sketch->drawing;
    if (argument) {
        drawing->arguments = memory_reserve(drawing->arguments, &sketch->argument_capacity,
                                            drawing->argument_count + 1, sizeof argument);
        drawing->arguments[drawing->argument_count++] = argument;
    }
}

void sketch_add_legend(Sketch *sketch, Source *source) {
    sketch_keep(sketch, legend_read(&sketch->legend, source));
}

void sketch_place(Sketch *sketch, Source *source, Placement placement) {
    if (source->thing_count == QUEST_THING_LIMIT) {
        source_fault(source, (Fault){.code = "too-large", .at = {placement.line, placement.column}},
                     "a quest has at most %d things, drawn or placed", QUEST_THING_LIMIT);
        source->thing_count++;
    }
    if (source->thing_count > QUEST_THING_LIMIT) {
        sketch->is_too_large = true;
        return;
    }
    source->thing_count++;
    Drawing *drawing = &sketch->drawing;
    drawing->placements = memory_reserve(drawing->placements, &sketch->placement_capacity,
                                         drawing->placement_count + 1, sizeof placement);
    placement.is_quoted = placement.argument && name_is_sign(placement.name);
    drawing->placements[drawing->placement_count++] = placement;
}

static void take_start(Sketch *sketch, Source *source, Point cell) {
    Drawing *drawing = &sketch->drawing;
    if (!drawing->has_start) {
        drawing->start = cell;
        drawing->has_start = true;
        return;
    }
    Position first = sketch_position(sketch, drawing->start);
    source_fault(source,
                 (Fault){.code = "extra-start",
                         .at = sketch_position(sketch, cell),
                         .help = "a level has one @ or S; a 'level' line begins the next level",
                         .note_at = first,
                         .note = "the first start is here"},
                 "another start; the first is at line %d, column %d", first.line, first.column);
}

static Tile draw_cell(Sketch *sketch, Source *source, Point cell, uint32_t glyph) {
    Position at = sketch_position(sketch, cell);
    const Meaning *first = legend_find(&sketch->legend, source, glyph);
    if (!first) {
        legend_reject_glyph(&sketch->legend, source, glyph, at);
        return TILE_DOUBTFUL;
    }
    if (glyph_is_start(glyph)) {
        take_start(sketch, source, cell);
    }
    for (const Meaning *meaning = first; meaning && source->thing_count <= QUEST_THING_LIMIT;
         meaning = legend_next(&sketch->legend, meaning)) {
        if (meaning->name) {
            sketch_place(sketch, source,
                         (Placement){.name = meaning->name,
                                     .cell = cell,
                                     .argument = meaning->argument,
                                     .line = at.line,
                                     .column = at.column});
        }
    }
    return first->tile;
}

void sketch_draw(Sketch *sketch, Source *source) {
    Drawing *drawing = &sketch->drawing;
    drawing->tiles = memory_new((size_t)drawing->size.w * (size_t)drawing->size.h, sizeof(Tile));
    for (int32_t y = 0; y < drawing->size.h; y++) {
        SketchRow row = sketch->rows[y];
        Tile *tiles = drawing->tiles + drawing_index(drawing, (Point){0, y});
        size_t at = 0;
        for (int32_t x = 0; x < row.length; x++) {
            tiles[x] = draw_cell(sketch, source, (Point){x, y}, next_glyph(row.glyphs, &at));
        }
    }
    sketch->is_too_large |= source->thing_count > QUEST_THING_LIMIT;
}

void sketch_free(Sketch *sketch) {
    free(sketch->rows);
    legend_free(&sketch->legend);
    drawing_free(&sketch->drawing);
}
