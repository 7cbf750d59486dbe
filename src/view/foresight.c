#include "view/foresight.h"

#include "session/things.h"
#include "view/look.h"
#include "view/markup.h"
#include "view/overlay.h"
#include "view/scene.h"

#define RIPPLE 0xb0
#define DAGGER 0x2020

static void highlight(Screen *screen, const Layout *layout, Session *session, Point p,
                      ScreenCell cell) {
    if (session_cell(session, p).light) {
        cell.ink = INK_AIM;
        scene_put(screen, layout, p, cell);
    }
}

/* Its rim, wherever that hides nothing. */
static void draw_noise(Screen *screen, const Layout *layout, Session *session, Noise noise) {
    const Percept *percept = session_percept(session);
    ScreenCell ripple = screen_cell(')', RIPPLE, INK_WATER);
    Rect area = rect_around(noise.at, noise.radius);
    for (int32_t i = 0; i < area.w * area.h; i++) {
        Point p = {area.x + i % area.w, area.y + i / area.w};
        if (point_distance(p, noise.at) != noise.radius || point_equal(p, percept->at) ||
            percept_monster_at(percept, p) || percept_marked_damage(percept, p) > 0) {
            continue;
        }
        KnownCell known = session_cell(session, p);
        overlay_wash(screen, layout, p, WASH_NOISE);
        if (overlay_has_notes(layout)) {
            overlay_note(screen, layout, p, ripple);
        } else if (!known.item && (known.ground == GROUND_FLOOR || known.ground == GROUND_UNSEEN)) {
            overlay_glyph(screen, layout, p, ripple);
        }
    }
}

static ScreenCell note_of(const Fate *fate) {
    if (fate->dies) {
        return screen_cell('+', DAGGER, INK_AIM);
    }
    return fate->damage > 0 ? look_of_number(fate->damage, INK_AIM)
                            : screen_letter(fate->note ? '!' : ' ', INK_AIM);
}

/* The monster where it ends up, and beside it what it loses. */
static void draw_fate(Screen *screen, const Layout *layout, Session *session, const Fate *fate) {
    highlight(screen, layout, session, fate->to,
              look_of_thing(session->rules, (Thing){THING_MONSTER, fate->species}, INK_AIM));
    if (session_cell(session, fate->to).light) {
        overlay_note(screen, layout, fate->to, note_of(fate));
    }
}

void foresight_draw(Screen *screen, const Layout *layout, Session *session,
                    const Preview *preview) {
    const RuleSet *rules = session->rules;
    for (int32_t i = 0; i < preview->noise_count; i++) {
        draw_noise(screen, layout, session, preview->noises[i]);
    }
    for (int32_t i = 0; i < preview->change_count; i++) {
        GroundChange change = preview->changes[i];
        highlight(screen, layout, session, change.at, look_of_ground(rules, change.ground));
    }
    for (int32_t i = 0; i < preview->fate_count; i++) {
        draw_fate(screen, layout, session, &preview->fates[i]);
    }
    if (!point_equal(preview->hero_at, session->now.at)) {
        highlight(screen, layout, session, preview->hero_at, screen_cell('*', '*', INK_AIM));
    }
    if (preview->is_cut_short) {
        scene_put(screen, layout, preview->unseen, screen_cell('?', '?', INK_AIM));
    }
}

static void tell_fate(const char *name, const Fate *fate, Text *text) {
    if (fate->dies) {
        text_format(text, IN_GOOD "The %s dies. ", name);
    } else if (fate->damage > 0) {
        text_format(text, IN_TEXT "The %s takes %d%s%s. ", name, fate->damage,
                    fate->note ? " and " : "", fate->note ? fate->note : "");
    } else if (fate->note) {
        text_format(text, IN_TEXT "The %s %s. ", name, fate->note);
    } else if (!point_equal(fate->from, fate->to)) {
        text_format(text, IN_TEXT "The %s is moved. ", name);
    }
    if (fate->ground_damage > 0) {
        text_format(text, IN_TEXT "The ground then does %d. ", fate->ground_damage);
    }
}

void foresight_tell(const RuleSet *rules, const Preview *preview, Text *text) {
    for (int32_t i = 0; i < preview->fate_count; i++) {
        const Fate *fate = &preview->fates[i];
        tell_fate(things_name(rules, THING_MONSTER, fate->species), fate, text);
    }
    if (preview->harm > 0) {
        text_format(text, IN_BAD "You take %d. ", preview->harm);
    }
    int32_t loudest = 0;
    for (int32_t i = 0; i < preview->noise_count; i++) {
        loudest = int_max(loudest, preview->noises[i].radius);
    }
    if (loudest > 0) {
        text_format(text, IN_FAINT "Noise %d. ", loudest);
    }
    if (preview->is_cut_short) {
        text_append(text, IN_WARNING "The rest is unseen. ");
    }
}
