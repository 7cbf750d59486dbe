/* obx gen: writes a generated map as .obx text. */
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/output.h"
#include "base/progress.h"
#include "base/words.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "format/obx/write.h"
#include "gen/generate.h"

#define ROWS_AT_ONCE 256

typedef struct {
    Style style;
    Size size;
    uint64_t seed;
    const char *output; /* NULL for standard output */
} Order;

static Status parse_style(const char *word, Style *style) {
    Suggestion suggestion = {.typed = word};
    for (*style = 0; *style < STYLE_COUNT; (*style)++) {
        if (strcasecmp(word, style_name(*style)) == 0) {
            return STATUS_OK;
        }
        suggestion_offer(&suggestion, style_name(*style));
    }
    if (suggestion.nearest) {
        return options_fail("gen", "unknown style '%s'; did you mean '%s'?", word,
                            suggestion.nearest);
    }
    return options_fail("gen", "unknown style '%s'; there are rooms, cave and maze", word);
}

static Status parse_size(const char *word, Size *size) {
    if (word_to_size(word, GENERATE_MAX_SIDE, size) &&
        int_min(size->w, size->h) >= GENERATE_MIN_SIDE) {
        return STATUS_OK;
    }
    return options_fail("gen", "'--size' takes WxH with each side from %d to %d, not '%s'",
                        GENERATE_MIN_SIDE, GENERATE_MAX_SIDE, word);
}

static Status parse_option(int option, Order *order) {
    switch (option) {
    case 't':
        return parse_style(optarg, &order->style);
    case 'z':
        return parse_size(optarg, &order->size);
    case 's':
        return options_seed("gen", optarg, &order->seed);
    case 'o':
        order->output = strcmp(optarg, "-") == 0 ? NULL : optarg;
        return STATUS_OK;
    default:
        return STATUS_TROUBLE;
    }
}

static Status parse_order(int argc, char **argv, Order *order) {
    static const struct option options[] = {{"style", required_argument, NULL, 't'},
                                            {"size", required_argument, NULL, 'z'},
                                            {"seed", required_argument, NULL, 's'},
                                            {"output", required_argument, NULL, 'o'},
                                            {0}};
    for (int option; (option = options_next(argc, argv, "o:", options)) != OPTION_END;) {
        if (parse_option(option, order) != STATUS_OK) {
            return STATUS_TROUBLE;
        }
    }
    if (optind < argc) {
        return options_fail("gen", "unexpected '%s'; name the file to write with '-o'",
                            argv[optind]);
    }
    return STATUS_OK;
}

/* Stops early if the stream fails. */
static void write_map(const Order *order, FILE *stream) {
    Grid grid = {0};
    progress_begin("generating");
    Point start = generate_grid(order->style, order->size, order->seed, &grid);
    bool shares_terminal = isatty(fileno(stream));
    progress_clear();
    for (int32_t y = 0; y < grid.size.h && !ferror(stream); y += ROWS_AT_ONCE) {
        if (!shares_terminal) {
            progress_update("rows of text", y, grid.size.h);
        }
        obx_write(&grid, (Rect){0, y, grid.size.w, int_min(ROWS_AT_ONCE, grid.size.h - y)}, &start,
                  stream);
    }
    progress_end();
    grid_free(&grid);
}

static bool deliver(const Order *order, Error *error) {
    if (!order->output) {
        write_map(order, stdout);
        return (fflush(stdout) == 0 && !ferror(stdout)) ||
               error_from_errno(error, "write", "standard output");
    }
    Draft draft;
    if (!output_check_ending(order->output, ".obx", error) ||
        !draft_open(&draft, order->output, error)) {
        return false;
    }
    write_map(order, draft.stream);
    return draft_commit(&draft, error);
}

Status command_gen(int argc, char **argv) {
    Order order = {.style = STYLE_ROOMS, .size = {80, 24}};
    if (parse_order(argc, argv, &order) != STATUS_OK) {
        return STATUS_TROUBLE;
    }
    Error error;
    return deliver(&order, &error) ? STATUS_OK : error_print(&error);
}
