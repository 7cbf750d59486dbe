#include "term/output.h"

#include <errno.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/os.h"

static int open_holding_file(void) {
    /* `ulimit -f` applies to files in memory too, and would cut frames short. */
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY) {
        return os_open_memory_file();
    }
    return -1;
}

bool output_open(Output *output) {
    *output = (Output){.stream = fdopen(dup(STDOUT_FILENO), "w"), .holding = -1};
    if (output->stream) {
        output->holding = open_holding_file();
    }
    return output->stream != NULL;
}

void output_close(Output *output) {
    if (output->stream) {
        fclose(output->stream);
    }
    if (output->holding >= 0) {
        close(output->holding);
    }
    text_free(&output->frame);
}

/* A terminal that has gone is noticed by the next read. */
void output_send(const Text *text) {
    for (size_t sent = 0; sent < text->length;) {
        ssize_t length = write(STDOUT_FILENO, text->bytes + sent, text->length - sent);
        if (length >= 0) {
            sent += (size_t)length;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return;
        }
    }
}

static void take_held(Output *output) {
    char block[16384];
    off_t end = lseek(output->holding, 0, SEEK_CUR);
    ssize_t length;
    for (off_t at = 0; at < end; at += length) {
        size_t left = (size_t)(end - at);
        length = pread(output->holding, block, left < sizeof block ? left : sizeof block, at);
        if (length <= 0) {
            break;
        }
        text_append_bytes(&output->frame, block, (size_t)length);
    }
}

/* Curses has a buffer of its own that takes no bytes from outside, and writes it straight to the
 * descriptor; so the descriptor is what has to change. */
bool output_rehearse(Output *output, int (*draw)(void)) {
    if (output->holding >= 0) {
        lseek(output->holding, 0, SEEK_SET);
        dup2(output->holding, fileno(output->stream));
        draw();
        dup2(STDOUT_FILENO, fileno(output->stream));
    }
    return output->holding >= 0;
}

void output_send_frame(Output *output, const Text *first, int (*draw)(void)) {
    if (!output_rehearse(output, draw)) {
        output_send(first);
        draw();
        return;
    }
    text_clear(&output->frame);
    text_append(&output->frame, text_string(first));
    take_held(output);
    output_send(&output->frame);
}
