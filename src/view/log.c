#include "view/log.h"

#include <stdarg.h>
#include <string.h>

/* Cuts between characters. */
static void copy_what_fits(char *to, const Text *text) {
    size_t length = text->length < MESSAGE_SIZE ? text->length : MESSAGE_SIZE - 1;
    while (length < text->length && (text->bytes[length] & 0xc0) == 0x80) {
        length--;
    }
    memcpy(to, text_string(text), length);
    to[length] = '\0';
}

static bool is_plain(const char *text) {
    while (*text >= ' ' && *text <= '~') {
        text++;
    }
    return *text == '\0';
}

void log_add(Log *log, int64_t turn, Ink ink, const char *format, ...) {
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!is_plain(text)) {
        Text safe = {0};
        text_append_safe(&safe, text);
        copy_what_fits(text, &safe);
        text_free(&safe);
    }
    Message *message = &log->ring[(log->count + LOG_LENGTH - 1) % LOG_LENGTH];
    if (log->count == 0 || strcmp(message->text, text) != 0) {
        message = &log->ring[log->count++ % LOG_LENGTH];
        message->repeats = 0;
        memcpy(message->text, text, strlen(text) + 1);
    }
    message->ink = ink;
    message->repeats += message->repeats < INT32_MAX;
    message->turn = turn;
    message->serial = ++log->serial;
}

const Message *log_get(const Log *log, int32_t age) {
    return age < LOG_LENGTH && age < log->count ? &log->ring[(log->count - 1 - age) % LOG_LENGTH]
                                                : NULL;
}
