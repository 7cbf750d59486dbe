/* Why a job failed, and the exit status that goes with it. */
#pragma once

#include <stdbool.h>

typedef enum {
    STATUS_OK,
    STATUS_INVALID, /* the input is at fault */
    STATUS_TROUBLE  /* the job could not be done */
} Status;

typedef struct {
    Status status;
    char message[1024]; /* may quote a file or its name: show it through text_append_safe */
} Error;

/* Always false, so that a function can end with `return error_set(...)`. */
bool error_set(Error *error, Status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* STATUS_TROUBLE, "cannot VERB PATH: " and the text for errno. */
bool error_from_errno(Error *error, const char *verb, const char *path);
/* Writes "obx: MESSAGE" to standard error and returns the status. */
Status error_print(const Error *error);

static inline Status status_worst(Status a, Status b) {
    return a > b ? a : b;
}
