#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/memory.h"

#define GRACE_MICROSECONDS 900000

static const int caught[] = {SIGINT,  SIGTERM, SIGHUP,  SIGTSTP, SIGCONT, SIGWINCH, SIGALRM,
                             SIGQUIT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT,  SIGTRAP,
                             SIGSYS,  SIGPIPE, SIGXCPU, SIGUSR1, SIGUSR2};
static struct sigaction previous[COUNT_OF(caught)];
static atomic_bool requested[REQUEST_COUNT];
static atomic_int ending_signal;
static int wake_pipe[2];
static void (*rescue_terminal)(void);

static void set_watchdog(suseconds_t microseconds) {
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = microseconds}, NULL);
}

static void restore_handlers(void) {
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i], &previous[i], NULL);
    }
}

void signals_post(Request request) {
    requested[request] = true;
    /* A full pipe wakes the loop just as well. */
    ssize_t ignored = write(wake_pipe[1], "", 1);
    (void)ignored;
}

/* Every turn shown is in the recording already, so even this loses none. */
static void die(int number) {
    rescue_terminal();
    restore_handlers();
    raise(number);
}

static void handle(int number) {
    int saved_errno = errno;
    switch (number) {
    case SIGINT:
    case SIGTERM:
    case SIGHUP:
        if (!ending_signal) {
            ending_signal = number;
            set_watchdog(GRACE_MICROSECONDS);
        }
        signals_post(REQUEST_END);
        break;
    case SIGTSTP:
        signals_post(REQUEST_SUSPEND);
        break;
    case SIGCONT:
        signals_post(REQUEST_REPAIR);
        break;
    case SIGWINCH:
        signals_post(REQUEST_RESIZE);
        break;
    default:
        die(number == SIGALRM && ending_signal ? ending_signal : number);
    }
    errno = saved_errno;
}

bool signals_catch(void (*rescue)(void)) {
    if (pipe(wake_pipe) != 0) {
        return false;
    }
    fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    rescue_terminal = rescue;
    ending_signal = 0;
    for (Request request = 0; request < REQUEST_COUNT; request++) {
        requested[request] = false;
    }
    struct sigaction action = {.sa_handler = handle, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i], NULL, &previous[i]);
        /* Whoever started us with one ignored, as nohup does, meant it. */
        if (previous[i].sa_handler != SIG_IGN || caught[i] == SIGWINCH) {
            sigaction(caught[i], &action, NULL);
        }
    }
    return true;
}

void signals_release(void) {
    set_watchdog(0);
    restore_handlers();
    /* A shell passes on a hangup after the kernel has sent one; neither may cut saving short. */
    if (requested[REQUEST_END]) {
        signal(SIGHUP, SIG_IGN);
    }
    close(wake_pipe[0]);
    close(wake_pipe[1]);
}

int signals_descriptor(void) {
    return wake_pipe[0];
}

void signals_drain(void) {
    char bytes[64];
    while (read(wake_pipe[0], bytes, sizeof bytes) == sizeof bytes) {
    }
}

bool signals_take(Request request) {
    return request == REQUEST_END ? requested[request]
                                  : atomic_exchange(&requested[request], false);
}

void signals_stop(void) {
    struct sigaction ours;
    sigaction(SIGTSTP, NULL, &ours);
    if (ours.sa_handler != SIG_IGN) {
        signal(SIGTSTP, SIG_DFL);
        raise(SIGTSTP);
        sigaction(SIGTSTP, &ours, NULL);
    }
}
