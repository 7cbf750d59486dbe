#include "replay/complain.h"

#include "base/progress.h"
#include "replay/state_game.h"

bool runner_complain(Runner *runner, const Error *error) {
    progress_clear();
    if (runner->status == STATUS_OK) {
        runner->error = *error;
    }
    runner->status = status_worst(runner->status, error->status);
    if (runner->is_live) {
        Text safe = {0};
        text_append_safe(&safe, error->message);
        Text quoted = {0};
        state_write_string(text_string(&safe), &quoted);
        fprintf(runner->out, "{\"error\":%s}\n", quoted.bytes);
        text_free(&quoted);
        text_free(&safe);
    }
    if (runner->complaints) {
        fflush(runner->out);
        text_print_line(runner->complaints, "%s", error->message);
    }
    return false;
}

bool runner_complain_at(Runner *runner, int32_t line, int32_t column, const Error *cause) {
    Error error;
    const char *file = runner->parser->line.file;
    if (line > 0) {
        error_set(&error, cause->status, "%s:%d:%d: error: %.800s", file, line, column,
                  cause->message);
    } else {
        error_set(&error, cause->status, "%s: error: %.800s", file, cause->message);
    }
    return runner_complain(runner, &error);
}
