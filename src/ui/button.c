#include "ui/button.h"

#include <stdio.h>
#include <string.h>

static bool is_blank(const ScreenCell *cell) {
    return cell->glyph == ' ';
}

static bool is_of_key(const ScreenCell *cell) {
    return cell->ink == INK_KEY && !is_blank(cell);
}

/* The reverse of key_spell. */
static Key read_key(const ScreenCell *cells, int32_t count) {
    char name[KEY_NAME_SIZE] = "";
    char bracketed[KEY_NAME_SIZE + 2];
    Key key;
    if (count == 1) {
        return cells->glyph;
    }
    for (int32_t i = 0; i < int_min(count, KEY_NAME_SIZE - 1); i++) {
        name[i] = cells[i].ascii;
    }
    const char *dash = strchr(name, '-');
    if (dash) {
        snprintf(bracketed, sizeof bracketed, "<%c%.12s>", name[0], dash);
    } else {
        snprintf(bracketed, sizeof bracketed, "<%s>", name);
    }
    key_parse(bracketed, &key);
    return key;
}

/* The words end at the next key, or at a gap of two. */
static int32_t end_of_words(const ScreenCell *row, int32_t x, int32_t limit) {
    while (x < limit && is_blank(&row[x])) {
        x++;
    }
    int32_t end = x;
    for (; x < limit && !is_of_key(&row[x]) && x - end < 2; x++) {
        end = is_blank(&row[x]) ? end : x + 1;
    }
    return end;
}

Button button_at(const Screen *screen, Rect area, Point cell) {
    area = rect_intersect(area, (Rect){0, 0, screen->size.w, screen->size.h});
    if (!rect_contains(area, cell)) {
        return (Button){0};
    }
    const ScreenCell *row = screen_at(screen, (Point){0, cell.y});
    int32_t start = cell.x;
    while (start >= area.x && !is_of_key(&row[start])) {
        start--;
    }
    if (start < area.x) {
        return (Button){0};
    }
    while (start > area.x && is_of_key(&row[start - 1])) {
        start--;
    }
    int32_t after_key = start;
    while (after_key < area.x + area.w && is_of_key(&row[after_key])) {
        after_key++;
    }
    int32_t end = end_of_words(row, after_key, area.x + area.w);
    if (cell.x >= end) {
        return (Button){0};
    }
    return (Button){read_key(&row[start], after_key - start), {start, cell.y, end - start, 1}};
}

void button_light(Screen *screen, Button button) {
    for (int32_t x = 0; button.key && x < button.place.w; x++) {
        ScreenCell *cell = screen_at(screen, (Point){button.place.x + x, button.place.y});
        if (cell->ink == INK_FAINT || cell->ink == INK_TEXT) {
            cell->ink = INK_TITLE;
        }
    }
}
