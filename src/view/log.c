#include "view/log.h"

#include <string.h>

#include "view/markup.h"

void log_add(Log *log, int64_t turn, Ink ink, const char *said) {
    char text[MESSAGE_SIZE];
    size_t plain = 0;
    while (said[plain] >= ' ' && said[plain] <= '~') {
        plain++;
    }
    if (said[plain] == '\0' && plain < MESSAGE_SIZE) {
        memcpy(text, said, plain + 1);
    } else {
        text_copy_safe(text, MESSAGE_SIZE, said);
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

void log_write(const Log *log, int32_t count, Text *text) {
    const Message *previous = NULL;
    for (int32_t age = count - 1; age >= 0; age--) {
        const Message *message = log_get(log, age);
        if (!message) {
            continue;
        }
        bool is_fresh = message->serial > log->fresh;
        if (previous) {
            text_append(text, previous->turn == message->turn &&
                                      (previous->serial > log->fresh) == is_fresh
                                  ? " "
                                  : "\n");
        }
        markup_ink(text, is_fresh || count == LOG_LENGTH ? message->ink : INK_FAINT);
        text_append(text, message->text);
        if (message->repeats > 1) {
            text_format(text, IN_FAINT " (x%d)", message->repeats);
        }
        previous = message;
    }
}
