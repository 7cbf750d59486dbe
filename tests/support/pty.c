#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#include "support/emulator.h"

#define GLANCE_SECONDS 0.0005
#define STILL_RUNNING (-1)

struct Pty {
    int master, slave;
    pid_t pid;
    int status;
    struct termios first_modes;
    Emulator *emulator;
    Text output, screen;
    size_t emulated; /* how much of the output the emulator has had */
};

static void set_window_size(const Pty *pty, Size size) {
    struct winsize window = {.ws_row = (unsigned short)size.h, .ws_col = (unsigned short)size.w};
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &window), 0);
}

static char **apply_assignments(char **words) {
    for (char *equals; *words && (equals = strchr(*words, '=')); words++) {
        *equals = '\0';
        if (equals[1]) {
            setenv(*words, equals + 1, 1);
        } else {
            unsetenv(*words);
        }
    }
    return words;
}

static void become_program(const Pty *pty, const char *command) {
    static const char *const unwanted[] = {"LC_ALL", "LC_CTYPE", "NO_COLOR", "COLORFGBG",
                                           "LINES",  "COLUMNS",  "ESCDELAY", "COLORTERM"};
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        dup2(pty->slave, descriptor);
    }
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    for (size_t i = 0; i < COUNT_OF(unwanted); i++) {
        unsetenv(unwanted[i]);
    }
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    wordexp_t words;
    if (scratch_enter() && wordexp(command, &words, WRDE_NOCMD) == 0) {
        char **arguments = apply_assignments(words.we_wordv);
        if (*arguments) {
            execvp(*arguments, arguments);
        }
    }
    fprintf(stderr, "cannot run %s\n", command);
    _exit(127);
}

Pty *pty_start(Size size, const char *format, ...) {
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    scratch_path("");

    Pty *pty = memory_new(1, sizeof *pty);
    pty->status = STILL_RUNNING;
    pty->emulator = emulator_new(size);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(pty->slave >= 0);
    set_window_size(pty, size);
    pty->first_modes = pty_modes(pty);
    pty->pid = fork();
    assert_true(pty->pid >= 0);
    if (pty->pid == 0) {
        become_program(pty, command);
    }
    return pty;
}

