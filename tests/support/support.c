#include "support/support.h"

#include <fcntl.h>
#include <ftw.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static char **kept;
static size_t kept_count, kept_capacity;
static char scratch_folder[] = "/tmp/obx-test-XXXXXX";
static pid_t scratch_owner;

static const char *keep(char *string) {
    kept = memory_reserve(kept, &kept_capacity, kept_count + 1, sizeof *kept);
    kept[kept_count++] = string;
    return string;
}

static const char *format_list(const char *format, va_list arguments) {
    char *string = NULL;
    assert_true(vasprintf(&string, format, arguments) >= 0);
    return keep(string);
}

const char *format_kept(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *string = format_list(format, arguments);
    va_end(arguments);
    return string;
}

void assert_contains_at(const char *haystack, const char *needle, const char *file, int line) {
    if (!strstr(haystack, needle)) {
        fprintf(stderr, "\"%s\" is not in:\n%s\n", needle, haystack);
        _fail(file, line);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void) {
    if (getpid() == scratch_owner) {
        nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    }
}

const char *scratch_path(const char *name) {
    if (!scratch_owner) {
        assert_non_null(mkdtemp(scratch_folder));
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    return keep(path_join(scratch_folder, name));
}

const char *scratch_write_bytes(const char *name, const char *bytes, size_t length) {
    const char *path = scratch_path(name);
    Error error = {0};
    assert_true(file_make_folders(keep(path_beside(path, "")), &error));
    FILE *stream = fopen(path, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes, 1, length, stream), length);
    assert_int_equal(fclose(stream), 0);
    return path;
}

const char *scratch_write(const char *name, const char *contents) {
    return scratch_write_bytes(name, contents, strlen(contents));
}

const char *read_whole(const char *path) {
    Text text = {0};
    Error error = {0};
    if (!file_read(path, SIZE_MAX, &text, &error)) {
        fail_msg("%s", error.message);
    }
    return keep(text.bytes);
}

static const char *setting(const char *variable) {
    const char *value = getenv(variable);
    if (!value) {
        fprintf(stderr, "%s is not set: run this through `meson test`\n", variable);
        exit(EXIT_FAILURE);
    }
    return value;
}

const char *source_path(const char *name) {
    return keep(path_join(setting("OBX_SOURCE"), name));
}

const char *sample_path(const char *name) {
    if (!file_is_folder(setting("OBX_SAMPLES"))) {
        print_message("skipped: no sample maps in %s\n", setting("OBX_SAMPLES"));
        skip();
    }
    return keep(path_join(setting("OBX_SAMPLES"), name));
}

bool scratch_enter(void) {
    setenv("PATH", format_kept("%s:%s", path_beside(setting("OBX"), "."), setting("PATH")), 1);
    setenv("HOME", scratch_folder, 1);
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CONFIG_HOME");
    return chdir(scratch_folder) == 0;
}

static void become_shell(const char *command, const char *out, const char *err) {
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(open(out, O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
    dup2(open(err, O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
    if (scratch_enter()) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    }
    _exit(127);
}

static double timeval_seconds(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

Outcome shell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *command = format_list(format, arguments);
    va_end(arguments);
    const char *out = scratch_path(".stdout");
    const char *err = scratch_path(".stderr");
    double start = clock_seconds();
    pid_t child = fork();
    if (child == 0) {
        become_shell(command, out, err);
    }
    int status = 0;
    struct rusage usage;
    assert_int_equal(wait4(child, &status, 0, &usage), child);
    double seconds = clock_seconds() - start;
    return (Outcome){.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     .out = read_whole(out),
                     .err = read_whole(err),
                     .seconds = seconds,
                     .cpu_seconds =
                         timeval_seconds(usage.ru_utime) + timeval_seconds(usage.ru_stime),
                     .peak_kilobytes = usage.ru_maxrss};
}

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double clock_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double clock_cpu_seconds(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}
