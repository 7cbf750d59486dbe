#include "replay/cast.h"

#include <inttypes.h>
#include <jansson.h>

#include "view/animation.h"
#include "view/brush.h"

#define FRAME_MS 125
#define LAST_FRAME_MS 1000

/* The time is spelled by hand, so that no rounding can differ. */
static void write_event(Cast *cast, const char *kind, const char *data) {
    json_t *string = json_string(data);
    int64_t ms = cast->ms;
    fprintf(cast->stream, "[%" PRId64 ".%03d, \"%s\", ", ms / 1000, (int)(ms % 1000), kind);
    json_dumpf(string, cast->stream, JSON_ENCODE_ANY);
    fputs("]\n", cast->stream);
    json_decref(string);
}

/* False if nothing has changed. */
static bool film(Cast *cast, Ui *ui) {
    const Screen *screen = ui_draw(ui);
    Text text = {0};
    if (screen->size.w != cast->shown.size.w || screen->size.h != cast->shown.size.h) {
        if (cast->shown.paints) {
            text_format(&text, "%dx%d", screen->size.w, screen->size.h);
            write_event(cast, "r", text.bytes);
            text_clear(&text);
        }
        /* Not every player erases in colour, so the page is painted. */
        painting_reset(&cast->shown, screen->size,
                       (Paint){' ', COLOUR_DEFAULT, COLOUR_DEFAULT, .bold = false});
        text_append(&text, "\x1b[?25l");
        brush_clear(COLOUR_DEFAULT, &text);
    }
    painting_render(&cast->next, &cast->palette, screen);
    brush_repaint(&cast->shown, &cast->next, &text);
    bool has_changed = text.length > 0;
    if (has_changed) {
        write_event(cast, "o", text.bytes);
    }
    text_free(&text);
    return has_changed;
}

void cast_frame(void *self, Ui *ui) {
    Cast *cast = self;
    cast->ms += film(cast, ui) ? FRAME_MS : 0;
}

static void film_action(void *self, Ui *ui, Action action) {
    Cast *cast = self;
    (void)action;
    for (int32_t frame = 1; frame <= ANIMATION_FRAMES && animation_is_due(ui->session); frame++) {
        ui->animation_frame = frame;
        film(cast, ui);
        cast->ms += ANIMATION_FRAME_MS;
    }
    ui->animation_frame = 0;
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
    cast->ms += LAST_FRAME_MS;
    write_event(cast, "o", farewell);
    painting_free(&cast->shown);
    painting_free(&cast->next);
}
