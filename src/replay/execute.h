/* Carries statements out for a runner. */
#pragma once

#include "replay/runner.h"

/* On a game that has started. False at the first that fails. */
bool runner_execute(Runner *runner, const Statement *statements, size_t count);
