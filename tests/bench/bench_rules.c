/* Each rule set under random legal play, through its table. Rules 1 is the baseline. */
#include "base/memory.h"
#include "base/random.h"
#include "rules/set_pieces.h"
#include "session/registry.h"
#include "support/support.h"

#define ROUNDS 5
#define TURNS 200000
#define TURNS_A_GAME 1000
#define COPIES 100000
#define NEW_GAMES 1000
#define MOST_LEVELS 8

typedef struct {
    const RuleSet *rules;
    Map *maps[MOST_LEVELS];
    Atlas atlas;
    SetPieces set_pieces;
    void *game, *twin;
    uint64_t seed;
} Table;

static void clear_maps(Table *table) {
    for (int32_t i = 0; i < MOST_LEVELS; i++) {
        map_free(table->maps[i]);
        table->maps[i] = NULL;
    }
}

static void new_game(Table *table) {
    Error error;
    clear_maps(table);
    table->atlas =
        (Atlas){true, table->rules->dungeon_depth, table->maps, .set_pieces = &table->set_pieces};
    GameSetup setup = {.atlas = &table->atlas, .seed = table->seed++};
    assert_true(table->rules->start(table->game, &setup, &error));
}

static int32_t play_turns(Table *table) {
    static Action actions[LEGAL_ACTION_LIMIT];
    Rng rng = {1};
    int32_t age = 0;
    new_game(table);
    for (int32_t turn = 0; turn < TURNS; turn++) {
        int32_t count = table->rules->legal_actions(table->game, actions);
        if (count == 0 || ++age == TURNS_A_GAME) {
            new_game(table);
            count = table->rules->legal_actions(table->game, actions);
            age = 0;
        }
        table->rules->act(table->game, actions[rng_below(&rng, count)]);
    }
    return TURNS;
}

static int32_t copy_games(Table *table) {
    for (int32_t i = 0; i < COPIES; i++) {
        table->rules->copy(table->twin, table->game);
    }
    return COPIES;
}

static int32_t start_games(Table *table) {
    for (int32_t i = 0; i < NEW_GAMES; i++) {
        new_game(table);
    }
    return NEW_GAMES;
}

/* The rule sets take turns, so that a busy machine slows both alike. */
static void compare(Table tables[2], const char *what, int32_t (*work)(Table *), const char *aim) {
    double best[2] = {1e9, 1e9};
    for (int32_t i = 0; i < 2 * ROUNDS; i++) {
        tables[i % 2].seed = 0;
        double start = clock_cpu_seconds();
        int32_t count = work(&tables[i % 2]);
        double each = (clock_cpu_seconds() - start) / count;
        if (each < best[i % 2]) {
            best[i % 2] = each;
        }
    }
    printf("%-12s rules 1 %7.2f us, rules 2 %7.2f us: %.2f times the rate (aim: %s)\n", what,
           best[0] * 1e6, best[1] * 1e6, best[0] / best[1], aim);
}

int main(void) {
    Table tables[2] = {{.rules = registry_find(1)}, {.rules = registry_find(2)}};
    for (int32_t i = 0; i < 2; i++) {
        tables[i].game = memory_new(1, tables[i].rules->game_size);
        tables[i].twin = memory_new(1, tables[i].rules->game_size);
    }
    compare(tables, "random turn", play_turns, "1.5");
    compare(tables, "copy", copy_games, "1");
    compare(tables, "new game", start_games, "1");
    for (int32_t i = 0; i < 2; i++) {
        clear_maps(&tables[i]);
        tables[i].rules->release(tables[i].game);
        tables[i].rules->release(tables[i].twin);
        free(tables[i].game);
        free(tables[i].twin);
    }
    return 0;
}
