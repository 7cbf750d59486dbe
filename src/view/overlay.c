#include "view/overlay.h"

#include "view/look.h"

Point overlay_glyph_cell(const Layout *layout, const Camera *camera, Point tile) {
    Rect place = camera_place(camera, tile);
    return (Point){place.x + (place.w - layout->is_lit) / 2, place.y + place.h / 2};
}

bool overlay_find(const Layout *layout, const Camera *camera, Point tile, Point *cell) {
    if (!rect_contains(camera_tiles(camera), tile)) {
        return false;
    }
    Rect shown = rect_intersect(camera_place(camera, tile), camera->screen);
    *cell = overlay_glyph_cell(layout, camera, tile);
    if (!rect_contains(shown, *cell)) {
        *cell = (Point){shown.x + shown.w / 2, shown.y + shown.h / 2};
    }
    return true;
}

void overlay_glyph(Screen *screen, const Layout *layout, Point tile, ScreenCell cell) {
    for (int32_t i = 0; i < layout->camera_count; i++) {
        Point p;
        if (overlay_find(layout, &layout->cameras[i], tile, &p)) {
            ScreenCell *at = screen_at(screen, p);
            look_lay(at, cell.glyph ? cell : screen_cell(at->ascii, at->glyph, cell.ink));
        }
    }
}

void overlay_note(Screen *screen, const Layout *layout, Point tile, ScreenCell cell) {
    for (int32_t i = 0; overlay_has_notes(layout) && i < layout->camera_count; i++) {
        const Camera *camera = &layout->cameras[i];
        Point p;
        if (overlay_find(layout, camera, tile, &p) &&
            rect_contains(rect_intersect(camera_place(camera, tile), camera->screen),
                          point_step(p, DIR_E))) {
            look_lay(screen_at(screen, point_step(p, DIR_E)), cell);
        }
    }
}

void overlay_wash(Screen *screen, const Layout *layout, Point tile, Wash wash) {
    for (int32_t i = 0; layout->is_lit && i < layout->camera_count; i++) {
        const Camera *camera = &layout->cameras[i];
        if (!rect_contains(camera_tiles(camera), tile)) {
            continue;
        }
        Rect shown = rect_intersect(camera_place(camera, tile), camera->screen);
        for (int32_t n = 0; n < shown.w * shown.h; n++) {
            ScreenCell *cell =
                screen_at(screen, (Point){shown.x + n % shown.w, shown.y + n / shown.w});
            cell->paper = cell->paper ? cell->paper : PAPER_FLOOR;
            cell->wash = (uint8_t)wash;
            cell->grain = 0;
        }
    }
}
