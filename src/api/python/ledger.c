#include "api/python/ledger.h"

#include "api/obx.h"

int64_t obx_python_order(const Ledger *ledger, const int64_t *actions) {
    for (size_t i = 0; i < ledger->game_count; i++) {
        if ((uint64_t)actions[i] >= ledger->action_count) {
            return (int64_t)i;
        }
        ledger->orders[i] = ledger->steps[i] < 0 ? OBX_RESET : (int32_t)actions[i];
    }
    return -1;
}

size_t obx_python_settle(const Ledger *ledger, const int32_t *stats) {
    size_t ended_count = 0;
    for (size_t i = 0; i < ledger->game_count; i++, stats += ledger->stat_count) {
        int64_t steps = ++ledger->steps[i];
        int32_t score = stats[ledger->score_at];
        ledger->rewards[i] = steps == 0 ? 0 : (double)score - ledger->scores[i];
        ledger->scores[i] = score;
        ledger->terminated[i] = stats[ledger->status_at] != 0;
        ledger->truncated[i] = steps == ledger->step_limit;
        if (ledger->terminated[i] || ledger->truncated[i]) {
            ledger->steps[i] = -1;
            ledger->ended[ended_count++] = (int64_t)i;
        }
    }
    return ended_count;
}
