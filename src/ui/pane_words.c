#include "ui/pane_words.h"

#include <string.h>

#include "base/memory.h"
#include "session/things.h"

#define WORD_SIZE 32

/* The pane under its minimap. */
static Rect sheet_of(const Ui *ui, const Screen *frame) {
    Layout layout = ui_layout(ui);
    int32_t top = layout.minimap_frame.h;
    return rect_intersect(layout.pane, (Rect){0, top, frame->size.w, frame->size.h - top});
}

static char letter_at(const Screen *frame, Rect sheet, Point p) {
    return (char)(rect_contains(sheet, p) ? screen_at(frame, p)->ascii : ' ');
}

static bool row_says(const Screen *frame, Rect sheet, int32_t y, const char *words) {
    for (int32_t x = sheet.x; x < sheet.x + sheet.w; x++) {
        int32_t matched = 0;
        while (words[matched] &&
               letter_at(frame, sheet, (Point){x + matched, y}) == words[matched]) {
            matched++;
        }
        if (!words[matched] && letter_at(frame, sheet, (Point){x - 1, y}) == ' ') {
            return true;
        }
    }
    return false;
}

/* The pane names monsters in the percept's order, each on a later row than the last. */
const Sighting *pane_words_monster(const Ui *ui, const Screen *frame, Point cell) {
    const Percept *percept = session_percept(ui->session);
    Rect sheet = sheet_of(ui, frame);
    int32_t nth = 0;
    for (int32_t y = sheet.y;
         rect_contains(sheet, cell) && y <= cell.y && nth < percept->monster_count; y++) {
        const Sighting *monster = &percept->monsters[nth];
        if (!row_says(frame, sheet, y,
                      things_name(ui->session->rules, THING_MONSTER, monster->species))) {
            continue;
        }
        if (y == cell.y ||
            (y + 1 == cell.y && monster->plan && row_says(frame, sheet, cell.y, monster->plan))) {
            return monster;
        }
        nth++;
    }
    return NULL;
}

Thing pane_words_thing(const Ui *ui, const Screen *frame, Point cell) {
    static const ThingKind kinds[] = {THING_GIFT, THING_BIOME, THING_ITEM, THING_GROUND};
    const RuleSet *rules = ui->session->rules;
    Rect sheet = sheet_of(ui, frame);
    char word[WORD_SIZE] = "";
    if (letter_at(frame, sheet, cell) == ' ' || pane_words_monster(ui, frame, cell)) {
        return (Thing){0};
    }
    while (letter_at(frame, sheet, (Point){cell.x - 1, cell.y}) != ' ') {
        cell.x--;
    }
    for (int32_t i = 0; i < WORD_SIZE - 1 && letter_at(frame, sheet, cell) != ' '; i++, cell.x++) {
        word[i] = letter_at(frame, sheet, cell);
    }
    /* Letter case counts: "Bell" and "Wax" are a family and a gauge. */
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Thing thing = {kinds[i], things_find(rules, kinds[i], word)};
        if (thing.id && strcmp(rules->lore(thing)->name, word) == 0) {
            return thing;
        }
    }
    return (Thing){0};
}
