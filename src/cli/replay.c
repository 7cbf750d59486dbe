/* obx replay: runs, films or shows scripts. */
#include <string.h>
#include <unistd.h>

#include "base/output.h"
#include "base/progress.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/options.h"
#include "replay/cast.h"
#include "replay/runner.h"

typedef struct {
    bool watches, updates, forces, ascii;
    const char *cast;
    Inputs scripts;
} Order;

static Status run(Runner *runner, const char *path, const Order *order) {
    runner->out = stdout;
    runner->complaints = stderr;
    runner->updates = order->updates;
    runner->forces = order->forces;
    inputs_add_all(&runner->inputs, &order->scripts);
    progress_begin("running");
    Status status = strcmp(path, "-") == 0 ? runner_run_live(runner, STDIN_FILENO)
                                           : runner_run_file(runner, path);
    progress_end();
    return status;
}

/* Which maps and frames a script reads is known only once it has run. */
static Status film(const char *path, const Order *order) {
    Draft draft;
    Error error;
    if (!output_check_ending(order->cast, ".cast", &error) ||
        !inputs_refuse_output(&order->scripts, order->cast, &error) ||
        !draft_open(&draft, order->cast, &error)) {
        return error_print(&error);
    }
    Cast cast = {.stream = draft.stream, .palette = {THEME_DARK, 256, !order->ascii}};
    Runner runner = {.on_start = cast_begin, .on_step = cast_frame, .listener = &cast};
    Status status = run(&runner, path, order);
    if (cast.frames > 0) {
        cast_end(&cast);
        inputs_add_all(&runner.inputs, &runner.frames);
        if (!inputs_refuse_output(&runner.inputs, order->cast, &error) ||
            !draft_commit(&draft, &error)) {
            status = error_print(&error);
        }
    }
    draft_discard(&draft);
    runner_free(&runner);
    return status;
}

static Status run_all(char **paths, int count, const Order *order) {
    Status worst = STATUS_OK;
    int failed = 0;
    for (int i = 0; i < count; i++) {
        Runner runner = {0};
        Status status = run(&runner, paths[i], order);
        runner_free(&runner);
        failed += status != STATUS_OK;
        worst = status_worst(worst, status);
    }
    if (count > 1) {
        fflush(stdout);
        fprintf(stderr, "%d passed, %d failed\n", count - failed, failed);
    }
    return worst;
}

Status command_replay(int argc, char **argv) {
    static const struct option options[] = {
        {"watch", no_argument, NULL, 'w'}, {"update", no_argument, NULL, 'u'},
        {"force", no_argument, NULL, 'f'}, {"cast", required_argument, NULL, 'c'},
        {"ascii", no_argument, NULL, 'a'}, {0}};
    Order order = {0};
    for (int option; (option = options_next(argc, argv, "", options)) != OPTION_END;) {
        if (option == OPTION_BAD) {
            return STATUS_TROUBLE;
        }
        order.watches |= option == 'w';
        order.updates |= option == 'u';
        order.forces |= option == 'f';
        order.ascii |= option == 'a';
        order.cast = option == 'c' ? optarg : order.cast;
    }
    if (optind == argc) {
        return options_fail("replay", "name a script, or - for standard input");
    }
    if ((order.watches || order.cast) && argc - optind > 1) {
        return options_fail("replay", "'--%s' takes one script", order.watches ? "watch" : "cast");
    }
    if (order.watches && (order.cast || order.updates || strcmp(argv[optind], "-") == 0)) {
        return options_fail("replay",
                            "'--watch' takes a file, and neither '--cast' nor '--update'");
    }
    if (order.forces && !order.updates) {
        return options_fail("replay", "'--force' goes with '--update'");
    }
    if (order.watches) {
        return watch_script(argv[optind], order.ascii);
    }
    for (int i = optind; i < argc; i++) {
        inputs_add(&order.scripts, argv[i]);
    }
    Status status =
        order.cast ? film(argv[optind], &order) : run_all(argv + optind, argc - optind, &order);
    inputs_free(&order.scripts);
    return status;
}
