/* balance runs|gifts SEEDS [FIRST_SEED]: prints the tables of docs/balance.md. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/words.h"
#include "bots/trial.h"

typedef struct {
    uint64_t first, count;
} Seeds;

/* Runs that were given up count as lost, and as nothing else. */
typedef struct {
    double runs, wins, deaths, given_up;
    double turns, empty_turns, threatened_turns, longest_lulls, out_of_wax;
    double winning_turns, winning_gifts, items_at_death;
    double deaths_by_depth[DUNGEON_FLOORS + 1];
} Totals;

static void add_tally(Totals *totals, const Tally *tally) {
    totals->runs++;
    if (tally->status == GAME_PLAYING) {
        totals->given_up++;
        return;
    }
    totals->turns += tally->turns;
    totals->empty_turns += tally->empty_turns;
    totals->threatened_turns += tally->threatened_turns;
    totals->longest_lulls += tally->longest_lull;
    totals->out_of_wax += tally->ran_out_of_wax;
    if (tally->status == GAME_WON) {
        totals->wins++;
        totals->winning_turns += tally->turns;
        totals->winning_gifts += tally->gifts;
    } else {
        totals->deaths++;
        totals->deaths_by_depth[tally->depth]++;
        totals->items_at_death += tally->items;
    }
}

static Totals play(Trial trial, Seeds seeds) {
    Totals totals = {0};
    for (trial.seed = seeds.first; trial.seed < seeds.first + seeds.count; trial.seed++) {
        Tally tally = trial_run(&trial);
        add_tally(&totals, &tally);
    }
    return totals;
}

static double percent(double part, double whole) {
    return whole > 0 ? 100 * part / whole : 0;
}

static void print_shape(const Totals *totals) {
    double ended = totals->runs - totals->given_up;
    printf("| turns in a win | %.0f |\n", totals->winning_turns / totals->wins);
    printf("| turns with no monster in sight | %.1f%% |\n",
           percent(totals->empty_turns, totals->turns));
    printf("| turns under threat | %.1f%% |\n", percent(totals->threatened_turns, totals->turns));
    printf("| longest lull of a run | %.0f |\n", totals->longest_lulls / ended);
    printf("| the candle runs out | %.1f%% |\n", percent(totals->out_of_wax, ended));
    printf("| items in the pack at death | %.1f |\n", totals->items_at_death / totals->deaths);
    printf("| gifts in a win | %.1f |\n", totals->winning_gifts / totals->wins);
    printf("| deaths by floor |");
    for (int32_t depth = 1; depth <= DUNGEON_FLOORS; depth++) {
        printf(" %.0f%%", percent(totals->deaths_by_depth[depth], totals->deaths));
    }
    printf(" |\n\n");
}

static void print_wins(const char *name, const Totals *totals) {
    printf("| %s | %.1f%% | %.1f%% |\n", name, percent(totals->wins, totals->runs),
           percent(totals->given_up, totals->runs));
    fflush(stdout);
}

static void print_runs(Seeds seeds) {
    static const struct {
        const char *name;
        Trial trial;
    } rows[] = {{"dives", {.style.dives = true}},
                {"takes the first gift", {.style.takes_first = true}},
                {"stays snuffed", {.style.stays_dark = true}},
                {"brawler", {.style.is_brawler = true}},
                {"chandler", {.hero = HERO_CHANDLER}},
                {"ropewalker", {.hero = HERO_ROPEWALKER}},
                {"Hour 2", {.hour = 2}},
                {"Hour 4", {.hour = 4}},
                {"Hour 6", {.hour = 6}},
                {"Hour 8", {.hour = 8}}};
    Totals totals = play((Trial){0}, seeds);
    print_shape(&totals);
    print_wins("tactician", &totals);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        totals = play(rows[i].trial, seeds);
        print_wins(rows[i].name, &totals);
    }
}

static void print_gifts(Seeds seeds) {
    for (Gift gift = GIFT_NONE; gift < GIFT_COUNT; gift++) {
        if (!(gift_rules[gift].lore.flags & LORE_CROWN)) {
            Totals totals = play((Trial){.gifts = gift ? UINT64_C(1) << gift : 0}, seeds);
            print_wins(gift ? gift_rules[gift].lore.name : "none", &totals);
        }
    }
}

int main(int argc, char **argv) {
    Seeds seeds = {0};
    bool has_seeds = argc > 2 && word_to_seed(argv[2], &seeds.count) &&
                     (argc == 3 || word_to_seed(argv[3], &seeds.first));
    if (has_seeds && strcmp(argv[1], "runs") == 0) {
        print_runs(seeds);
    } else if (has_seeds && strcmp(argv[1], "gifts") == 0) {
        print_gifts(seeds);
    } else {
        fputs("usage: balance runs|gifts SEEDS [FIRST_SEED]\n", stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
