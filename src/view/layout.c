#include "view/layout.h"

#define PANE_WIDTH (2 * MINIMAP_SIDE + 2)
#define WIDE_PANE_WIDTH 32
#define WIDE_SCREEN 120
#define TALL_SCREEN 40
#define SMALLEST_FRAME 3

static bool keeps_half(Size screen, int32_t width, int32_t height) {
    return width > 0 && height > 0 && 2 * width * height >= screen.w * screen.h;
}

static void divide_screen(Layout *layout, Size size, bool pane_on_left, int32_t lines) {
    int32_t pane = size.w >= WIDE_SCREEN ? WIDE_PANE_WIDTH : PANE_WIDTH;
    if (size.h < MINIMAP_SIDE + 2 || !keeps_half(size, size.w - pane, size.h)) {
        pane = 0;
    }
    /* The footer is the last line to go. */
    int32_t below = int_min(lines + 1, size.h / 4 + (size.h == 3));
    while (below > 0 && !keeps_half(size, size.w - pane, size.h - below)) {
        below--;
    }
    int32_t footer = below > 0;
    int32_t left = pane_on_left ? pane : 0;
    layout->main = (Rect){left, 0, size.w - pane, size.h - below};
    layout->messages = (Rect){left, size.h - below, size.w - pane, below - footer};
    layout->footer = (Rect){0, size.h - footer, size.w, footer};
    layout->pane = (Rect){pane_on_left ? 0 : size.w - pane, 0, pane,
                          int_max(size.h - footer, MINIMAP_SIDE + 2)};
    if (pane > 0 && layout->pane.h == size.h) {
        layout->footer = (Rect){left, size.h - footer, size.w - pane, footer};
    }
}

/* The first camera has the left half, or with four the top left quarter. */
static Rect share_of(Rect main, int32_t count, int32_t index) {
    Rect part = main;
    bool is_right = count == 3 ? index > 0 : index % 2 == 1;
    part.w = is_right ? main.w / 2 : main.w - main.w / 2;
    part.x += is_right ? main.w - part.w : 0;
    if (count == 4 || (count == 3 && index > 0)) {
        part.h = index >= 2 ? main.h / 2 : main.h - main.h / 2;
        part.y += index >= 2 ? main.h - part.h : 0;
    }
    return part;
}

static void add_subject(Layout *layout, Subject subject, Point target) {
    if (layout->camera_count < CAMERA_LIMIT) {
        layout->subjects[layout->camera_count] = subject;
        layout->targets[layout->camera_count++] = target;
    }
}

static void place_cameras(Layout *layout, Size zoom, const Rect *bounds) {
    for (; layout->camera_count > 1; layout->camera_count--) {
        Rect last = share_of(layout->main, layout->camera_count, layout->camera_count - 1);
        if (int_min(last.w, last.h) >= SMALLEST_FRAME) {
            break;
        }
    }
    for (int32_t i = 0; i < layout->camera_count; i++) {
        Rect screen = layout->camera_count == 1
                          ? layout->main
                          : rect_grow(share_of(layout->main, layout->camera_count, i), -1);
        layout->cameras[i] = camera_aim(screen, zoom, layout->targets[i], bounds);
    }
}

bool layout_is_endless(const Session *session) {
    return session_map(session) && session_map(session)->kind == MAP_ENDLESS;
}

bool layout_shows_lookout(const Viewpoint *viewpoint, Session *session) {
    return session_percept(session)->lookout.turns > 0 && !viewpoint->is_lookout_hidden;
}

bool layout_tile_at(const Layout *layout, Point screen_cell, Point *tile) {
    for (int32_t i = 0; i < layout->camera_count; i++) {
        if (rect_contains(layout->cameras[i].screen, screen_cell)) {
            *tile = camera_tile_at(&layout->cameras[i], screen_cell);
            return true;
        }
    }
    *tile = (Point){layout->minimap_box.x + (screen_cell.x - layout->minimap.x) / 2,
                    layout->minimap_box.y + screen_cell.y - layout->minimap.y};
    return layout->minimap_scale == 1 && rect_contains(layout->minimap, screen_cell);
}

static int32_t message_lines(const RuleSet *rules, Size size) {
    if (!rules->narrate) {
        return 2;
    }
    return size.h >= TALL_SCREEN ? 5 : 3;
}

Layout layout_make(const Viewpoint *viewpoint, Session *session, Point target) {
    const Percept *percept = session_percept(session);
    const Rect *bounds = layout_is_endless(session) ? NULL : &percept->bounds;
    Layout layout = {.minimap_scale = viewpoint->minimap_scale,
                     .is_lit = session->rules->manners.has_light};
    divide_screen(&layout, viewpoint->size, viewpoint->pane_on_left,
                  message_lines(session->rules, viewpoint->size));
    add_subject(&layout, SUBJECT_PLAYER, target);
    if (layout_shows_lookout(viewpoint, session)) {
        add_subject(&layout, SUBJECT_LOOKOUT, percept->lookout.at);
    }
    for (int32_t i = 0; i < viewpoint->pin_count; i++) {
        add_subject(&layout, SUBJECT_PIN, viewpoint->pins[i]);
    }
    place_cameras(&layout, viewpoint->zoom, bounds);
    if (!rect_is_empty(layout.pane)) {
        Rect box = layout.minimap_box = minimap_box(percept->at, viewpoint->minimap_scale, bounds);
        /* A fight has a use for every row that the minimap can spare. */
        int32_t rows = layout.is_lit ? box.h : MINIMAP_SIDE;
        layout.minimap_frame = (Rect){layout.pane.x, 0, layout.pane.w, rows + 2};
        layout.minimap = (Rect){layout.pane.x + layout.pane.w / 2 - box.w, 1 + (rows - box.h) / 2,
                                2 * box.w, box.h};
    }
    return layout;
}
