#include "cli/render_quest.h"

#include <limits.h>
#include <stdlib.h>

#include "base/ink.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/progress.h"
#include "cli/quest_picture.h"
#include "cli/quest_sheet.h"
#include "session/registry.h"

static char glyph_of(const SheetCell *cell) {
    const Lore *lore = cell->monster.lore ? cell->monster.lore
                       : cell->item.lore  ? cell->item.lore
                                          : cell->ground.lore;
    if (cell->is_start) {
        return 'S';
    }
    return (char)(lore ? lore->glyph : tile_glyph(cell->tile));
}

static void print_rows(const Sheet *sheet) {
    Rect bounds = sheet->map->bounds;
    SheetCell *cells = memory_new((size_t)bounds.w, sizeof *cells);
    for (int32_t y = 0; y < bounds.h && !ferror(stdout); y++) {
        sheet_read_row(sheet, y, cells);
        int32_t length = bounds.w;
        while (length > 0 && cells[length - 1].tile == TILE_VOID) {
            length--;
        }
        for (int32_t x = 0; x < length; x++) {
            putchar(glyph_of(&cells[x]));
        }
        putchar('\n');
    }
    free(cells);
}

/* Each glyph once, and each thing that has more to it than its glyph tells. */
static void print_legend(const Sheet *sheet) {
    const Placements *placements = &sheet->map->placements;
    bool is_told[UCHAR_MAX + 1] = {0};
    for (const Placement *p = placements->items; p < placements->items + placements->count; p++) {
        char glyph = sheet_lore(sheet, p)->glyph;
        if (p->argument || glyph == 'S') {
            text_print_line(stdout, "  %c %s at %d,%d%s%s", glyph, p->name, p->cell.x, p->cell.y,
                            p->argument ? ": " : "", p->argument ? p->argument : "");
        } else if (!is_told[(uint8_t)glyph]) {
            printf("  %c %s\n", glyph, p->name);
            is_told[(uint8_t)glyph] = true;
        }
    }
}

static void print_quest(const Quest *quest) {
    for (int32_t i = 0; i < quest->level_count; i++) {
        const QuestLevel *level = &quest->levels[i];
        printf("%sLevel %d%s%s\n", i > 0 ? "\n" : "", i + 1, level->title ? ": " : "",
               level->title ? level->title : "");
        Sheet sheet = sheet_new(registry_find(quest->rules), level->map);
        print_rows(&sheet);
        print_legend(&sheet);
        sheet_free(&sheet);
        if (level->populate) {
            puts("  and what 'populate' adds");
        }
    }
}

Status render_quest(const char *path, const MapOptions *options, const char *png) {
    Report *report = report_new(path, REPORT_DEFAULT_LIMIT);
    QuestOptions reading = {
        .catalogue = options->catalogue, .maps = *options, .keeps_faulty = true};
    Error error;
    progress_begin("rendering");
    Quest *quest = quest_open(path, &reading, report, &error);
    bool ok = quest && (!png || (inputs_refuse_output(report_inputs(report), png, &error) &&
                                 output_check_ending(png, ".png", &error) &&
                                 quest_picture_write(quest, report, png, &error)));
    progress_end();
    bool is_valid = report_count(report, SEVERITY_ERROR) == 0;
    if (!is_valid) {
        report_print_text(report, stderr, ink_is_wanted(stderr));
    } else if (ok && !png) {
        print_quest(quest);
    }
    quest_free(quest);
    report_free(report);
    if (!ok) {
        return error_print(&error);
    }
    return is_valid ? STATUS_OK : STATUS_INVALID;
}