static bool has_ended(Pty *pty) {
    int status = 0;
    if (pty->status == STILL_RUNNING && waitpid(pty->pid, &status, WNOHANG) == pty->pid) {
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return pty->status != STILL_RUNNING;
}

void pty_free(Pty *pty) {
    if (!has_ended(pty)) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    pty_hang_up(pty);
    emulator_free(pty->emulator);
    text_free(&pty->output);
    text_free(&pty->screen);
    free(pty);
}

/* libvterm garbles a character that arrives in two pieces, so a piece waits for the rest. */
static void emulate(Pty *pty) {
    size_t end = pty->output.length;
    while (end > pty->emulated && (unsigned char)pty->output.bytes[end - 1] >= 0x80) {
        uint32_t character;
        text_decode(pty->output.bytes + end - 1, pty->output.length - end + 1, &character);
        if (character != NOT_UTF8) {
            end = pty->output.length;
            break;
        }
        end--;
    }
    emulator_feed(pty->emulator, pty->output.bytes + pty->emulated, end - pty->emulated);
    pty->emulated = end;
}

bool pty_listen(Pty *pty, double seconds) {
    struct pollfd master = {.fd = pty->master, .events = POLLIN};
    long nanoseconds = (long)(seconds * 1e9);
    struct timespec timeout = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    char block[16384];
    ssize_t length = 0;
    if (ppoll(&master, 1, &timeout, NULL) > 0) {
        length = read(pty->master, block, sizeof block);
    }
    if (length > 0) {
        text_append_bytes(&pty->output, block, (size_t)length);
        emulate(pty);
    }
    return length > 0;
}

static void wait_a_little(Pty *pty, double start, const char *wanted) {
    if (clock_seconds() - start > PTY_PATIENCE) {
        fprintf(stderr, "waited in vain for:\n%s\non the screen:\n%s", wanted, pty_screen(pty));
        fail();
    }
    pty_listen(pty, GLANCE_SECONDS);
}

void pty_send(Pty *pty, const char *bytes) {
    double start = clock_seconds();
    while (*bytes) {
        ssize_t length = write(pty->master, bytes, strlen(bytes));
        if (length > 0) {
            bytes += length;
        } else {
            wait_a_little(pty, start, "room to type");
        }
    }
}

void pty_resize(Pty *pty, Size size) {
    emulator_resize(pty->emulator, size);
    set_window_size(pty, size);
}

void pty_signal(Pty *pty, int number) {
    assert_int_equal(kill(pty->pid, number), 0);
}

void pty_hang_up(Pty *pty) {
    if (pty->master >= 0) {
        close(pty->slave);
        close(pty->master);
        pty->master = pty->slave = -1;
    }
}

static void wait_for_text(Pty *pty, const char *text, bool whole) {
    double start = clock_seconds();
    while (whole ? strcmp(pty_screen(pty), text) != 0 : !strstr(pty_screen(pty), text)) {
        size_t length = pty->output.length;
        while (pty->output.length == length) {
            wait_a_little(pty, start, text);
        }
    }
}

void pty_wait_for(Pty *pty, const char *text) {
    wait_for_text(pty, text, false);
}

void pty_wait_for_screen(Pty *pty, const char *screen) {
    wait_for_text(pty, screen, true);
}

static bool is_asleep(const Pty *pty) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/stat", (int)pty->pid);
    FILE *stream = fopen(path, "r");
    char state = 0;
    if (stream) {
        if (fscanf(stream, "%*d (%*[^)]) %c", &state) != 1) {
            state = 0;
        }
        fclose(stream);
    }
    return state == 'S';
}

static bool has_unread_input(const Pty *pty) {
    return poll(&(struct pollfd){.fd = pty->slave, .events = POLLIN}, 1, 0) > 0;
}

void pty_settle(Pty *pty) {
    double start = clock_seconds();
    /* The order matters: it has read, and after that slept, and after that nothing is on its way.
     */
    while (!(has_ended(pty) || (!has_unread_input(pty) && is_asleep(pty))) || pty_listen(pty, 0)) {
        wait_a_little(pty, start, "the program to come to rest");
    }
}

void pty_type(Pty *pty, const char *bytes) {
    pty_send(pty, bytes);
    pty_settle(pty);
}

int pty_wait_exit(Pty *pty) {
    double start = clock_seconds();
    while (!has_ended(pty) || pty_listen(pty, 0)) {
        wait_a_little(pty, start, "the program to end");
    }
    return pty->status;
}

const char *pty_screen(Pty *pty) {
    text_clear(&pty->screen);
    emulator_to_text(pty->emulator, &pty->screen);
    return text_string(&pty->screen);
}

Paint pty_cell(const Pty *pty, Point cell) {
    return emulator_cell(pty->emulator, cell);
}

Point pty_cursor(const Pty *pty) {
    return emulator_cursor(pty->emulator);
}

const Text *pty_output(const Pty *pty) {
    return &pty->output;
}

pid_t pty_pid(const Pty *pty) {
    return pty->pid;
}

struct termios pty_modes(const Pty *pty) {
    struct termios modes = {0};
    assert_int_equal(tcgetattr(pty->master, &modes), 0);
    return modes;
}

bool pty_is_restored(const Pty *pty) {
    struct termios now = pty_modes(pty);
    const struct termios *first = &pty->first_modes;
    return now.c_iflag == first->c_iflag && now.c_oflag == first->c_oflag &&
           now.c_cflag == first->c_cflag && now.c_lflag == first->c_lflag &&
           memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0 &&
           emulator_is_at_rest(pty->emulator);
}

void pty_quit(Pty *pty, int status) {
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), status);
    assert_true(pty_is_restored(pty));
    pty_free(pty);
}
