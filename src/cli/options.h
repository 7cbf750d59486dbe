/* What the commands share in reading their arguments. */
#pragma once

#include <getopt.h>
#include <stdint.h>

#include "base/error.h"

#define OPTION_END (-1)
#define OPTION_BAD '?'

/* getopt_long, with options before or after operands; the operands end up from argv[optind] on.
 * A wrong option is explained, with the nearest right one, and gives OPTION_BAD. */
int options_next(int argc, char **argv, const char *short_options, const struct option *options);
/* The value of --seed; a wrong one is explained. */
Status options_seed(const char *command, const char *word, uint64_t *seed);
/* Prints the message and where to find help, and returns STATUS_TROUBLE. */
Status options_fail(const char *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
