#include "replay/outlook.h"

#include <stdlib.h>

#include "base/memory.h"
#include "replay/operands.h"
#include "replay/state_game.h"
#include "session/things.h"

typedef struct {
    const RuleSet *rules;
    Rect area;
    KnownCell *cells;
} Chart;

static KnownCell cell_at(const Chart *chart, Point p) {
    return chart->cells[(p.y - chart->area.y) * chart->area.w + p.x - chart->area.x];
}

static char ground_glyph(const Chart *chart, KnownCell cell) {
    if (cell.ground == GROUND_UNSEEN) {
        return ' ';
    }
    return things_lore(chart->rules, THING_GROUND, cell.ground)->glyph;
}

static char sight_glyph(const Chart *chart, KnownCell cell) {
    (void)chart;
    return cell.light > 0 ? '1' : '0';
}

static void write_rows(const Chart *chart, char (*glyph)(const Chart *, KnownCell), Text *text) {
    Rect area = chart->area;
    char row[2 * OUTLOOK_REACH + 2] = "";
    text_append(text, "[");
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = 0; x < area.w; x++) {
            row[x] = glyph(chart, cell_at(chart, (Point){area.x + x, y}));
        }
        text_append(text, state_comma(text));
        state_write_string(row, text);
    }
    text_append(text, "]");
}

void outlook_write_map(Session *session, Text *text) {
    const Percept *percept = session_percept(session);
    Rect area = rect_intersect(percept->known, rect_around(percept->at, OUTLOOK_REACH));
    Chart chart = {session->rules, area,
                   memory_new((size_t)area.w * (size_t)area.h, sizeof(KnownCell))};
    session_survey(session, area, chart.cells);
    text_format(text, "{\"origin\":[%d,%d],\"rows\":", area.x, area.y);
    write_rows(&chart, ground_glyph, text);
    text_append(text, ",\"visible\":");
    write_rows(&chart, sight_glyph, text);
    text_append(text, "}");
    free(chart.cells);
}

void outlook_write_actions(Session *session, Text *text) {
    Action actions[LEGAL_ACTION_LIMIT];
    int32_t count = session_legal_actions(session, actions);
    text_append(text, "[");
    for (int32_t i = 0; i < count; i++) {
        text_append(text, i > 0 ? ",\"" : "\"");
        operands_spell_action(session->setup.rules, actions[i], text);
        text->bytes[text->length - 1] = '"'; /* in place of the line's end */
    }
    text_append(text, "]");
}
