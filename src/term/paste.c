#include "term/paste.h"

#include <string.h>

#define PASTE_END "\x1b[201~"

static void keep(Paste *paste, char byte) {
    if (byte && paste->length < PASTE_LIMIT) {
        paste->text[paste->length++] = byte;
    }
}

bool paste_feed(Paste *paste, uint8_t byte) {
    /* What looked like the start of the bracket was text. */
    if ((char)byte != PASTE_END[paste->ending]) {
        for (size_t i = 0; i < paste->ending; i++) {
            keep(paste, PASTE_END[i]);
        }
        paste->ending = 0;
    }
    if ((char)byte == PASTE_END[paste->ending]) {
        paste->ending++;
    } else {
        keep(paste, (char)byte);
    }
    return paste->ending == strlen(PASTE_END);
}
