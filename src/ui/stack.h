/* The interface is a stack of screens, with the game at the bottom. The top one takes the keys. */
#pragma once

#include "ui/key.h"
#include "view/layout.h"
#include "view/markup.h"

/* One entry of a footer. */
#define KEY_HINT(key, what) IN_KEY key IN_FAINT " " what "  "

typedef struct Ui Ui;

/* What a screen draws on. */
typedef struct {
    Screen *screen;
    const Layout *layout;
    Rect area; /* all but the footer */
} Canvas;

/* Only `key` is required. A screen's state is freed when it is popped, so a function that pops its
 * own screen copies what it needs first. */
typedef struct {
    void (*key)(Ui *ui, void *state, Key key);
    /* Without it, a click closes the screen. */
    void (*click)(Ui *ui, void *state, Point screen_cell);
    void (*hover)(Ui *ui, void *state, Point screen_cell);
    void (*paste)(Ui *ui, void *state, const char *text);
    /* For a screen that has work of its own: milliseconds until `tick` is due, or UI_STILL. */
    int32_t (*delay)(const Ui *ui, const void *state);
    void (*tick)(Ui *ui, void *state);
    /* Where the first camera looks, in place of the player. */
    Point (*camera_target)(const void *state);

    /* The keys for the footer: fixed, or appended to one that is `width` wide. */
    const char *keys;
    void (*footer)(const Ui *ui, const void *state, int32_t width, Text *text);
    /* Marks the map, and appends what is shown in place of the messages. */
    void (*prompt)(const Ui *ui, const void *state, const Canvas *canvas, Text *text);
    /* Over the game, and over the screens below it. */
    void (*draw)(const Ui *ui, const void *state, const Canvas *canvas);

    bool scrolls;           /* the wheel presses Up and Down */
    bool outlasts_commands; /* a script's command closes every other screen */
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *state;
    size_t size;
} OpenScreen;

/* Starts as {0}. The first screen that is pushed is never popped. */
typedef struct {
    OpenScreen *screens;
    size_t count, capacity;
} ScreenStack;

/* Keeps a copy of the state, which may be NULL if its size is 0. */
void stack_push(ScreenStack *stack, const ScreenType *type, const void *state, size_t size);
void stack_pop(ScreenStack *stack);
void stack_pop_all(ScreenStack *stack);
void stack_free(ScreenStack *stack);
/* States are copied as bytes, so none may own memory. */
void stack_copy(ScreenStack *to, const ScreenStack *from);

static inline const OpenScreen *stack_top(const ScreenStack *stack) {
    return &stack->screens[stack->count - 1];
}

static inline Rect canvas_area(const Layout *layout, Size size) {
    return (Rect){0, 0, size.w, size.h - layout->footer.h};
}
