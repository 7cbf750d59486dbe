#include "view/roster.h"

#include "session/things.h"
#include "view/look.h"

#define NAME_COLUMN 3
#define TOKEN_WIDTH 5
#define LONGEST_GAUGE 12

/* As it looks on the map. */
static void put_token(Column *column, int32_t x, const Sighting *monster) {
    ScreenCell cells[] = {look_of_monster(column->rules, monster),
                          look_of_intent(monster, column->percept->at)};
    for (int32_t i = 0; i < 2; i++) {
        if (monster->is_winding_up) {
            cells[i].paper = PAPER_FLOOR;
            cells[i].wash = WASH_WIND_UP;
        }
        column_put(column, x + i, cells[i]);
    }
}

static const char *ink_of_plan(const Sighting *monster) {
    if (monster->is_winding_up) {
        return IN_BAD;
    }
    if (monster->mood == MOOD_ASLEEP || monster->idle_turns > 0) {
        return monster->mood == MOOD_ASLEEP ? IN_FAINT : IN_GOOD;
    }
    return monster->is_after_hero ? IN_WARNING : IN_FAINT;
}

/* Returns the first free column after the name, and in `end` the last before the health. */
static int32_t put_name_and_health(Column *column, const Sighting *monster, int32_t *end) {
    const char *name = things_name(column->rules, THING_MONSTER, monster->species);
    char health[16];
    *end = column->area.w - snprintf(health, sizeof health, " %d", monster->health);
    put_token(column, 0, monster);
    column_print(column, NAME_COLUMN, IN_TEXT "%s", name);
    column_print_right(column, INK_TEXT, health);
    return NAME_COLUMN + (int32_t)strlen(name) + 1;
}

static void put_gauge(Column *column, const Sighting *monster, int32_t start, int32_t end) {
    int32_t width = int_min(int_min(end - start, LONGEST_GAUGE), monster->full_health);
    column_gauge(column, end - width, width,
                 (Gauge){monster->health, monster->full_health, 0, INK_BAD});
}

static void draw_in_full(Column *column, const Sighting *monster) {
    const char *plan = monster->plan ? monster->plan : monster->intent;
    int32_t end;
    int32_t start = put_name_and_health(column, monster, &end);
    put_gauge(column, monster, start, end);
    column_skip(column, 1);

    char harm[24] = "";
    int32_t room = column->area.w - (int32_t)strlen(plan);
    if (monster->threat > 0 &&
        (monster->is_winding_up || point_distance(monster->at, column->percept->at) == 1)) {
        bool is_roomy = room >= NAME_COLUMN + (int32_t)strlen(" for 9");
        room -= snprintf(harm, sizeof harm, is_roomy ? " for %d" : ": %d", monster->threat);
    } else if (monster->idle_turns > 1) {
        room -= snprintf(harm, sizeof harm, " (%d)", monster->idle_turns);
    }
    column_print(column, int_clamp(room, 0, NAME_COLUMN), "%s%s%s", ink_of_plan(monster), plan,
                 harm);
    column_skip(column, 1);
}

/* Where the word for its intent does not fit, the sign beside its glyph still tells it. */
static void draw_in_brief(Column *column, const Sighting *monster) {
    int32_t end;
    int32_t start = put_name_and_health(column, monster, &end);
    if (start + (int32_t)strlen(monster->intent) <= end) {
        column_print(column, start, "%s%s", ink_of_plan(monster), monster->intent);
    } else {
        put_gauge(column, monster, start, end);
    }
    column_skip(column, 1);
}

static int32_t tokens_a_row(const Column *column) {
    return (column->area.w + 2) / TOKEN_WIDTH;
}

static void draw_tokens(Column *column, int32_t first, int32_t rows) {
    const Percept *percept = column->percept;
    int32_t across = tokens_a_row(column);
    for (int32_t i = 0; i < across * rows; i++) {
        int32_t left = percept->monster_count - first - i;
        int32_t x = i % across * TOKEN_WIDTH;
        if (left > 1 && i == across * rows - 1) {
            column_print(column, x, IN_FAINT "+%d", left);
        } else if (left > 0) {
            put_token(column, x, &percept->monsters[first + i]);
            column_print(column, x + 2, IN_TEXT "%d", percept->monsters[first + i].health);
        }
        column_skip(column, i % across == across - 1);
    }
}

void roster_draw(Column *column, int32_t rows) {
    const Percept *percept = column->percept;
    int32_t named = int_min(percept->monster_count, rows);
    while (named > 0 && percept->monster_count - named > (rows - named) * tokens_a_row(column)) {
        named--;
    }
    /* The second rows go first to those whose attack is about to land. */
    int32_t winding = 0;
    for (int32_t i = 0; i < named; i++) {
        winding += percept->monsters[i].is_winding_up;
    }
    int32_t spare = named == percept->monster_count ? rows - named : 0;
    for (int32_t i = 0; i < named; i++) {
        const Sighting *monster = &percept->monsters[i];
        bool is_in_full = spare > (monster->is_winding_up ? 0 : winding);
        (is_in_full ? draw_in_full : draw_in_brief)(column, monster);
        spare -= is_in_full;
        winding -= monster->is_winding_up;
    }
    if (named < percept->monster_count) {
        draw_tokens(column, named, rows - named);
    }
}
