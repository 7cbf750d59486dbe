/* What differs between systems. */
#pragma once

#include <stdbool.h>

/* Gives each of two files or folders the other's name, in one step. False where the system or the
 * file system cannot. */
bool os_swap_names(const char *a, const char *b);
