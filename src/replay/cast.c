#include "replay/cast.h"

#include <inttypes.h>
#include <jansson.h>

#define FRAME_MS 125
#define LAST_FRAME_HOLD 8

/* The time is spelled by hand, so that no rounding can differ. */
static void write_event(Cast *cast, const char *kind, const char *data) {
    json_t *string = json_string(data);
    int64_t ms = cast->frames * FRAME_MS;
    fprintf(cast->stream, "[%" PRId64 ".%03d, \"%s\", ", ms / 1000, (int)(ms % 1000), kind);
    json_dumpf(string, cast->stream, JSON_ENCODE_ANY);
    fputs("]\n", cast->stream);
    json_decref(string);
}

static void append_style(Text *text, Paint paint) {
    text_format(text, "\x1b[0%s%s%s%s", paint.bold ? ";1" : "", paint.dim ? ";2" : "",
                paint.underline ? ";4" : "", paint.reverse ? ";7" : "");
    if (paint.foreground != COLOUR_DEFAULT) {
        text_format(text, ";38;5;%d", paint.foreground);
    }
    if (paint.background != COLOUR_DEFAULT) {
        text_format(text, ";48;5;%d", paint.background);
    }
    text_append(text, "m");
}

static void append_changes(Cast *cast, const Screen *screen, Text *text) {
    Point cursor = {-1, -1};
    ScreenCell pen = {.ink = INK_COUNT};
    for (Point p = {0, 0}; p.y < screen->size.h; p.y++) {
        for (p.x = 0; p.x < screen->size.w; p.x++) {
            ScreenCell cell = *screen_at(screen, p);
            if (screen_cell_equal(cell, *screen_at(&cast->shown, p))) {
                continue;
            }
            Paint paint = palette_paint(&cast->palette, cell);
            if (!point_equal(cursor, p)) {
                text_format(text, "\x1b[%d;%dH", p.y + 1, p.x + 1);
            }
            if (cell.ink != pen.ink || cell.rgb != pen.rgb) {
                append_style(text, paint);
            }
            text_append_character(text, paint.glyph);
            *screen_at(&cast->shown, p) = pen = cell;
            cursor = point_step(p, DIR_E);
        }
    }
}

void cast_frame(void *self, Ui *ui) {
    Cast *cast = self;
    const Screen *screen = ui_draw(ui);
    Text text = {0};
    if (screen->size.w != cast->shown.size.w || screen->size.h != cast->shown.size.h) {
        if (cast->frames > 0) {
            text_format(&text, "%dx%d", screen->size.w, screen->size.h);
            write_event(cast, "r", text.bytes);
            text_clear(&text);
        }
        screen_reset(&cast->shown, screen->size);
        text_append(&text, "\x1b[?25l\x1b[0m\x1b[H\x1b[2J");
    }
    append_changes(cast, screen, &text);
    if (text.length > 0) {
        write_event(cast, "o", text.bytes);
        cast->frames++;
    }
    text_free(&text);
}

static void film_action(void *cast, Ui *ui, Action action) {
    (void)action;
    cast_frame(cast, ui);
}

void cast_begin(void *self, Ui *ui) {
    Cast *cast = self;
    fprintf(cast->stream,
            "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": \"obx\", \"env\": "
            "{\"TERM\": \"xterm-256color\"}}\n",
            ui->viewpoint.size.w, ui->viewpoint.size.h);
    ui->on_action = film_action;
    ui->listener = cast;
    cast_frame(cast, ui);
}

void cast_end(Cast *cast) {
    char farewell[48];
    snprintf(farewell, sizeof farewell, "\x1b[0m\x1b[%d;1H\x1b[?25h", cast->shown.size.h);
    cast->frames += LAST_FRAME_HOLD;
    write_event(cast, "o", farewell);
    screen_free(&cast->shown);
}
