#include "replay/solver/quarry.h"

#include "base/progress.h"

#define STATES_BETWEEN_REPORTS 4096

Trial quarry_try(Quarry *quarry, const void *game, Action action) {
    const RuleSet *rules = quarry->rules;
    if (++quarry->tried % STATES_BETWEEN_REPORTS == 0) {
        progress_update(quarry->name, quarry->tried, quarry->limit);
    }
    rules->copy(quarry->child, game);
    if (rules->act(quarry->child, action)) {
        return (Trial){0};
    }
    Glance now = rules->glance(quarry->child);
    Trial trial = {
        .is_won = now.status == GAME_WON, .turns = (int32_t)now.turn, .depth = now.depth};
    if (now.status == GAME_PLAYING) {
        trial.key = quarry->oracle->key(quarry->insight, quarry->child);
        trial.prospect = quarry->oracle->judge(quarry->insight, quarry->child);
        trial.goes_on = trial.prospect.least_turns != TURNS_NEVER;
    }
    return trial;
}
