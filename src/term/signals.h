/* Signals, turned into requests that the input loop takes up in its own time. */
#pragma once

#include <stdbool.h>

typedef enum {
    REQUEST_END,
    REQUEST_SUSPEND,
    REQUEST_REPAIR, /* continued after a stop: a shell may have used the terminal */
    REQUEST_RESIZE,
    REQUEST_COUNT
} Request;

/* Call it before curses starts, which then installs no handlers of its own: those exit without
 * saving. `rescue` must be safe in a signal handler. It runs before the program dies of a crash, or
 * of not having reached signals_release within a second of being told to end. */
bool signals_catch(void (*rescue)(void));
void signals_release(void);
/* Readable while there may be a request to take. */
int signals_descriptor(void);
void signals_drain(void);
void signals_post(Request request);
/* Whether the request was made. Asking withdraws it, unless it is REQUEST_END. */
bool signals_take(Request request);
/* Stops the program until it is continued. */
void signals_stop(void);
