/* A session with a screen: keys, clicks and commands in, frames out. A terminal, a script and a
 * film all drive this, so they cannot differ. */
#pragma once

#include "session/session.h"
#include "ui/chronicle.h"
#include "ui/command.h"
#include "ui/host.h"
#include "ui/input.h"
#include "ui/recap.h"
#include "ui/stack.h"
#include "view/layout.h"
#include "view/log.h"

/* What `last` is when nothing was refused. */
#define UI_ALL_WELL "ok"
#define NOWHERE ((Point){-1, -1})

struct Ui {
    /* For whoever drives it to set. The strings are not owned, may be NULL, and may hold anything.
     */
    void (*on_action)(void *listener, Ui *ui, Action action); /* after each one that is taken */
    void *listener;
    const char *recording; /* the path that the last screen gives */
    const char *warning;   /* stays on the screen for as long as it is set: "not being saved" */
    bool spectating;       /* no hints of keys and no last screen; the driver owns layout.footer */
    int32_t animation_frame; /* of the latest action, from 1; 0 for none */
    Host *host;              /* never NULL; a driver that sets it answers `request` */
    bool offers_tutorial;    /* in the footer, for the first few turns */
    bool is_practice;

    /* For whoever drives it to read. */
    Session *session;
    Log log;
    Viewpoint viewpoint;
    Keymap keymap;
    const char *last; /* UI_ALL_WELL, or why the latest action or travel was not done */
    bool wants_to_quit;
    Request request;

    /* Its own. */
    ScreenStack stack;
    Screen screen;
    uint64_t lessons;  /* the hints that have been given */
    Point focus;       /* where the player stood when the map last dropped chunks */
    uint64_t failures; /* of the map, when it was last looked at */
    bool is_failing;
    char reason[96];
    Chronicle chronicle; /* these two only where the rule set has a menu */
    Recap recap;
    Host no_host;
    Request order; /* for a new run, as far as its menu has been filled in */
    Key pressed;   /* the key being answered, or PRESS_NONE */
    Point clicked; /* the click being answered, or NOWHERE */
    Point pointer; /* NOWHERE unless the mouse was the last to move */
    Text bulletin; /* of page_open_bulletin */
    Text notice;   /* markup for the footer, until the next key */
};

/* Takes the session over. */
Ui *ui_new(Session *session, const Settings *settings, Size size);
void ui_free(Ui *ui);

/* Never asks anything, and closes whatever was asking. The verb is not TAKES_KEY_ONLY. */
void ui_command(Ui *ui, const Command *command);
/* One action, with its messages. True if it was taken. */
bool ui_act(Ui *ui, Action action);
/* Each side from 1 to SCREEN_MAX_SIDE. */
void ui_resize(Ui *ui, Size size);
/* A new game on the same maps, in the same view. It fails as session_restart does. */
bool ui_restart(Ui *ui, uint64_t seed, Error *error);
/* Hands a replayed game to a player: their settings, nothing left open, nothing spectated. */
void ui_hand_over(Ui *ui, const Settings *settings);
/* The keys, zoom, minimap and pane that they ask for. */
void ui_apply_settings(Ui *ui, const Settings *settings);
/* Adds a message to the log. */
void ui_say(Ui *ui, Ink ink, const char *format, ...) __attribute__((format(printf, 3, 4)));

Layout ui_layout(const Ui *ui);
/* Brings the map's chunks in line with the cameras, and says so if one is lost. */
void ui_focus(Ui *ui);
/* Changes nothing but the frame, on which the caller may draw further. It is valid until the next
 * call. */
Screen *ui_draw(Ui *ui);

/* A moment to come back to: the game and its log. */
typedef struct UiSnapshot UiSnapshot;

UiSnapshot *ui_snapshot_take(const Ui *ui);
void ui_snapshot_restore(Ui *ui, const UiSnapshot *snapshot);
void ui_snapshot_free(UiSnapshot *snapshot);
