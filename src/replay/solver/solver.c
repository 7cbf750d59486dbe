#include "replay/solver/solver.h"

#include <string.h>

#include "base/memory.h"
#include "replay/solver/exact.h"
#include "replay/solver/guided.h"
#include "session/game_memory.h"

#define EXACT_SLICE 10000
#define FIRST_WIDTH 64
#define WIDEST 65536
#define TIDY_LENGTH_LIMIT 400
/* The states of several levels multiply, so a proof comes at once or never. */
#define PROOF_SHARE_OF_MANY_LEVELS 32
/* In one room the beam's win may be far from the best, so its length says little of a proof's cost.
 */
#define TURNS_COUNTED_ON_ONE_LEVEL 4

typedef struct {
    Problem problem;
    Exact exact;
    Solution solution;
} Solver;

/* The turns of the win, with one action left out unless that is past the last; 0 if it is no win.
 */
static int32_t turns_without(const Problem *problem, const Plan *plan, size_t left_out) {
    const RuleSet *rules = problem->rules;
    rules->copy(problem->child, problem->start);
    for (size_t i = 0; i < plan->count; i++) {
        if (i != left_out && rules->act(problem->child, plan->actions[i])) {
            return 0;
        }
    }
    Glance end = rules->glance(problem->child);
    return end.status == GAME_WON ? (int32_t)end.turn : 0;
}

/* A beam takes needless actions where they cost it nothing. */
static void tidy(Solver *solver) {
    Plan *plan = &solver->solution.plan;
    for (size_t i = plan->count; plan->count <= TIDY_LENGTH_LIMIT && i-- > 0;) {
        if (turns_without(&solver->problem, plan, i) > 0) {
            plan->count--;
            memmove(&plan->actions[i], &plan->actions[i + 1], (plan->count - i) * sizeof(Action));
        }
    }
    solver->solution.turns = turns_without(&solver->problem, plan, plan->count);
}

/* True if that settles it. */
static bool search_exactly(Solver *solver, int64_t states) {
    Solution *solution = &solver->solution;
    ExactResult result = exact_run(&solver->exact, &solver->problem, states, &solution->plan);
    if (result == EXACT_PAUSED) {
        return false;
    }
    /* With no state tried, the verdict rests on the walls alone, and on no key. */
    bool is_proof =
        solver->exact.tried == 0 || solver->problem.oracle->has_whole_keys(solver->problem.insight);
    if (solution->plan.count > 0) {
        tidy(solver);
        solution->verdict =
            is_proof || solution->turns == solution->least_turns ? VERDICT_SHORTEST : VERDICT_WON;
    } else if (is_proof) {
        solution->verdict = VERDICT_NO_WIN;
    }
    return true;
}

/* Each round is wider or more careful than the last. */
static Guidance guidance_for(int32_t round) {
    static const int32_t cautions[] = {2, 6, 3, 1};
    int32_t width = FIRST_WIDTH;
    for (int32_t i = 0; i < (round + 1) / 2 && width < WIDEST; i++) {
        width *= 4;
    }
    return (Guidance){width, cautions[round % (int32_t)COUNT_OF(cautions)], round % 4 == 2};
}

/* The searches take turns, since either may be the one that suits the quest. False if there is no
 * more to do. */
static bool find_any_win(Solver *solver) {
    Problem *problem = &solver->problem;
    Solution *solution = &solver->solution;
    int64_t share = EXACT_SLICE;
    for (int32_t round = 0; !search_exactly(solver, share) && problem->tried < problem->limit;
         round++) {
        int64_t before = problem->tried;
        if (guided_run(problem, guidance_for(round), &solution->plan, &solution->level)) {
            solution->verdict = VERDICT_WON;
            tidy(solver);
            return true;
        }
        share = EXACT_SLICE + (problem->tried - before) / (problem->level_count > 1 ? 8 : 1);
    }
    return false;
}

/* Each turn still to be ruled out costs at least as much as all those before it. */
static void try_to_prove(Solver *solver) {
    const Problem *problem = &solver->problem;
    const Exact *exact = &solver->exact;
    int64_t allowance =
        problem->limit / (problem->level_count > 1 ? PROOF_SHARE_OF_MANY_LEVELS : 1);
    exact_must_beat(&solver->exact, &solver->solution.plan, solver->solution.turns);
    while (!search_exactly(solver, EXACT_SLICE) && problem->tried < problem->limit) {
        int32_t turns_left = int_max(solver->solution.turns - exact_least_turns(exact), 1);
        if (problem->level_count == 1) {
            turns_left = int_min(turns_left, TURNS_COUNTED_ON_ONE_LEVEL);
        }
        if (exact->tried * turns_left > allowance) {
            return;
        }
    }
}

Solution solver_solve(const Session *session, int64_t state_limit, const char *name) {
    const RuleSet *rules = session->rules;
    Solver solver = {.problem = {.rules = rules,
                                 .oracle = rules->oracle,
                                 .insight = rules->oracle->open(session->game),
                                 .start = session->game,
                                 .level_count = session->atlas.count,
                                 .name = name,
                                 .limit = state_limit,
                                 .child = game_memory_new(rules)},
                     .solution = {.verdict = VERDICT_GAVE_UP}};
    Solution *solution = &solver.solution;
    solver.exact = exact_new(&solver.problem);
    solution->least_turns = exact_least_turns(&solver.exact);
    if (find_any_win(&solver)) {
        try_to_prove(&solver);
    }
    if (solution->verdict == VERDICT_SHORTEST) {
        solution->least_turns = solution->turns;
    } else if (rules->oracle->has_whole_keys(solver.problem.insight)) {
        solution->least_turns = exact_least_turns(&solver.exact);
    }
    solution->states = solver.problem.tried;
    exact_free(&solver.exact);
    game_memory_free(rules, solver.problem.child);
    rules->oracle->close(solver.problem.insight);
    return *solution;
}

bool solver_is_walled_in(const Session *session) {
    const Oracle *oracle = session->rules->oracle;
    void *insight = oracle->open(session->game);
    int32_t least_turns = oracle->judge(insight, session->game).least_turns;
    oracle->close(insight);
    return least_turns == TURNS_NEVER;
}
