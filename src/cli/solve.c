/* obx solve: proves that a quest can be won, by printing a script that wins it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/progress.h"
#include "base/words.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/quest_list.h"
#include "cli/shipped.h"
#include "replay/operands.h"
#include "replay/runner.h"
#include "replay/shipped_folder.h"
#include "replay/solver/solver.h"

typedef struct {
    int32_t state_limit;
    bool only_checks;
} Order;

static void tell_verdict(const Solution *solution, int32_t level_count, Text *text) {
    switch (solution->verdict) {
    case VERDICT_SHORTEST:
        text_format(text, "the shortest win takes %d turn%s", solution->turns,
                    text_plural(solution->turns));
        break;
    case VERDICT_WON:
        text_format(text, "won in %d turns, though there may be a quicker way", solution->turns);
        break;
    case VERDICT_NO_WIN:
        text_append(text, solution->states == 0
                              ? "no win: there is none, as no step or leap can lead to a way on"
                              : "no win: there is none, whatever the player does");
        if (level_count > 1 && solution->level > 0) {
            text_format(text, " from level %d", solution->level);
        }
        break;
    case VERDICT_GAVE_UP:
        text_format(text, "no win found: gave up after %" PRId64 " states", solution->states);
        if (level_count > 1 && solution->level > 0) {
            text_format(text, ", on level %d", solution->level);
        }
        text_append(text, "; --max-states allows more");
    }
}

/* False if the par is known to be wrong. */
static bool tell_par(const Solution *solution, int32_t par, Text *text) {
    bool is_wrong = par > solution->turns || par < solution->least_turns;
    if (par > 0 && is_wrong) {
        text_format(text, "; its par of %d is wrong", par);
    } else if (par > 0) {
        text_format(text, par == solution->turns ? "; that is its par" : "; its par is %d", par);
    }
    return par == 0 || !is_wrong;
}

static void write_script(const Session *session, const Plan *plan, const char *operand,
                         const char *path, Text *script) {
    text_format(script, "obx %d\nrules %d\nseed %" PRIu64 "\nmap ", FORMAT_LATEST,
                session->rules->version, session->setup.seed);
    if (strcmp(operand, path) == 0) {
        line_quote(script, path);
    } else {
        text_format(script, "shipped " SHIPPED_QUESTS "/%s", path_name(path));
    }
    text_append(script, "\n");
    for (size_t i = 0; i < plan->count; i++) {
        operands_spell_action(session->rules, plan->actions[i], script);
    }
    text_append(script, "expect status won\n");
}

/* As `obx replay` would run it from the working folder. */
static bool replays(const Text *script, Error *error) {
    Runner runner = {0};
    bool ok = runner_run_text(&runner, "the solution", script) == STATUS_OK ||
              error_set(error, STATUS_TROUBLE, "the win that was found does not replay: %s",
                        runner.error.message);
    runner_free(&runner);
    return ok;
}

static Status report_win(const Order *order, const Session *session, const Solution *solution,
                         const char *operand, const char *path, Text *verdict) {
    Text script = {0};
    Error error;
    bool has_right_par = tell_par(solution, session->quest->par, verdict);
    write_script(session, &solution->plan, operand, path, &script);
    Status status = replays(&script, &error) ? STATUS_OK : error_print(&error);
    if (status == STATUS_OK && !order->only_checks) {
        printf("# %s\n%s", verdict->bytes, script.bytes);
    }
    text_free(&script);
    return status == STATUS_OK && order->only_checks && !has_right_par ? STATUS_INVALID : status;
}

/* The deepest level from whose start the walls alone allow no win. It restarts the session. */
static int32_t find_dead_end(Session *session) {
    for (int32_t level = session->atlas.count; level > 1; level--) {
        if (session_enter(session, (Entrance){.depth = level}, &(Error){0}) &&
            solver_is_walled_in(session)) {
            return level;
        }
    }
    return 1;
}

static Status solve_session(const Order *order, Session *session, const char *operand,
                            const char *path) {
    Text verdict = {0};
    progress_begin("solving");
    Solution solution = solver_solve(session, order->state_limit, operand);
    progress_end();
    if (solution.verdict == VERDICT_NO_WIN) {
        solution.level = solution.states == 0 ? find_dead_end(session) : 0;
    }
    tell_verdict(&solution, session->atlas.count, &verdict);
    Status status = solution.plan.count > 0
                        ? report_win(order, session, &solution, operand, path, &verdict)
                        : STATUS_INVALID;
    if (status != STATUS_TROUBLE) {
        fflush(stdout);
        text_print_line(order->only_checks ? stdout : stderr, "%s: %s", operand, verdict.bytes);
    }
    free(solution.plan.actions);
    text_free(&verdict);
    return status;
}

static Session *open_session(const char *path, Error *error) {
    if (!quest_is_quest(path)) {
        error_set(
            error, STATUS_TROUBLE,
            "%s is not a .quest; to solve a bare map, make it a level with 'map' and 'populate'",
            path);
        return NULL;
    }
    Setup setup;
    setup_init(&setup);
    setup_add_map(&setup, ORIGIN_FILE, string_clone(path));
    Session *session = setup_finish_map(&setup, error) ? setup_start_session(&setup, error) : NULL;
    setup_free(&setup);
    return session;
}

static Status solve_quest(const Order *order, const char *operand) {
    Error error;
    char *path = shipped_map_resolve(operand);
    Session *session =
        shipped_map_refuse_misspelt(operand, &error) ? open_session(path, &error) : NULL;
    Status status = session ? solve_session(order, session, operand, path) : error_print(&error);
    session_free(session);
    free(path);
    return status;
}

static Status solve_folder(const Order *order, const char *folder) {
    QuestList list = {0};
    Status status = STATUS_OK;
    quest_list_add_folder(&list, folder, false);
    for (size_t i = 0; i < list.count; i++) {
        status = status_worst(status, solve_quest(order, list.entries[i].path));
    }
    if (list.count == 0) {
        status = options_fail("solve", "%s is a folder with no quests in it", folder);
    }
    quest_list_free(&list);
    return status;
}

Status command_solve(int argc, char **argv) {
    static const struct option options[] = {
        {"max-states", required_argument, NULL, 'm'}, {"check", no_argument, NULL, 'c'}, {0}};
    Order order = {.state_limit = SOLVER_USUAL_STATES};
    for (int option; (option = options_next(argc, argv, "", options)) != OPTION_END;) {
        if (option == OPTION_BAD) {
            return STATUS_TROUBLE;
        }
        if (option == 'm' && !word_to_int(optarg, 1, SOLVER_STATE_LIMIT, &order.state_limit)) {
            return options_fail("solve", "'--max-states' takes a count from 1 to %d, not '%.40s'",
                                SOLVER_STATE_LIMIT, optarg);
        }
        order.only_checks |= option == 'c';
    }
    if (optind == argc) {
        return options_fail("solve", "name a quest");
    }
    if (!order.only_checks && (argc - optind > 1 || file_is_folder(argv[optind]))) {
        return options_fail("solve",
                            "a script is for one quest; '--check' takes several, or a folder");
    }
    Status status = STATUS_OK;
    for (int i = optind; i < argc; i++) {
        status = status_worst(status, file_is_folder(argv[i]) ? solve_folder(&order, argv[i])
                                                              : solve_quest(&order, argv[i]));
    }
    return status;
}
