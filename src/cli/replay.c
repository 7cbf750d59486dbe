/* obx replay: runs, films or shows scripts. */
#include <string.h>
#include <unistd.h>

#include "base/output.h"
#include "base/progress.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/script_list.h"
#include "cli/tap.h"
#include "cli/watch.h"
#include "replay/cast.h"
#include "replay/runner.h"
#include "ui/setting_entry.h"

typedef struct {
    bool watches, updates, forces, ascii, speaks_tap;
    const char *cast;
    Settings look; /* of the film: its theme and colours */
    bool has_look;
    Inputs scripts;
} Order;

static Status run(Runner *runner, const char *path, const Order *order) {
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
static Status film(const char *path, Order *order) {
    Draft draft;
    Error error;
    inputs_add(&order->scripts, path);
    if (!output_check_ending(order->cast, ".cast", &error) ||
        !inputs_refuse_output(&order->scripts, order->cast, &error) ||
        !draft_open(&draft, order->cast, &error)) {
        return error_print(&error);
    }
    Palette palette = {order->look.theme,
                       order->look.colours == COLOURS_AUTO ? TRUE_COLOURS : order->look.colours,
                       !order->ascii};
    Cast cast = {.stream = draft.stream, .palette = palette};
    Runner runner = {.out = stdout,
                     .complaints = stderr,
                     .on_start = cast_begin,
                     .on_step = cast_frame,
                     .listener = &cast};
    Status status = run(&runner, path, order);
    if (cast.ms > 0) {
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

static Status run_once(const char *path, const Order *order, FILE *out, FILE *complaints) {
    Runner runner = {.out = out, .complaints = complaints};
    Status status = run(&runner, path, order);
    runner_free(&runner);
    return status;
}

/* A script may print more than memory holds, so its words wait in a file. */
static Status run_as_test(const char *path, size_t number, const Order *order) {
    FILE *said = tmpfile();
    Status status;
    if (said) {
        status = run_once(path, order, said, said);
        tap_comment(said);
        fclose(said);
    } else {
        Error error;
        error_from_errno(&error, "create", "a temporary file");
        status = error_print(&error);
    }
    tap_result(number, status == STATUS_OK, path);
    return status;
}

static Status run_list(const ScriptList *list, const Order *order) {
    Status worst = STATUS_OK;
    size_t failed = 0;
    if (order->speaks_tap) {
        tap_plan(list->count);
    }
    for (size_t i = 0; i < list->count; i++) {
        Status status = order->speaks_tap ? run_as_test(list->paths[i], i + 1, order)
                                          : run_once(list->paths[i], order, stdout, stderr);
        failed += status != STATUS_OK;
        worst = status_worst(worst, status);
    }
    if (list->count > 1 && !order->speaks_tap) {
        fflush(stdout);
        fprintf(stderr, "%zu passed, %zu failed\n", list->count - failed, failed);
    }
    return worst;
}

static Status run_all(char **operands, int count, Order *order) {
    ScriptList list = {0};
    Error error;
    for (int i = 0; i < count; i++) {
        if (!script_list_add(&list, operands[i], &error)) {
            script_list_free(&list);
            return error_print(&error);
        }
    }
    for (size_t i = 0; i < list.count; i++) {
        inputs_add(&order->scripts, list.paths[i]);
    }
    Status status = run_list(&list, order);
    script_list_free(&list);
    return status;
}

Status command_replay(int argc, char **argv) {
    static const struct option options[] = {{"watch", no_argument, NULL, 'w'},
                                            {"update", no_argument, NULL, 'u'},
                                            {"force", no_argument, NULL, 'f'},
                                            {"cast", required_argument, NULL, 'c'},
                                            {"ascii", no_argument, NULL, 'a'},
                                            {"tap", no_argument, NULL, 't'},
                                            {"theme", required_argument, NULL, 'T'},
                                            {"colours", required_argument, NULL, 'C'},
                                            {0}};
    Order order = {0};
    Error error;
    settings_init(&order.look);
    for (int option; (option = options_next(argc, argv, "", options)) != OPTION_END;) {
        if (option == OPTION_BAD) {
            return STATUS_TROUBLE;
        }
        if ((option == 'T' || option == 'C') &&
            !setting_entry_apply(&order.look, "display", option == 'T' ? "theme" : "colours",
                                 optarg, &error)) {
            return options_fail("replay", "%s", error.message);
        }
        order.has_look |= option == 'T' || option == 'C';
        order.watches |= option == 'w';
        order.updates |= option == 'u';
        order.forces |= option == 'f';
        order.ascii |= option == 'a';
        order.speaks_tap |= option == 't';
        order.cast = option == 'c' ? optarg : order.cast;
    }
    if (order.has_look && !order.cast) {
        return options_fail("replay", "'--theme' and '--colours' go with '--cast'");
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
    if (order.speaks_tap && (order.watches || order.cast)) {
        return options_fail("replay", "'--tap' goes with neither '--watch' nor '--cast'");
    }
    if (order.forces && !order.updates) {
        return options_fail("replay", "'--force' goes with '--update'");
    }
    if (order.watches) {
        return watch_script(argv[optind], order.ascii);
    }
    Status status =
        order.cast ? film(argv[optind], &order) : run_all(argv + optind, argc - optind, &order);
    inputs_free(&order.scripts);
    return status;
}
