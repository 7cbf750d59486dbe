#include "view/animation.h"

#include "view/look.h"
#include "view/overlay.h"
#include "view/tile.h"

#define FLIGHT_FRAMES 3
#define QUIETEST_SHOWN 5
#define WIDEST_WAVE 16

typedef struct {
    Screen *screen;
    const Layout *layout;
    Session *session;
    int32_t frame;
    int32_t impact; /* the frame in which blows land: later if something has to fly first */
} Stage;

static bool is_flight(const Event *event) {
    return (event->kind == EVENT_MISSILE || event->kind == EVENT_RUSH) &&
           point_distance(event->from, event->at) > 1;
}

static bool is_shown(const Event *event) {
    switch (event->kind) {
    case EVENT_HURT:
    case EVENT_DEATH:
    case EVENT_BLAST:
    case EVENT_RING:
        return true;
    case EVENT_NOISE:
        return event->amount >= QUIETEST_SHOWN;
    default:
        return is_flight(event);
    }
}

bool animation_is_due(const Session *session) {
    Event events[EVENT_LIMIT];
    int32_t count = session->rules->manners.has_light ? session_events(session, events) : 0;
    for (int32_t i = 0; i < count; i++) {
        if (is_shown(&events[i])) {
            return true;
        }
    }
    return false;
}

static bool is_open(const Stage *stage, Point p) {
    return session_cell(stage->session, p).ground > GROUND_WALL;
}

static bool has_creature(const Stage *stage, Point p) {
    const Percept *percept = session_percept(stage->session);
    return point_equal(p, percept->at) || percept_monster_at(percept, p);
}

static void wash(const Stage *stage, Point p, Wash kind) {
    if (is_open(stage, p)) {
        overlay_wash(stage->screen, stage->layout, p, kind);
    }
}

static void put(const Stage *stage, Point p, ScreenCell cell, Wash kind) {
    if (is_open(stage, p)) {
        overlay_glyph(stage->screen, stage->layout, p, cell);
        overlay_note(stage->screen, stage->layout, p, screen_letter(' ', cell.ink));
        overlay_wash(stage->screen, stage->layout, p, kind);
    }
}

static ScreenCell look_of_subject(const Stage *stage, const Event *event) {
    const RuleSet *rules = stage->session->rules;
    if (event->thing.kind == THING_HERO) {
        return look_of_player();
    }
    if (event->thing.id > 0 && rules->lore(event->thing)->glyph != ' ') {
        return look_of_thing(rules, event->thing, INK_PLAYER);
    }
    return look_of_arrow(direction_towards(event->from, event->at), INK_PLAYER);
}

static Point along(const Event *event, int32_t step, int32_t steps) {
    Point span = point_sub(event->at, event->from);
    return point_add(event->from, (Point){floor_div(2 * span.x * step + steps, 2 * steps),
                                          floor_div(2 * span.y * step + steps, 2 * steps)});
}

/* Whoever is still on the way is not yet where the turn leaves them. */
static void hide_arrival(const Stage *stage, Point p) {
    GroundLooks looks;
    look_prepare(&looks, stage->session);
    if (is_open(stage, p)) {
        put(stage, p, tile_look(&looks, p, session_cell(stage->session, p)).middle, WASH_NONE);
    }
}

/* A bright head, and a trail that the last frames draw in after it. */
static void draw_flight(const Stage *stage, const Event *event) {
    int32_t steps = point_distance(event->from, event->at);
    int32_t head = (steps * int_min(stage->frame, FLIGHT_FRAMES) + 1) / FLIGHT_FRAMES;
    int32_t tail = steps * int_max(stage->frame - FLIGHT_FRAMES, 0) / FLIGHT_FRAMES;
    for (int32_t step = tail + (event->kind == EVENT_MISSILE); step <= head; step++) {
        wash(stage, along(event, step, steps), WASH_GLOW);
    }
    if (head < steps && event->kind == EVENT_RUSH) {
        hide_arrival(stage, event->at);
    }
    if (stage->frame <= FLIGHT_FRAMES) {
        put(stage, along(event, head, steps), look_of_subject(stage, event), WASH_FLASH);
    }
}

