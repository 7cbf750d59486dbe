#include "term/capability.h"

#include <curses.h>
#include <stdint.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

TypeVerdict capability_judge_type(void) {
    int found = 0;
    if (setupterm(NULL, STDOUT_FILENO, &found) == ERR) {
        return found == 1 ? TYPE_TOO_SIMPLE : TYPE_UNKNOWN;
    }
    return capability_find("cup") ? TYPE_USABLE : TYPE_TOO_SIMPLE;
}

void capability_forget_type(void) {
    del_curterm(cur_term);
}

const char *capability_find(const char *name) {
    const char *found = tigetstr(name);
    return (intptr_t)found == -1 ? NULL : found;
}

void capability_append(Text *text, const char *capability, int32_t first, int32_t second) {
    const char *rest = capability;
    if (rest && strchr(rest, '%')) {
        rest = tiparm(rest, first, second);
    }
    /* "$<5>" asks for a pause, which flow control has made needless. */
    while (rest && *rest) {
        const char *pause = strstr(rest, "$<");
        const char *end = pause ? strchr(pause, '>') : NULL;
        text_append_bytes(text, rest, end ? (size_t)(pause - rest) : strlen(rest));
        rest = end ? end + 1 : NULL;
    }
}
