#include "ui/last_sheet.h"

#include "base/file.h"
#include "ui/box.h"
#include "ui/epitaph.h"
#include "view/scene.h"

#define LARGEST ((Size){112, 30})
#define SMALLEST ((Size){66, 16})
#define STORY_WIDTH 32
#define HEAD_LINES 2
#define TURN_LINES 6
#define DAWN_BAND 10 /* half tiles */

LastSheet last_sheet_make(const Ui *ui) {
    Layout layout = ui_layout(ui);
    Rect area = canvas_area(&layout, ui->viewpoint.size);
    Rect inside = box_place(area, LARGEST);
    if (inside.w < SMALLEST.w || inside.h < SMALLEST.h) {
        return (LastSheet){area, inside, .story = inside};
    }
    int32_t story = STORY_WIDTH + (inside.w - SMALLEST.w) / 8;
    Rect left = {inside.x, inside.y + HEAD_LINES + 1, inside.w - story - 3,
                 inside.h - HEAD_LINES - 1};
    int32_t dots =
        ui->session->now.turn < RECAP_LENGTH ? (int32_t)ui->session->now.turn + 1 : RECAP_LENGTH;
    int32_t below = left.y + left.h - TURN_LINES;
    return (LastSheet){area,
                       inside,
                       .map = {left.x, left.y, left.w, left.h - TURN_LINES},
                       .dots = {left.x, below, 2 * dots, 1},
                       .turn = {left.x, below + 1, left.w, TURN_LINES - 1},
                       .story = {inside.x + inside.w - story, left.y, story, left.h}};
}

static void write_story(const Ui *ui, const LastView *view, const LastSheet *sheet, Text *text) {
    if (rect_is_empty(sheet->map)) {
        epitaph_headline(ui, text);
        text_append(text, "\n\n");
        epitaph_turn(view->shown, recap_action(&ui->recap, view->ago), text);
        text_append(text, "\n\n");
    }
    epitaph_story(ui, sheet->story.w, text);
}

int32_t last_sheet_last_scroll(const Ui *ui, const LastView *view, const LastSheet *sheet) {
    Text text = {0};
    write_story(ui, view, sheet, &text);
    int32_t lines = markup_measure(text.bytes, int_max(sheet->story.w, 1)).h;
    text_free(&text);
    return int_max(0, lines - sheet->story.h);
}

/* Rays of morning, from the one who rang, over all that is known. */
static void draw_dawn(Screen *screen, const Camera *camera, Point hero) {
    Rect map = camera->screen;
    for (int32_t i = 0; i < map.w * map.h; i++) {
        Point p = {map.x + i % map.w, map.y + i / map.w};
        Point away = point_sub(camera_tile_at(camera, p), hero);
        int32_t far = int_max(int_abs(away.x), int_abs(away.y));
        int32_t near = int_min(int_abs(away.x), int_abs(away.y));
        bool is_in_ray = 5 * near <= far || 5 * near >= 4 * far;
        ScreenCell *cell = screen_at(screen, p);
        if (cell->paper) {
            int32_t band = (2 * far + near) / DAWN_BAND + !is_in_ray;
            cell->light = (uint8_t)int_max(LIGHT_BRIGHTEST - band, 2);
            cell->shine = is_in_ray ? SHINE_FIRE : SHINE_LAMP;
        }
    }
}

static void draw_turn(const Ui *ui, const LastView *view, const LastSheet *sheet, Screen *screen) {
    Point at = view->shown->now.at;
    Layout layout = {.main = sheet->map,
                     .camera_count = 1,
                     .targets = {at},
                     .is_lit = view->shown->rules->manners.has_light};
    layout.cameras[0] =
        camera_aim(sheet->map, ui->viewpoint.zoom, at, &session_percept(view->shown)->bounds);
    scene_draw(screen, &layout, view->shown);
    if (view->shown->now.status == GAME_WON) {
        draw_dawn(screen, &layout.cameras[0], at);
    }
    for (int32_t x = 0; x < sheet->dots.w; x += 2) {
        bool is_shown = (sheet->dots.w - 1 - x) / 2 == view->ago;
        screen_put(screen, (Point){sheet->dots.x + x, sheet->dots.y},
                   is_shown ? screen_cell('O', 0x25cf, INK_TITLE)
                            : screen_cell('.', MIDDLE_DOT, INK_FAINT));
    }
    markup_line(screen, (Point){sheet->dots.x + sheet->dots.w, sheet->dots.y},
                sheet->turn.w - sheet->dots.w, IN_KEY " Left Right" IN_FAINT " step");
    Text text = {0};
    epitaph_turn(view->shown, recap_action(&ui->recap, view->ago), &text);
    /* Of a crowded turn, the first line stays and the last messages follow it. */
    Rect first = {sheet->turn.x, sheet->turn.y, sheet->turn.w, 1};
    Rect rest = {first.x, first.y + 1, first.w, sheet->turn.h - 1};
    markup_draw(screen, first, text.bytes, 0);
    markup_draw(screen, rest, text.bytes,
                int_max(1, markup_measure(text.bytes, rest.w).h - rest.h));
    text_clear(&text);
    epitaph_headline(ui, &text);
    markup_draw(screen, (Rect){sheet->inside.x, sheet->inside.y, sheet->inside.w, HEAD_LINES},
                text.bytes, 0);
    box_rule(screen, sheet->inside, sheet->inside.y + HEAD_LINES);
    text_free(&text);
}

void last_sheet_draw(const Ui *ui, const LastView *view, Screen *screen) {
    LastSheet sheet = last_sheet_make(ui);
    Text text = {0};
    screen_fill(screen, sheet.area, screen_cell(' ', ' ', INK_TEXT));
    box_draw(screen, sheet.area, sheet.inside,
             ui->session->now.status == GAME_WON ? "Dawn" : "You die");
    if (!rect_is_empty(sheet.map)) {
        draw_turn(ui, view, &sheet, screen);
    }
    write_story(ui, view, &sheet, &text);
    markup_draw(screen, sheet.story, text.bytes, view->scroll);
    if (view->scroll < last_sheet_last_scroll(ui, view, &sheet)) {
        box_caption(screen, sheet.area, sheet.inside, IN_KEY " Down" IN_FAINT " more ");
    } else if (ui->recording) {
        text_clear(&text);
        text_append(&text, IN_FAINT " ");
        text_append_safe(&text, path_name(ui->recording));
        text_append(&text, " ");
        box_caption(screen, sheet.area, sheet.inside, text.bytes);
    }
    screen->cursor = (Point){sheet.inside.x, sheet.inside.y};
    text_free(&text);
}
