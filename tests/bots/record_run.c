/* record_run HERO HOUR SEED FILE: records the tactician's run of rules 2. */
#include <stdlib.h>

#include "base/words.h"
#include "bots/trial.h"
#include "replay/recorder.h"
#include "session/registry.h"

static void repeat(void *ui, const Briefing *briefing, Action action) {
    (void)briefing;
    ui_act(ui, action);
}

static bool record(Setup *setup, const char *path, Error *error) {
    Settings settings;
    settings_init(&settings);
    Ui *ui = setup_start(setup, &settings, error);
    Recorder *recorder = ui ? recorder_create(path, setup, ui, error) : NULL;
    if (recorder) {
        recorder_attach(recorder, ui);
        trial_run(&(Trial){.seed = setup->seed,
                           .hero = (Hero)session_percept(ui->session)->hero,
                           .hour = (Hour)setup->choices.hour,
                           .watch = repeat,
                           .watcher = ui});
    }
    bool is_saved = recorder && recorder_close(recorder, error);
    ui_free(ui);
    return is_saved;
}

int main(int argc, char **argv) {
    static Setup setup;
    Error error = {STATUS_TROUBLE, "usage: record_run HERO HOUR SEED FILE"};
    setup_init(&setup);
    setup.rules = registry_find(2);
    bool is_saved = argc == 5 && choices_take_hero(&setup.choices, setup.rules, argv[1], &error) &&
                    choices_take_hour(&setup.choices, setup.rules, argv[2], &error) &&
                    word_to_seed(argv[3], &setup.seed) && record(&setup, argv[4], &error);
    setup_free(&setup);
    return is_saved ? EXIT_SUCCESS : (int)error_print(&error);
}
