/* What the benchmarks share. */
#pragma once

#include "support/script.h"

/* Writes a generated cave as a scratch file, once, and returns its path. */
const char *bench_cave(int32_t side);
/* The quickest of a few runs of a shell command, which must exit with 0 or 1. */
Outcome bench_best(int32_t runs, const char *command);
