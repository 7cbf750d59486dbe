#include "term/way_out.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/capability.h"
#include "term/modes.h"

static struct {
    volatile sig_atomic_t needed;
    struct termios modes;
    Text sequences;
} way_out;

void way_out_take(void) {
    if (way_out.needed) {
        way_out.needed = false;
        /* The terminal may have stopped reading, and this must not wait for it. */
        int flags = fcntl(STDOUT_FILENO, F_GETFL);
        fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
        ssize_t ignored = write(STDOUT_FILENO, way_out.sequences.bytes, way_out.sequences.length);
        (void)ignored;
        fcntl(STDOUT_FILENO, F_SETFL, flags);
        tcsetattr(STDOUT_FILENO, TCSANOW, &way_out.modes);
    }
}

void way_out_prepare(void) {
    static const char *const undoing[] = {"sgr0", "rmkx", "rmcup", "cnorm"};
    if (!way_out.sequences.bytes) {
        atexit(way_out_take);
    }
    tcgetattr(STDOUT_FILENO, &way_out.modes);
    text_clear(&way_out.sequences);
    modes_turn_off(&way_out.sequences);
    for (size_t i = 0; i < COUNT_OF(undoing); i++) {
        capability_append(&way_out.sequences, capability_find(undoing[i]), 0, 0);
    }
    way_out.needed = true;
}

void way_out_arm(bool is_needed) {
    way_out.needed = is_needed;
}
