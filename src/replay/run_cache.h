/* What replaying the runs has shown, kept in the cache folder so that each is replayed once. The
 * recordings stay the only truth: a cache that is missing, stale or damaged is passed over. */
#pragma once

#include "ui/past_run.h"

/* Fills in those whose files have not changed. */
void run_cache_load(Runs *runs);
/* A failure is silent, and only costs time later. */
void run_cache_save(const Runs *runs);
