#include "ui/host.h"

void host_refresh(Host *host) {
    if (host->refresh) {
        host->refresh(host);
    }
}

int32_t host_best_hour(const Host *host, int32_t rules, int32_t hero) {
    int32_t best = -1;
    for (size_t i = 0; i < host->runs.count; i++) {
        const Run *run = &host->runs.runs[i];
        if (run_counts(run, rules) && run->result == RUN_WON && (!hero || run->hero == hero)) {
            best = int_max(best, run->hour);
        }
    }
    return best;
}

const Run *host_best_run(const Host *host, int32_t rules) {
    const Run *best = NULL;
    for (size_t i = 0; i < host->runs.count; i++) {
        const Run *run = &host->runs.runs[i];
        if (run_counts(run, rules) && run->result != RUN_UNFINISHED &&
            run->score > (best ? best->score : 0)) {
            best = run;
        }
    }
    return best;
}

const Run *host_daily_run(const Host *host, int32_t rules) {
    for (size_t i = 0; i < host->runs.count; i++) {
        const Run *run = &host->runs.runs[i];
        if (run_counts(run, rules) && run->seed == host->daily_seed &&
            run->hero == host->daily_hero && run->hour == 0) {
            return run;
        }
    }
    return NULL;
}
