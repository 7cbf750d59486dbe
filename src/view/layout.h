/* What goes where on a screen of any size. */
#pragma once

#include "game/game.h"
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
    bool eye_hidden;
    bool has_cursor; /* the first camera then follows the cursor instead of the player */
    Point cursor;
} Viewpoint;

typedef enum {
    SUBJECT_PLAYER,
    SUBJECT_EYE,
    SUBJECT_PIN
} Subject;

/* A part that has no room has an empty rectangle. */
typedef struct {
    Rect main, pane, messages, footer;
    Camera cameras[CAMERA_LIMIT]; /* those that fit; framed if there are several */
    Subject subjects[CAMERA_LIMIT];
    Point targets[CAMERA_LIMIT];
    int32_t camera_count;
    Rect minimap;     /* on the screen, borders excluded */
    Rect minimap_box; /* as minimap_box gives it */
} Layout;

Layout layout_make(const Viewpoint *viewpoint, const Game *game);
