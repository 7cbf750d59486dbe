/* obx play: a new game. */
#include <stdlib.h>
#include <sys/random.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/progress.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/shipped.h"
#include "cli/sitting.h"
#include "replay/run_links.h"

/* Short enough to read out to a friend. */
#define FRESH_SEED_LIMIT 1000000000

void play_default_setup(Setup *setup) {
    setup_init(setup);
    setup->rules = RULES_LATEST;
    getentropy(&setup->seed, sizeof setup->seed);
    setup->seed %= FRESH_SEED_LIMIT;
}

Status play_new_game(Sitting *sitting, Setup *setup, const char *record, const char *notice) {
    Error error;
    progress_begin("loading");
    Ui *ui = setup_start(setup, &sitting->settings, &error);
    progress_end();
    bool ok = ui && sitting_open(sitting, &error);
    Recorder *recorder = NULL;
    if (ok && record) {
        recorder = recorder_create(record, setup, ui, &error);
        ok = recorder != NULL;
        if (ok) {
            run_links_add(record);
        }
    } else if (ok && setup->mode != MODE_WALK) {
        recorder = sitting_record(sitting, setup, ui);
    }
    if (recorder) {
        recorder_attach(recorder, ui);
    }
    if (ok && *notice) {
        ui_say(ui, INK_WARNING, "%s", notice);
    }
    Status status = ok ? sitting_play(sitting, ui, recorder) : STATUS_OK;
    sitting_close(sitting);
    ui_free(ui);
    return ok ? status : error_print(&error);
}

typedef struct {
    Setup setup;
    const char *record;
    bool endless, ascii;
} Order;

static Status parse_order(int argc, char **argv, Order *order) {
    static const struct option options[] = {{"seed", required_argument, NULL, 's'},
                                            {"walk", no_argument, NULL, 'w'},
                                            {"endless", no_argument, NULL, 'e'},
                                            {"record", required_argument, NULL, 'r'},
                                            {"ascii", no_argument, NULL, 'a'},
                                            {"solid-layer", required_argument, NULL, 'l'},
                                            {0}};
    Setup *setup = &order->setup;
    for (int option; (option = options_next(argc, argv, "", options)) != OPTION_END;) {
        if (option == OPTION_BAD ||
            (option == 's' && options_seed("play", optarg, &setup->seed) != STATUS_OK)) {
            return STATUS_TROUBLE;
        }
        if (option == 'l') {
            free(setup->solid_layer);
            setup->solid_layer = string_clone(optarg);
        }
        setup->mode = option == 'w' ? MODE_WALK : setup->mode;
        order->record = option == 'r' ? optarg : order->record;
        order->endless |= option == 'e';
        order->ascii |= option == 'a';
    }
    if (argc - optind > CAMPAIGN_LIMIT) {
        return options_fail("play", "a campaign has at most %d maps", CAMPAIGN_LIMIT);
    }
    if (order->endless && optind < argc) {
        return options_fail("play", "'--endless' makes its own map, so it takes none");
    }
    if (order->record && file_exists(order->record)) {
        return options_fail(
            "play", "%s exists, and '--record' never overwrites; 'obx resume' carries it on",
            order->record);
    }
    for (int i = optind; i < argc; i++) {
        Error error;
        if (!shipped_map_refuse_misspelt(argv[i], &error)) {
            return error_print(&error);
        }
        setup_add_map(setup, ORIGIN_FILE, shipped_map_resolve(argv[i]));
    }
    if (order->endless) {
        setup_add_map(setup, ORIGIN_ENDLESS, NULL);
    }
    return STATUS_OK;
}

Status command_play(int argc, char **argv) {
    Order order = {0};
    Sitting sitting;
    Error error;
    play_default_setup(&order.setup);
    Status status = parse_order(argc, argv, &order);
    if (status == STATUS_OK) {
        status = sitting_prepare(&sitting, order.ascii, &error)
                     ? play_new_game(&sitting, &order.setup, order.record, "")
                     : error_print(&error);
    }
    setup_free(&order.setup);
    return status;
}
