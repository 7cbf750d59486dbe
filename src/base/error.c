#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

bool error_set(Error *error, Status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->status = status;
    return false;
}

bool error_from_errno(Error *error, const char *verb, const char *path) {
    return error_set(error, STATUS_TROUBLE, "cannot %s %s: %s", verb, path, strerror(errno));
}

Status error_print(const Error *error) {
    fflush(stdout);
    text_print_line(stderr, "obx: %s", error->message);
    return error->status;
}
