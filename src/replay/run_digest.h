/* Replays a run, to learn how it went and what it met. */
#pragma once

#include "ui/past_run.h"

/* Fills in all but the path, the time and the size. It prints nothing. */
void run_digest(Run *run);
