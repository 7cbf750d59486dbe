/* What goes where on a screen of any size. */
#pragma once

#include "session/session.h"
#include "view/camera.h"

#define CAMERA_LIMIT 4

/* How the player chose to look at the game. None of it touches the game. */
typedef struct {
    Size size;
    Size zoom;
    int32_t minimap_scale;
    bool pane_on_left;
    Point pins[CAMERA_LIMIT - 1];
    int32_t pin_count;
    bool is_lookout_hidden;
} Viewpoint;

typedef enum {
    SUBJECT_PLAYER,
    SUBJECT_LOOKOUT,
    SUBJECT_PIN
} Subject;

/* A part that has no room has an empty rectangle. */
typedef struct {
    Rect main, pane, messages, footer;
    Camera cameras[CAMERA_LIMIT]; /* those that fit; framed if there are several */
    Subject subjects[CAMERA_LIMIT];
    Point targets[CAMERA_LIMIT];
    int32_t camera_count;
    bool is_lit; /* tiles have paper and light, and a glyph has a note to its right */
    Rect minimap_frame;
    Rect minimap;     /* on the screen, borders excluded */
    Rect minimap_box; /* as minimap_box gives it */
    int32_t minimap_scale;
} Layout;

/* The first camera looks at `target`: the player, or a cursor. */
Layout layout_make(const Viewpoint *viewpoint, Session *session, Point target);
/* The tile that is shown there, by a camera or by a minimap of scale 1. False if there is none. */
bool layout_tile_at(const Layout *layout, Point screen_cell, Point *tile);
bool layout_shows_lookout(const Viewpoint *viewpoint, Session *session);
/* Nothing docks on such a map. */
bool layout_is_endless(const Session *session);
