#include "cli/live_faults.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/map_faults.h"
#include "session/registry.h"
#include "view/markup.h"
#include "view/panel.h"

static void tell(const Diagnostic *fault, Spot spot, bool has_levels, Text *text) {
    text_append(text, IN_KEY);
    text_append_safe(text, path_name(fault->file));
    text_format(text, ":%d:%d: " IN_BAD, int_max(fault->line, 1), int_max(fault->column, 1));
    text_append_safe(text, fault->message);
    text_format(text, IN_FAINT " [%s]", fault->code);
    if (spot.has_cell && has_levels) {
        text_format(text, " on level %d", spot.level);
    }
    if (fault->help) {
        text_append(text, "\n" IN_TEXT);
        text_append_safe(text, fault->help);
    }
}

static void add_faults_of(LiveFaults *faults, const Setup *setup, int32_t nth) {
    const SetupMap *map = &setup->maps[nth];
    Report *report = report_new(map->path, REPORT_DEFAULT_LIMIT);
    QuestOptions options = {
        .catalogue = registry_catalogue(), .maps = setup_map_options(setup), .keeps_faulty = true};
    Quest *quest = map->is_quest ? quest_open(map->path, &options, report, &(Error){0}) : NULL;
    if (!map->is_quest) {
        map_free(map_file_open(map->path, &options.maps, report, &(Error){0}));
    }
    const Diagnostic *fault;
    for (size_t i = 0; (fault = report_get(report, i)); i++) {
        if (fault->severity != SEVERITY_ERROR) {
            continue;
        }
        Spot spot = {.level = nth + 1};
        if (quest) {
            spot = quest_locate(quest, fault);
        } else {
            spot.has_cell = map_faults_cell(map->path, fault, &spot.cell);
        }
        if (faults->first.length == 0) {
            tell(fault, spot, (quest ? quest->level_count : setup->map_count) > 1, &faults->first);
        }
        if (spot.has_cell && faults->spot_count < LIVE_FAULT_LIMIT) {
            faults->spots[faults->spot_count++] = spot;
        }
    }
    faults->count += report_count(report, SEVERITY_ERROR);
    quest_free(quest);
    report_free(report);
}

void live_faults_find(LiveFaults *faults, const Setup *setup, const Error *error) {
    live_faults_clear(faults);
    for (int32_t i = 0; i < setup->map_count; i++) {
        add_faults_of(faults, setup, i);
    }
    if (faults->first.length == 0) {
        faults->count = 1;
        text_append(&faults->first, IN_BAD);
        text_append_safe(&faults->first, error->message);
    }
}

/* Empty if the camera does not show it. */
static Rect place_of(const Camera *camera, Point cell) {
    return rect_contains(camera_tiles(camera), cell)
               ? rect_intersect(camera_place(camera, cell), camera->screen)
               : (Rect){0};
}

static bool is_here(const Spot *spot, const Ui *ui) {
    return spot->level == ui->session->now.depth;
}

/* The more that the box would hide of the player and the faults, the higher. */
static int32_t count_hidden(const LiveFaults *faults, const Ui *ui, const Camera *camera,
                            Rect box) {
    int32_t hidden = !rect_is_empty(rect_intersect(place_of(camera, ui->session->now.at), box));
    for (const Spot *spot = faults->spots; spot < faults->spots + faults->spot_count; spot++) {
        hidden +=
            is_here(spot, ui) && !rect_is_empty(rect_intersect(place_of(camera, spot->cell), box));
    }
    return hidden;
}

static void draw_box(const LiveFaults *faults, const Ui *ui, const Layout *layout, Screen *screen) {
    Rect main = layout->main;
    const char *text = text_string(&faults->first);
    int32_t height = int_min(markup_measure(text, int_max(main.w - 4, 1)).h + 2, main.h);
    Rect top = {main.x, main.y, main.w, height};
    Rect bottom = {main.x, main.y + main.h - height, main.w, height};
    const Camera *camera = &layout->cameras[0];
    Rect box = count_hidden(faults, ui, camera, top) < count_hidden(faults, ui, camera, bottom)
                   ? top
                   : bottom;
    char *title = string_format("%" PRId64 " fault%s; this is the last good map", faults->count,
                                text_plural(faults->count));
    screen_fill(screen, box, screen_letter(' ', INK_TEXT));
    frame_draw(screen, box, INK_BAD, title);
    markup_draw(screen, (Rect){box.x + 2, box.y + 1, box.w - 4, box.h - 2}, text, 0);
    free(title);
}

void live_faults_draw(const LiveFaults *faults, const Ui *ui, Screen *screen) {
    if (faults->count == 0) {
        return;
    }
    Layout layout = ui_layout(ui);
    if (layout.camera_count == 0 || layout.main.w < 5 || layout.main.h < 3) {
        return;
    }
    for (const Spot *spot = faults->spots; spot < faults->spots + faults->spot_count; spot++) {
        if (is_here(spot, ui) && ui->stack.count == 1) {
            screen_fill(screen, place_of(&layout.cameras[0], spot->cell),
                        screen_letter('!', INK_DANGER));
        }
    }
    if (ui->stack.count == 1 || ui->session->now.status != GAME_PLAYING) {
        draw_box(faults, ui, &layout, screen);
    }
}

void live_faults_clear(LiveFaults *faults) {
    text_free(&faults->first);
    *faults = (LiveFaults){0};
}
