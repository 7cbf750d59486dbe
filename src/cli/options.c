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

/* Lists the options that begin so, and returns how many there are. */
static int32_t list_completions(const char *name, const struct option *options, Text *list) {
    int32_t count = 0;
    for (const struct option *option = options; option->name; option++) {
        if (*name && strncmp(option->name, name, strlen(name)) == 0) {
            text_format(list, "%s'--%s'", count > 0 ? " or " : "", option->name);
            count++;
        }
    }
    return count;
}

static void explain_unknown(const char *command, const char *typed, const struct option *options) {
    Suggestion suggestion = {.typed = typed + strspn(typed, "-")};
    for (const struct option *option = options; option->name; option++) {
        suggestion_offer(&suggestion, option->name);
    }
    suggestion_offer(&suggestion, "help");
    if (suggestion.nearest) {
        options_fail(command, "unknown option '%s'; did you mean '--%s'?", typed,
                     suggestion.nearest);
    } else {
        options_fail(command, "unknown option '%s'", typed);
    }
}

static void explain_option(const char *command, const char *word, const struct option *options) {
    char *typed = string_format("%.*s", (int)strcspn(word, "="), word);
    Text completions = {0};
    int32_t count = typed[1] == '-' ? list_completions(typed + 2, options, &completions) : 0;
    if (count > 1) {
        options_fail(command, "'%s' could be %s", typed, completions.bytes);
    } else if (count == 1) {
        options_fail(command, "%s takes no value", completions.bytes);
    } else {
        explain_unknown(command, typed, options);
    }
    text_free(&completions);
    free(typed);
}

static bool is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0';
}

int options_next(int argc, char **argv, const char *short_options, const struct option *options) {
    /* Found beforehand, as optind does not say where in a word like -zq the fault lay. */
    int next = int_max(optind, 1);
    while (next < argc && !is_option(argv[next])) {
        next++;
    }
    const char *word = next < argc ? argv[next] : "--";
    char quiet[32];
    snprintf(quiet, sizeof quiet, ":%s", short_options);
    opterr = 0;
    int option = getopt_long(argc, argv, quiet, options, NULL);
    if (option == ':') {
        options_fail(argv[0], "'%s' needs a value", word);
        return OPTION_BAD;
    }
    if (option == OPTION_BAD) {
        explain_option(argv[0], word, options);
    }
    return option;
}
