#include "api/failure.h"

#include <stdarg.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "config.h"

/* Room for an Error's message with every byte spelled out. */
static _Thread_local char latest[4 * sizeof(Error)];

const char *obx_version(void) {
    return OBX_VERSION;
}

const char *obx_error(void) {
    return latest;
}

static ObxResult make_printable(void *self) {
    text_append_safe(self, latest);
    snprintf(latest, sizeof latest, "%s", text_string(self));
    return OBX_OK;
}

ObxResult failure_set(ObxResult result, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(latest, sizeof(Error), format, arguments);
    va_end(arguments);
    Text safe = {0};
    failure_guard(make_printable, &safe);
    text_free(&safe);
    return result;
}

ObxResult failure_of_memory(void) {
    snprintf(latest, sizeof latest, "out of memory");
    return OBX_NO_MEMORY;
}

ObxResult failure_guard(ObxResult (*job)(void *self), void *self) {
    MemoryRescue rescue;
    memory_rescue_begin(&rescue);
    if (sigsetjmp(rescue.jump, 0) != 0) {
        memory_rescue_end(&rescue);
        return failure_of_memory();
    }
    ObxResult result = job(self);
    memory_rescue_end(&rescue);
    return result;
}
