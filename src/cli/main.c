#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/words.h"
#include "cli/help.h"
#include "cli/shipped.h"
#include "config.h"

static bool has_option(int argc, char **argv, const char *long_form, const char *short_form) {
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], long_form) == 0 || strcmp(argv[i], short_form) == 0) {
            return true;
        }
    }
    return false;
}

/* Anything that looks like a file's name is left to `play`, which says why it cannot be read. */
static bool is_for_play(const char *word) {
    if (word[0] == '-' || strpbrk(word, "./")) {
        return true;
    }
    char *path = shipped_map_path(word);
    bool is_map = path != NULL;
    free(path);
    return is_map;
}

static Status explain_word(const char *word) {
    const char *command = help_nearest_command(word);
    char *map = shipped_map_nearest(word);
    Suggestion suggestion = {.typed = word};
    suggestion_offer(&suggestion, command ? command : "");
    suggestion_offer(&suggestion, map ? map : "");
    suggestion_offer(&suggestion, "--version");
    if (suggestion.nearest) {
        text_print_line(stderr, "obx: no command or map '%s'; did you mean '%s'?", word,
                        suggestion.nearest);
    } else {
        text_print_line(stderr, "obx: no command or map '%s' (see 'obx --help')", word);
    }
    free(map);
    return STATUS_TROUBLE;
}

static Status run_without_command(int argc, char **argv) {
    static char play[] = "play";
    static char resume[] = "resume";
    if (has_option(argc, argv, "--help", "-h")) {
        help_print_overview();
        return STATUS_OK;
    }
    if (has_option(argc, argv, "--version", "-V")) {
        puts("obx " OBX_VERSION);
        return STATUS_OK;
    }
    /* How to draw is no reason to start a new game. */
    if (argc < 2 || (argc == 2 && strcmp(argv[1], "--ascii") == 0)) {
        argv[0] = resume;
        return command_continue(argc, argv);
    }
    argv[0] = play;
    return is_for_play(argv[1]) ? command_play(argc, argv) : explain_word(argv[1]);
}

static Status run(int argc, char **argv) {
    const Subcommand *command = argc > 1 ? help_find_command(argv[1]) : NULL;
    if (!command) {
        return run_without_command(argc, argv);
    }
    if (has_option(argc, argv, "--help", "-h")) {
        help_print_command(command);
        return STATUS_OK;
    }
    return command->run(argc - 1, argv + 1);
}

static Status finish_output(Status status) {
    bool failed_earlier = ferror(stdout);
    errno = 0;
    if (fflush(stdout) == 0 && !failed_earlier) {
        return status;
    }
    /* A command that met the failure itself has said so. */
    if (!failed_earlier || status != STATUS_TROUBLE) {
        text_print_line(stderr, "obx: cannot write standard output%s%s", errno ? ": " : "",
                        errno ? strerror(errno) : "");
    }
    return STATUS_TROUBLE;
}

int main(int argc, char **argv) {
    /* Past `ulimit -f` a write then fails, and is reported like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    text_use_utf8();
    MemoryRescue rescue;
    memory_rescue_begin(&rescue);
    if (sigsetjmp(rescue.jump, 0) != 0) {
        fputs("obx: out of memory\n", stderr);
        return STATUS_TROUBLE;
    }
    return (int)finish_output(run(argc, argv));
}
