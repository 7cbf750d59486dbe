#include "base/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/ink.h"
#include "base/text.h"

#define FIRST_DELAY_MS 1000
#define REDRAW_DELAY_MS 100
#define DEFAULT_COLUMNS 80
#define WIPE_LINE "\r\x1b[K"

/* Reporting goes through `show`, so a program that begins no job links nothing that prints. */
static _Thread_local struct {
    void (*show)(const char *subject, int64_t done, int64_t total); /* NULL outside a job */
    const char *verb;
    int64_t began_ms, due_ms;
    bool is_shown;
} job;

/* How many bytes fit on one line: a line that wrapped could not be wiped. */
static int fitting_length(const Text *line) {
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    int32_t room = (window.ws_col ? window.ws_col : DEFAULT_COLUMNS) - 1;
    size_t length = 0;
    while (length < line->length) {
        uint32_t character;
        size_t step = text_decode(line->bytes + length, line->length - length, &character);
        room -= text_character_width(character);
        if (room < 0) {
            break;
        }
        length += step;
    }
    return (int)length;
}

static void show(const char *subject, int64_t done, int64_t total) {
    if (clock_ms() < job.due_ms) {
        return;
    }
    Text line = {0};
    if (total > 0) {
        text_format(&line, "%3d%% ", done < total ? (int)(done * 100 / total) : 100);
    } else {
        text_format(&line, "%ds ", (int)((clock_ms() - job.began_ms) / 1000));
    }
    text_format(&line, "%s ", job.verb);
    text_append_safe(&line, subject);
    fprintf(stderr, WIPE_LINE "%.*s", fitting_length(&line), line.bytes);
    text_free(&line);
    job.is_shown = true;
    job.due_ms = clock_ms() + REDRAW_DELAY_MS;
}

void progress_begin(const char *verb) {
    job.show = ink_is_terminal(stderr) ? show : NULL;
    job.verb = verb;
    job.began_ms = clock_ms();
    job.due_ms = job.began_ms + FIRST_DELAY_MS;
}

void progress_update(const char *subject, int64_t done, int64_t total) {
    if (job.show) {
        job.show(subject, done, total);
    }
}

void progress_clear(void) {
    if (job.is_shown) {
        fputs(WIPE_LINE, stderr);
        job.is_shown = false;
    }
}

void progress_end(void) {
    progress_clear();
    job.show = NULL;
}
