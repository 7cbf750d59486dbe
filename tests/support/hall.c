#include "support/hall.h"

#include <signal.h>

#include "support/script.h"

#define WALL "1111111111111111111111111111111111111111\n"
#define FLOOR "1000000000000000000000000000000000000001\n"
#define START "10S0000000000000000000000000000000000001\n"

Pty *hall_start(const char *environment, const char *header, const char *commands) {
    scratch_write("hall.obx", WALL FLOOR START FLOOR WALL);
    scratch_write("hall.replay",
                  format_kept("obx 2\nrecorded\n%s\nmap hall.obx\n%s\n", header, commands));
    Pty *pty = pty_start((Size){80, 24}, "%s obx resume hall.replay", environment);
    pty_wait_for(pty, "@");
    pty_settle(pty);
    return pty;
}

const char *hall_finish(Pty *pty, const char *member) {
    pty_settle(pty);
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_free(pty);
    return json_member(script_run("%s\nprint state\n", read_whole(scratch_path("hall.replay"))).out,
                       member);
}

void hall_pause(Pty *pty, double seconds) {
    for (double end = clock_seconds() + seconds; clock_seconds() < end;) {
        pty_listen(pty, 0.002);
    }
}
