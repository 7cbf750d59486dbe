/* The one way to write a file. A command first asks output_check_ending, and inputs_refuse_output
 * once it has read everything; then it writes through a Draft. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/text.h"

/* False, with STATUS_TROUBLE, if the name ends as another format's does. `ending` is the right
 * one: ".obx", ".png", ".cast" or ".replay". An ending that names no format, or none, is fine. */
bool output_check_ending(const char *path, const char *ending, Error *error);

/* A file that appears whole or not at all. One that is replaced keeps its mode and, where the
 * system allows, its owner; a link keeps pointing at it. A device or a pipe is written in place,
 * and /dev/stdout or /dev/fd/N from where that descriptor stands. */
typedef struct {
    FILE *stream;
    char *path;
    char *temporary;
} Draft;

bool draft_open(Draft *draft, const char *path, Error *error);
/* For changing a user's own file, which must stay what it is: refuses one that is read-only, has
 * a second hard link, or whose owner cannot be kept. */
bool draft_open_edit(Draft *draft, const char *path, Error *error);
bool draft_commit(Draft *draft, Error *error);
/* Harmless after a failure or a commit. */
void draft_discard(Draft *draft);

/* Through a Draft. */
bool file_write(const char *path, const Text *contents, Error *error);
