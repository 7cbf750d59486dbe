/* One line on standard error that says how far a job has come. It appears only on a terminal, and
 * only once the job has run for a second. The job belongs to its thread:
 * a command begins and ends the job, and any code under it may report. */
#pragma once

#include <stdint.h>

/* `verb` ("checking") must outlive the job. */
void progress_begin(const char *verb);
/* Cheap enough to call for every row, and does nothing outside a job. `total` is 0 if unknown. */
void progress_update(const char *subject, int64_t done, int64_t total);
/* Wipes the line so that something else can be printed; the next update brings it back. */
void progress_clear(void);
void progress_end(void);
