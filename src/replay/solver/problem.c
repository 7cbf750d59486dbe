#include "replay/solver/problem.h"

#include "base/progress.h"

#define STATES_BETWEEN_REPORTS 4096

Trial problem_try(Problem *problem, const void *game, Action action) {
    const RuleSet *rules = problem->rules;
    if (++problem->tried % STATES_BETWEEN_REPORTS == 0) {
        progress_update(problem->name, problem->tried, problem->limit);
    }
    rules->copy(problem->child, game);
    if (rules->act(problem->child, action)) {
        return (Trial){0};
    }
    Glance now = rules->glance(problem->child);
    Trial trial = {
        .is_won = now.status == GAME_WON, .turns = (int32_t)now.turn, .depth = now.depth};
    if (now.status == GAME_PLAYING) {
        trial.key = problem->oracle->key(problem->insight, problem->child);
        trial.prospect = problem->oracle->judge(problem->insight, problem->child);
        trial.goes_on = trial.prospect.least_turns != TURNS_NEVER;
    }
    return trial;
}
