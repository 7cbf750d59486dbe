#include "cli/options.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/words.h"

Status options_fail(const char *command, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    text_print_line(stderr, "obx %s: %s (see 'obx %s --help')", command, message, command);
    return STATUS_TROUBLE;
}

Status options_seed(const char *command, const char *word, uint64_t *seed) {
    return word_to_seed(word, seed)
               ? STATUS_OK
               : options_fail(command, "'--seed' takes a number from 0 to %" PRIu64 ", not '%s'",
                              UINT64_MAX, word);
}

static void explain_long_option(const char *command, const char *typed,
                                const struct option *options) {
    char *name = string_format("%.*s", (int)strcspn(typed + 2, "="), typed + 2);
    Suggestion suggestion = {.typed = name};
    for (const struct option *option = options; option->name; option++) {
        suggestion_offer(&suggestion, option->name);
    }
    if (!suggestion.nearest) {
        options_fail(command, "unknown option '--%s'", name);
    } else if (strcmp(suggestion.nearest, name) == 0) {
        options_fail(command, "'--%s' takes no value", name);
    } else {
        options_fail(command, "unknown option '--%s'; did you mean '--%s'?", name,
                     suggestion.nearest);
    }
    free(name);
}

int options_next(int argc, char **argv, const char *short_options, const struct option *options) {
    char quiet[32];
    snprintf(quiet, sizeof quiet, ":%s", short_options);
    int option = getopt_long(argc, argv, quiet, options, NULL);
    if (option != ':' && option != OPTION_BAD) {
        return option;
    }
    const char *typed = argv[optind - 1];
    if (option == ':') {
        options_fail(argv[0], "'%s' needs a value", typed);
    } else if (strncmp(typed, "--", 2) == 0) {
        explain_long_option(argv[0], typed, options);
    } else {
        options_fail(argv[0], "unknown option '-%c'", optopt);
    }
    return OPTION_BAD;
}