/* Square, since that is how far a sound carries. */
static void draw_wave(const Stage *stage, Point middle, int32_t radius, Wash kind) {
    Rect area = rect_around(middle, int_min(radius, WIDEST_WAVE));
    for (int32_t i = 0; i < area.w * area.h; i++) {
        Point p = {area.x + i % area.w, area.y + i / area.w};
        if (point_distance(p, middle) == radius) {
            wash(stage, p, kind);
        }
    }
}

/* How far a wave has come, if it sets out when the blows land; 0 before that. */
static int32_t spread(const Stage *stage, int32_t radius) {
    int32_t frames = ANIMATION_FRAMES - stage->impact + 1;
    return (radius * int_max(stage->frame - stage->impact + 1, 0) + frames - 1) / frames;
}

static void draw_ring(const Stage *stage, const Event *event) {
    int32_t radius = spread(stage, event->amount);
    if (radius > 0) {
        draw_wave(stage, event->at, radius - 1, WASH_GLOW);
        draw_wave(stage, event->at, radius, WASH_FLASH);
    }
}

static void draw_blast(const Stage *stage, const Event *event) {
    Rect area = rect_around(event->at, int_min(event->amount, WIDEST_WAVE));
    for (int32_t i = 0; stage->frame >= stage->impact && i < area.w * area.h; i++) {
        Point p = {area.x + i % area.w, area.y + i / area.w};
        Wash kind = stage->frame <= stage->impact + 1 ? WASH_FLASH : WASH_GLOW;
        if (has_creature(stage, p)) {
            wash(stage, p, kind);
        } else {
            put(stage, p, screen_cell('*', 0x2736, INK_FIRE), kind);
        }
    }
}

static void draw_hurt(const Stage *stage, const Event *event) {
    if (stage->frame >= stage->impact && is_open(stage, event->at)) {
        wash(stage, event->at, event->thing.kind == THING_HERO ? WASH_DANGER : WASH_FLASH);
        overlay_note(stage->screen, stage->layout, event->at,
                     look_of_number(event->amount, INK_BAD));
    }
}

/* It is there until the blow lands, and then for a moment its ashes are. */
static void draw_death(const Stage *stage, const Event *event) {
    if (has_creature(stage, event->at)) {
        return;
    }
    if (stage->frame <= stage->impact) {
        put(stage, event->at, look_of_subject(stage, event),
            stage->frame < stage->impact ? WASH_CREATURE : WASH_FLASH);
    } else {
        bool is_last = stage->frame == ANIMATION_FRAMES;
        put(stage, event->at, screen_cell('*', is_last ? 0x2234 : 0x2736, INK_PLAYER), WASH_GLOW);
    }
}

static void draw_event(const Stage *stage, const Event *event) {
    if (event->kind == EVENT_HURT) {
        draw_hurt(stage, event);
    } else if (event->kind == EVENT_DEATH) {
        draw_death(stage, event);
    } else if (event->kind == EVENT_BLAST) {
        draw_blast(stage, event);
    } else if (event->kind == EVENT_RING) {
        draw_ring(stage, event);
    } else if (is_flight(event)) {
        draw_flight(stage, event);
    }
}

void animation_draw(Screen *screen, const Layout *layout, Session *session, int32_t frame) {
    Event events[EVENT_LIMIT];
    int32_t count = session_events(session, events);
    Stage stage = {screen, layout, session, frame, .impact = 1};
    for (const Event *event = events; event < events + count; event++) {
        stage.impact = is_flight(event) ? FLIGHT_FRAMES : stage.impact;
    }
    /* Noise is drawn first, so that it lies under all else. */
    for (const Event *event = events; event < events + count; event++) {
        if (event->kind == EVENT_NOISE && is_shown(event) && frame >= stage.impact) {
            draw_wave(&stage, event->at, spread(&stage, event->amount), WASH_NOISE);
        }
    }
    for (const Event *event = events; event < events + count; event++) {
        draw_event(&stage, event);
    }
}
