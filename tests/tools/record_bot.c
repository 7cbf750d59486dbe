/* record_bot brawler|tactician SEED FILE [MAP...]: records a bot's game, for tests/recordings. */
#include "support/script.h"

#include "base/words.h"
#include "replay/recorder.h"
#include "rules1/senses.h"
#include "support/rules1_bot.h"

#define TURN_LIMIT 12000

/* The tactician ignores these, and recordings should use everything. */
static bool try_oddment(Ui *ui) {
    static const Item oddments[] = {ITEM_EYE,   ITEM_CHART, ITEM_MIRROR, ITEM_SEEDS,
                                    ITEM_FLASK, ITEM_HOOK,  ITEM_CANDLE};
    const Creature *monsters[MONSTER_LIMIT];
    bool sees_one = r1_senses_monsters(r1_game_of(ui), monsters) == 1;
    for (size_t i = 0; sees_one && i < COUNT_OF(oddments); i++) {
        Action action = action_of_item(oddments[i], monsters[0]->at);
        if (r1_game_check(r1_game_of(ui), action) == REFUSAL_NONE) {
            return ui_act(ui, action);
        }
    }
    return false;
}

int main(int argc, char **argv) {
    Setup setup;
    Settings settings;
    Error error = {STATUS_TROUBLE, "usage: record_bot brawler|tactician SEED FILE [MAP...]"};
    setup_init(&setup);
    settings_init(&settings);
    for (int i = 4; i < argc; i++) {
        setup_add_map(&setup, strcmp(argv[i], "endless") == 0 ? ORIGIN_ENDLESS : ORIGIN_FILE,
                      string_clone(argv[i]));
    }
    Ui *ui = argc >= 4 && word_to_seed(argv[2], &setup.seed)
                 ? setup_start(&setup, &settings, &error)
                 : NULL;
    Recorder *recorder = ui ? recorder_create(argv[3], &setup, ui, &error) : NULL;
    if (recorder) {
        Bot bot = {.kind = strcmp(argv[1], "brawler") == 0 ? BOT_BRAWLER : BOT_TACTICIAN};
        recorder_attach(recorder, ui);
        while (r1_game_of(ui)->status == GAME_PLAYING && r1_game_of(ui)->turn < TURN_LIMIT) {
            if (try_oddment(ui)) {
                bot.is_travelling = false;
            } else {
                ui_act(ui, r1_bot_next(&bot, r1_game_of(ui)));
            }
        }
        r1_bot_free(&bot);
    }
    bool ok = recorder && recorder_close(recorder, &error);
    ui_free(ui);
    setup_free(&setup);
    return ok ? EXIT_SUCCESS : (int)error_print(&error);
}
