/* obx play: a new game. */
#include "cli/play.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/progress.h"
#include "base/words.h"
#include "cli/commands.h"
#include "cli/lobby.h"
#include "cli/map_options.h"
#include "cli/shipped.h"
#include "replay/run_links.h"
#include "replay/runs.h"
#include "session/registry.h"

static bool record_in(OpenGame *game, const char *path, Error *error) {
    game->recorder = recorder_create(path, open_game_setup(game), game->runner.ui, error);
    if (game->recorder) {
        run_links_add(path);
        recorder_attach(game->recorder, game->runner.ui);
    }
    return game->recorder != NULL;
}

static bool is_first_run(const Session *session) {
    if (!session->rules->manners.has_menu || !session->atlas.is_generated) {
        return false;
    }
    Runs runs = runs_list();
    runs_free(&runs);
    return runs.count == 0;
}

Status play_new_game(Console *console, Setup *setup, const char *record, const char *notice) {
    OpenGame game = {0};
    Error error;
    progress_begin("loading");
    bool ok = open_game_start(&game, setup, &console->settings, &error);
    progress_end();
    Ui *ui = game.runner.ui;
    if (ok) {
        ui->offers_tutorial = is_first_run(ui->session);
    }
    if (!ok || !console_open(console, &error) || (record && !record_in(&game, record, &error))) {
        console_close(console);
        open_game_free(&game);
        return error_print(&error);
    }
    if (console->live) {
        live_begin(console->live, open_game_setup(&game), ui);
    } else if (!record && ui->session->setup.mode != MODE_WALK) {
        open_game_record(&game, console);
    }
    if (*notice) {
        ui_say(ui, INK_WARNING, "%s", notice);
    }
    return lobby_play(console, &game);
}

typedef struct {
    Setup setup;
    MapOptions map_options;
    const char *record, *hero, *hour;
    bool endless, ascii, daily, live;
} Order;

static Status take_rules(Setup *setup, const char *word) {
    int32_t latest = registry_latest()->version;
    int32_t version;
    if (!word_to_int(word, 1, latest, &version)) {
        return options_fail("play", "'--rules' takes a number from 1 to %d, not '%.40s'", latest,
                            word);
    }
    setup->rules = registry_find(version);
    setup->has_rules = true;
    return STATUS_OK;
}

static Status take_cell(Entrance *entrance, const char *word) {
    char *x = string_clone(word);
    char *comma = strchr(x, ',');
    if (comma) {
        *comma = '\0';
    }
    entrance->has_cell =
        comma && word_to_int(x, -COORDINATE_LIMIT, COORDINATE_LIMIT, &entrance->cell.x) &&
        word_to_int(comma + 1, -COORDINATE_LIMIT, COORDINATE_LIMIT, &entrance->cell.y);
    free(x);
    return entrance->has_cell
               ? STATUS_OK
               : options_fail("play", "'--at' takes X,Y, as in 12,3, not '%.40s'", word);
}

static Status take_option(Order *order, int option) {
    Setup *setup = &order->setup;
    switch (option) {
    case 's':
        setup->has_seed = true;
        return options_seed("play", optarg, &setup->seed);
    case 'R':
        return take_rules(setup, optarg);
    case 'L':
        return word_to_int(optarg, 1, CAMPAIGN_LIMIT, &setup->entrance.depth)
                   ? STATUS_OK
                   : options_fail("play", "'--level' takes a number from 1, not '%.40s'", optarg);
    case 'A':
        return take_cell(&setup->entrance, optarg);
    case 'v':
        order->live = true;
        break;
    case 'H':
        order->hero = optarg;
        break;
    case 'o':
        order->hour = optarg;
        break;
    case 'd':
        order->daily = true;
        break;
    case 'w':
        setup->mode = MODE_WALK;
        break;
    case 'e':
        order->endless = true;
        break;
    case 'r':
        order->record = optarg;
        break;
    case 'a':
        order->ascii = true;
        break;
    case OPTION_BAD:
        return STATUS_TROUBLE;
    default:
        return map_options_take("play", option, &order->map_options) ? STATUS_OK : STATUS_TROUBLE;
    }
    return STATUS_OK;
}

/* After all the options, since `--rules` may come last. */
static Status take_choices(Order *order) {
    Setup *setup = &order->setup;
    Error error;
    if (order->daily && (setup->has_seed || order->hero)) {
        return options_fail("play", "'--daily' takes its seed and its hero from the date");
    }
    if (order->daily) {
        setup->seed = choices_take_daily(&setup->choices, setup->rules, time(NULL));
        setup->has_seed = true;
    }
    if ((order->hero && !choices_take_hero(&setup->choices, setup->rules, order->hero, &error)) ||
        (order->hour && !choices_take_hour(&setup->choices, setup->rules, order->hour, &error))) {
        return options_fail("play", "%s", error.message);
    }
    return STATUS_OK;
}

static Status check_live(const Order *order) {
    const Setup *setup = &order->setup;
    if (order->record) {
        return options_fail("play", "a '--live' game is not saved, so it takes no '--record'");
    }
    bool has_files = setup->map_count > 0;
    for (int32_t i = 0; i < setup->map_count; i++) {
        has_files &= setup->maps[i].origin == ORIGIN_FILE && strcmp(setup->maps[i].path, "-") != 0;
    }
    return has_files ? STATUS_OK
                     : options_fail("play", "'--live' watches a map's file, so name one");
}

static Status parse_order(int argc, char **argv, Order *order) {
    static const struct option options[] = {{"seed", required_argument, NULL, 's'},
                                            {"rules", required_argument, NULL, 'R'},
                                            {"hero", required_argument, NULL, 'H'},
                                            {"hour", required_argument, NULL, 'o'},
                                            {"daily", no_argument, NULL, 'd'},
                                            {"walk", no_argument, NULL, 'w'},
                                            {"endless", no_argument, NULL, 'e'},
                                            {"record", required_argument, NULL, 'r'},
                                            {"ascii", no_argument, NULL, 'a'},
                                            {"live", no_argument, NULL, 'v'},
                                            {"level", required_argument, NULL, 'L'},
                                            {"at", required_argument, NULL, 'A'},
                                            MAP_OPTIONS,
                                            {0}};
    Setup *setup = &order->setup;
    for (int option; (option = options_next(argc, argv, "", options)) != OPTION_END;) {
        if (take_option(order, option) != STATUS_OK) {
            return STATUS_TROUBLE;
        }
    }
    setup_take_map_options(setup, &order->map_options);
    if (take_choices(order) != STATUS_OK) {
        return STATUS_TROUBLE;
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
        if (!setup_finish_map(setup, &error)) {
            return error_print(&error);
        }
    }
    if (order->endless) {
        setup_add_map(setup, ORIGIN_ENDLESS, NULL);
    }
    setup->is_taken_over = setup_starts_elsewhere(setup);
    return order->live ? check_live(order) : STATUS_OK;
}

Status command_play(int argc, char **argv) {
    Order order = {0};
    Live live = {0};
    Console console;
    Error error;
    open_game_default_setup(&order.setup);
    Status status = parse_order(argc, argv, &order);
    if (status == STATUS_OK) {
        bool ok = console_prepare(&console, order.ascii, &error);
        console.live = order.live ? &live : NULL;
        status = ok ? play_new_game(&console, &order.setup, order.record, "") : error_print(&error);
    }
    live_free(&live);
    setup_free(&order.setup);
    return status;
}
