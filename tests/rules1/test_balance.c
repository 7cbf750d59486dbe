/* The game is won by tactics, not by attrition. Prints the tables of docs/balance.md. */
#include "support/script.h"

#include "rules1/narrate.h"
#include "support/rules1_bot.h"

#define SEEDS 200
#define TURN_LIMIT 12000
#define CAUSE_LIMIT 32

typedef struct {
    int32_t wins, unfinished;
    int64_t winning_turns;
    const char *causes[CAUSE_LIMIT];
    int32_t deaths[CAUSE_LIMIT][DUNGEON_DEPTH];
} Tally;

static void count_death(Tally *tally, const Game *game) {
    Text cause = {0};
    r1_narrate_outcome(game, &cause);
    size_t row = 0;
    while (tally->causes[row] && strcmp(tally->causes[row], cause.bytes) != 0) {
        row++;
    }
    tally->causes[row] = format_kept("%s", cause.bytes);
    tally->deaths[row][game->depth - 1]++;
    text_free(&cause);
}

static void print_tally(const char *name, const Tally *tally) {
    printf("%s: %d wins of %d, in %d turns on average; %d unfinished\n\n| deaths at depth | 1 | 2 "
           "| 3 | 4 | 5 | 6 | 7 | 8 |\n"
           "| --- | - | - | - | - | - | - | - | - |\n",
           name, tally->wins, SEEDS, (int)(tally->winning_turns / int_max(tally->wins, 1)),
           tally->unfinished);
    for (size_t row = 0; tally->causes[row]; row++) {
        printf("| %s |", tally->causes[row]);
        for (size_t depth = 0; depth < DUNGEON_DEPTH; depth++) {
            printf(" %.0d |", tally->deaths[row][depth]);
        }
        putchar('\n');
    }
}

static Tally play_all(BotKind kind, const char *name) {
    Tally tally = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Ui *ui = start_ui(NULL, MODE_ROGUE, seed);
        Game *game = r1_game_of(ui);
        r1_bot_play(kind, game, TURN_LIMIT);
        tally.wins += game->status == GAME_WON;
        tally.winning_turns += game->status == GAME_WON ? game->turn : 0;
        tally.unfinished += game->status == GAME_PLAYING;
        if (game->status == GAME_DEAD) {
            count_death(&tally, game);
        }
        ui_free(ui);
    }
    print_tally(name, &tally);
    assert_int_equal(tally.unfinished, 0);
    return tally;
}

TEST(exploring_and_attacking_wins_under_5_percent) {
    assert_in_range(play_all(BOT_BRAWLER, "brawler").wins, 0, SEEDS * 5 / 100 - 1);
}

TEST(dodging_shoving_and_items_win_30_to_70_percent) {
    assert_in_range(play_all(BOT_TACTICIAN, "tactician").wins, SEEDS * 30 / 100, SEEDS * 70 / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exploring_and_attacking_wins_under_5_percent),
        cmocka_unit_test(dodging_shoving_and_items_win_30_to_70_percent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
