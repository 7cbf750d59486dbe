#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"

static const struct {
    const char *name;
    Status (*run)(int argc, char **argv);
} commands[] = {
    {"play", command_play},       {"resume", command_resume}, {"check", command_check},
    {"replay", command_replay},   {"render", command_render}, {"gen", command_gen},
    {"convert", command_convert},
};

int main(int argc, char **argv) {
    for (size_t i = 0; argc > 1 && i < COUNT_OF(commands); i++) {
        if (strcmp(argv[1], commands[i].name) == 0) {
            return (int)commands[i].run(argc - 1, argv + 1);
        }
    }
    return (int)command_continue(argc, argv);
}
