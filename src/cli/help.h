/* What `obx --help` and `obx help COMMAND` print. */
#pragma once

#include "cli/commands.h"

typedef struct {
    const char *name;
    Status (*run)(int argc, char **argv);
    const char *operands, *summary;
    const char *details; /* description, options and examples */
} Subcommand;

/* The command that this was probably meant to be, or NULL. */
const char *help_nearest_command(const char *typed);
/* NULL if there is none of that name. */
const Subcommand *help_find_command(const char *name);
void help_print_overview(void);
void help_print_command(const Subcommand *command);
