#include "term/modes.h"

#include <string.h>

#include "base/memory.h"
#include "term/capability.h"

#define PRIVATE_MODE "\x1b[?"
#define CLICKS PRIVATE_MODE "1000"
#define MOTION PRIVATE_MODE "1003"
/* In decimal, where the old reports stop at column 223. tmux has them, and its entry hides that. */
#define WIDE_REPORTS PRIVATE_MODE "1006"
#define PASTE PRIVATE_MODE "2004"

/* A terminal that has some modes of this family ignores the others. */
static bool has_private_modes(void) {
    static const char *const likely[] = {"civis", "smam", "smkx"};
    for (size_t i = 0; i < COUNT_OF(likely); i++) {
        const char *sequence = capability_find(likely[i]);
        if (sequence && strstr(sequence, PRIVATE_MODE)) {
            return true;
        }
    }
    return false;
}

void modes_turn_on(Text *out, bool reports_motion) {
    if (capability_find("kmous")) {
        /* To turn motion off is to turn clicks off too, so it comes first. */
        text_append(out, reports_motion ? CLICKS "h" MOTION "h" : MOTION "l" CLICKS "h");
        text_append(out, WIDE_REPORTS "h");
    }
    if (has_private_modes()) {
        text_append(out, PASTE "h");
    }
}

void modes_turn_off(Text *out) {
    if (capability_find("kmous")) {
        text_append(out, MOTION "l" CLICKS "l" WIDE_REPORTS "l");
    }
    if (has_private_modes()) {
        text_append(out, PASTE "l");
    }
}
