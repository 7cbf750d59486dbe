#include "view/figures.h"

#include "view/look.h"
#include "view/overlay.h"

/* What it costs, where the player could be after one step. Numbers all over would hide the fight.
 */
static ScreenCell note_of(Mark mark, Point player) {
    ScreenCell cell = look_of_mark(mark.is_heavy);
    if (point_distance(mark.at, player) <= 1) {
        return look_of_number(mark.damage, cell.ink);
    }
    return mark.is_heavy ? cell : screen_cell(cell.ascii, MIDDLE_DOT, cell.ink);
}

/* Where a note beside it says that a cell is marked, the mark hides no more than bare floor.
 * Elsewhere a heavy one hides all but a creature. */
static bool hides_cell(const Layout *layout, Session *session, Mark mark) {
    const Percept *percept = session_percept(session);
    if (point_equal(mark.at, percept->at) || percept_monster_at(percept, mark.at)) {
        return false;
    }
    KnownCell known = session_cell(session, mark.at);
    bool is_bare = !known.item && (known.ground == GROUND_FLOOR || known.ground == GROUND_UNSEEN);
    return overlay_has_notes(layout) ? mark.is_heavy && is_bare : mark.is_heavy || is_bare;
}

/* Fire looks the part already, and keeps its own colour. */
static bool is_grounds_own(Session *session, Mark mark) {
    const Lore *lore =
        session->rules->lore((Thing){THING_GROUND, session_cell(session, mark.at).ground});
    return !mark.is_heavy && (lore->flags & LORE_HARMFUL) && lore->hue == HUE_FIRE &&
           !point_equal(mark.at, session->now.at);
}

static void draw_mark(Screen *screen, const Layout *layout, Session *session, Mark mark) {
    const Sighting *monster = percept_monster_at(session_percept(session), mark.at);
    ScreenCell cell = look_of_mark(mark.is_heavy);
    if (point_equal(mark.at, session->now.at)) {
        mark.damage += session_percept(session)->overkill;
    }
    /* A monster's own look matters more than a faint mark, and its wind-up more than any. */
    if (monster && (!mark.is_heavy || (monster->is_winding_up && layout->is_lit))) {
        return;
    }
    if (hides_cell(layout, session, mark)) {
        overlay_glyph(screen, layout, mark.at, cell);
    } else if (!layout->is_lit) {
        overlay_glyph(screen, layout, mark.at, (ScreenCell){.ink = cell.ink});
    }
    bool is_own = is_grounds_own(session, mark);
    if (!monster && (!is_own || point_distance(mark.at, session->now.at) == 1)) {
        overlay_note(screen, layout, mark.at, note_of(mark, session->now.at));
    }
    if (!is_own) {
        overlay_wash(screen, layout, mark.at, mark.is_heavy ? WASH_DANGER : WASH_THREAT);
    }
}

void figures_draw(Screen *screen, const Layout *layout, Session *session) {
    const Percept *percept = session_percept(session);
    Lookout lookout = percept->lookout;
    if (lookout.turns > 0) {
        overlay_glyph(screen, layout, lookout.at,
                      look_of_thing(session->rules, (Thing){THING_ITEM, lookout.item}, INK_GOOD));
    }
    for (int32_t i = 0; i < percept->monster_count; i++) {
        const Sighting *monster = &percept->monsters[i];
        overlay_glyph(screen, layout, monster->at, look_of_monster(session->rules, monster));
        overlay_note(screen, layout, monster->at, look_of_intent(monster, percept->at));
        overlay_wash(screen, layout, monster->at,
                     monster->is_winding_up ? WASH_WIND_UP : WASH_CREATURE);
    }
    overlay_glyph(screen, layout, percept->at, look_of_player());
    overlay_note(screen, layout, percept->at,
                 percept->light > 0 ? look_of_candle() : screen_letter(' ', INK_PLAYER));
    overlay_wash(screen, layout, percept->at, percept->light > 0 ? WASH_HERO : WASH_UNLIT_HERO);
    for (int32_t i = 0; i < percept->mark_count; i++) {
        draw_mark(screen, layout, session, percept->marks[i]);
    }
}
