/* Which file is which, and the files that a job has read, so that it never writes over one. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/text.h"

/* The same for every name and link of a file. */
typedef struct {
    uint64_t device, inode;
} FileId;

/* Follows links. False if nothing is there. */
bool file_id(const char *path, FileId *id);
FileId file_id_of_status(const struct stat *status);

static inline bool file_id_equal(FileId a, FileId b) {
    return a.device == b.device && a.inode == b.inode;
}

/* Both exist, and are one file or folder. */
bool file_is_same(const char *a, const char *b);

/* Starts as {0}. */
typedef struct {
    FileId *files;
    size_t count, capacity;
    Text names; /* as they were added, each ending in a NUL; of missing files too */
} Inputs;

/* "-" is standard input. Only files and folders count: writing to a terminal, a pipe or a device
 * destroys nothing. */
void inputs_add(Inputs *inputs, const char *path);
void inputs_add_all(Inputs *inputs, const Inputs *more);
bool inputs_have(const Inputs *inputs, const char *path);
/* False, with STATUS_TROUBLE, if `output` is one of them. */
bool inputs_refuse_output(const Inputs *inputs, const char *output, Error *error);
void inputs_free(Inputs *inputs);
