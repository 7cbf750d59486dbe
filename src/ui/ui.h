/* A game being played: keys, clicks and commands in, frames out. A terminal, a script and a film
 * all drive this, so they cannot differ. */
#pragma once

#include "ui/command.h"
#include "ui/settings.h"
#include "view/layout.h"
#include "view/log.h"

/* What the next key is for: questions, then cursors, then menus, then pages. */
typedef enum {
    PROMPT_NONE,
    PROMPT_DIRECTION, /* of a shove or a dash */
    PROMPT_CONFIRM,   /* a step into harm */
    PROMPT_LOOK,
    PROMPT_TRAVEL,
    PROMPT_PIN,
    PROMPT_AIM,
    PROMPT_ITEMS,
    PROMPT_UPGRADE,
    PROMPT_LAYERS,
    PROMPT_HELP,
    PROMPT_HISTORY,
    PROMPT_OVERVIEW,
    PROMPT_ENDING
} Prompt;

typedef struct Ui Ui;

struct Ui {
    /* For whoever drives it to set. The strings are not owned, may be NULL, and may hold anything.
     */
    void (*on_action)(void *listener, Ui *ui, Action action); /* after each one that is taken */
    void *listener;
    const char *recording; /* the path that the last screen gives */
    const char *warning;   /* stays on the screen for as long as it is set: "not being saved" */
    bool spectating;       /* no hints of keys and no last screen; the driver owns layout.footer */

    /* For whoever drives it to read. */
    Game game;
    Log log;
    Viewpoint viewpoint;
    const char *last; /* "ok", or why the latest action or travel was not done */
    bool wants_to_quit;

    /* Its own. */
    Settings settings;
    Screen screen;
    Prompt prompt;
    Action pending;    /* what the prompt is about */
    int32_t choice;    /* in a menu, or how far a page is scrolled */
    uint64_t lessons;  /* the hints that have been given */
    Point focus;       /* where the player stood when the map last dropped chunks */
    uint64_t failures; /* of the map, when it was last looked at */
    bool is_failing;
    char reason[96];
};

/* Takes the atlas over, whatever happens. NULL if the first map could not be read. */
Ui *ui_new(Atlas *atlas, Mode mode, const Settings *settings, Size size, Error *error);
void ui_free(Ui *ui);

void ui_key(Ui *ui, Key key);
void ui_click(Ui *ui, Point screen_cell);
/* Never asks anything, and closes whatever was asking. The verb is not TAKES_KEY_ONLY. */
void ui_command(Ui *ui, const Command *command);
/* One action, with its messages. True if it was taken. */
bool ui_act(Ui *ui, Action action);
/* Each side from 1 to SCREEN_MAX_SIDE. */
void ui_resize(Ui *ui, Size size);
/* Hands a replayed game to a player: their settings, no prompt left open, nothing spectated. */
void ui_hand_over(Ui *ui, const Settings *settings);
/* Adds a message to the log. */
void ui_say(Ui *ui, Ink ink, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* The layout as it stands. This also brings the map's chunks in line with the cameras. */
Layout ui_layout(Ui *ui);
/* The caller may draw on it further. It is valid until the next call. */
Screen *ui_draw(Ui *ui);

/* A moment to come back to: the game and its log. */
typedef struct UiSnapshot UiSnapshot;

UiSnapshot *ui_snapshot_take(const Ui *ui);
void ui_snapshot_restore(Ui *ui, const UiSnapshot *snapshot);
void ui_snapshot_free(UiSnapshot *snapshot);
