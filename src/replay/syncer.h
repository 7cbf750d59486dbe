/* Gets a file onto the disk about a second after it changes, on a thread of its own, so that no
 * keypress waits for the disk. With nothing to sync, the thread sleeps. */
#pragma once

typedef struct Syncer Syncer;

/* `folder` is synced once, so that a new file's name lasts too. */
Syncer *syncer_start(int descriptor, const char *folder);
void syncer_nudge(Syncer *syncer);
/* Syncs what is left. */
void syncer_stop(Syncer *syncer);
