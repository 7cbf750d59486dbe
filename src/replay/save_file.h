/* The file of a run that is being played. It is locked, only ever holds whole lines, and all of it
 * is kept in memory, so that the run outlives whatever another program does to the file. */
#pragma once

#include <sys/stat.h>

#include "base/error.h"
#include "base/text.h"
#include "replay/syncer.h"

typedef struct {
    char *path;
    Text contents; /* append whole lines, then flush */
    size_t written;
    int refusal; /* the errno of why it could not be opened for writing */

    /* Its own. */
    int descriptor;
    struct stat seen; /* as we left it */
    Syncer *syncer;
} SaveFile;

typedef enum {
    SAVE_INTACT,
    SAVE_RESTORED, /* it was gone, and is made again */
    SAVE_MOVED,    /* it was changed and is left so; `path` is now a new file beside it */
    SAVE_LOST      /* neither could be done: see the error */
} SaveHealth;

/* False if it exists or cannot be made. */
bool save_file_create(SaveFile *file, const char *path, Error *error);
/* Reads it. False if another process has it. One that cannot be written is taken too. */
bool save_file_open(SaveFile *file, const char *path, Error *error);
/* Looks for a change that is not ours. Flush afterwards, unless it is lost. */
SaveHealth save_file_check(SaveFile *file, Error *error);
/* Writes what is new, and cuts off what was dropped. What fails is tried again the next time. */
bool save_file_flush(SaveFile *file, Error *error);
void save_file_close(SaveFile *file);
