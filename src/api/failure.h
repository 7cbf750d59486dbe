/* How a call into the library fails. */
#pragma once

#include "api/obx.h"
#include "base/memory.h"

/* Sets this thread's obx_error, and returns the result. */
ObxResult failure_set(ObxResult result, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* OBX_BAD_ARGUMENT, for an argument of that name that is NULL. */
static inline ObxResult failure_of_null(const char *name) {
    failure_set(OBX_BAD_ARGUMENT, "%s is NULL", name);
    return OBX_BAD_ARGUMENT;
}

ObxResult failure_of_memory(void);

/* Calls `job`, and gives what it returns, or failure_of_memory if memory runs out in it. */
ObxResult failure_guard(ObxResult (*job)(void *self), void *self);
