#include "term/background.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/words.h"
#include "term/capability.h"

/* COLORFGBG ends in the number of the background colour. */
Background background_from_environment(void) {
    const char *pair = getenv("COLORFGBG");
    const char *last = pair ? strrchr(pair, ';') : NULL;
    int32_t colour = 0;
    if (!last || !word_to_int(last + 1, 0, 15, &colour)) {
        return BACKGROUND_UNKNOWN;
    }
    return colour == 7 || colour > 8 ? BACKGROUND_LIGHT : BACKGROUND_DARK;
}

/* terminfo has no name for the question. A terminal that can set its cursor's colour or the
 * clipboard reads sequences of the same family, and so will not print this one. */
void background_ask(Text *out) {
    if (capability_find("Cs") || capability_find("Ms")) {
        text_append(out, BACKGROUND_ANSWER "?\a");
    }
}

Background background_from_answer(const char *colour) {
    static const unsigned long percent_of_brightness[] = {30, 59, 11};
    const char *separator = strchr(colour, ':');
    unsigned long brightness = 0;
    for (size_t i = 0; i < COUNT_OF(percent_of_brightness); i++) {
        size_t digits = separator ? strspn(separator + 1, "0123456789abcdefABCDEF") : 0;
        if (digits < 1 || digits > 4) {
            return BACKGROUND_UNKNOWN;
        }
        unsigned long full = (1UL << (4 * digits)) - 1;
        brightness += percent_of_brightness[i] * strtoul(separator + 1, NULL, 16) / full;
        separator = strchr(separator + 1, '/');
    }
    return brightness > 50 ? BACKGROUND_LIGHT : BACKGROUND_DARK;
}
