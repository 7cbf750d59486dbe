/* obx replay: runs, films or shows scripts. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/sitting.h"
#include "replay/cast.h"
#include "replay/runner.h"

typedef struct {
    bool watches, updates, ascii;
    const char *cast;
} Order;

static Status run(Runner *runner, const char *path) {
    runner->out = stdout;
    runner->complaints = stderr;
    Status status = strcmp(path, "-") == 0 ? runner_run_live(runner, STDIN_FILENO)
                                           : runner_run_file(runner, path);
    runner_free(runner);
    return status;
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static Status film(const char *path, const Order *order) {
    Draft draft;
    Error error;
    if (is_same_file(path, order->cast)) {
        return options_fail("replay", "the film would overwrite its script");
    }
    if (!draft_open(&draft, order->cast, &error)) {
        return error_print(&error);
    }
    Cast cast = {.stream = draft.stream, .palette = {THEME_DARK, 256, !order->ascii}};
    Status status = run(&(Runner){.updates = order->updates,
                                  .on_start = cast_begin,
                                  .on_step = cast_frame,
                                  .listener = &cast},
                        path);
    if (cast.frames == 0) {
        draft_discard(&draft);
        return status;
    }
    cast_end(&cast);
    return draft_commit(&draft, &error) ? status : error_print(&error);
}

static Status run_all(char **paths, int count, const Order *order) {
    Status worst = STATUS_OK;
    int failed = 0;
    for (int i = 0; i < count; i++) {
        Status status = run(&(Runner){.updates = order->updates}, paths[i]);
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
    static const struct option options[] = {{"watch", no_argument, NULL, 'w'},
                                            {"update", no_argument, NULL, 'u'},
                                            {"cast", required_argument, NULL, 'c'},
                                            {"ascii", no_argument, NULL, 'a'},
                                            {0}};
    Order order = {0};
    for (int option; (option = options_next(argc, argv, "", options)) != OPTION_END;) {
        if (option == OPTION_BAD) {
            return STATUS_TROUBLE;
        }
        order.watches |= option == 'w';
        order.updates |= option == 'u';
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
    if (order.watches) {
        return watch_script(argv[optind], order.ascii);
    }
    return order.cast ? film(argv[optind], &order) : run_all(argv + optind, argc - optind, &order);
}
