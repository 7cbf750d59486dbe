/* Carries statements out for a runner, and reports what goes wrong. */
#pragma once

#include "replay/runner.h"

/* On a game that has started. False at the first that fails. */
bool runner_execute(Runner *runner, const Statement *statements, size_t count);
/* Both are always false. The second puts the script's name and, unless `line` is 0, a place first.
 */
bool runner_complain(Runner *runner, const Error *error);
bool runner_complain_at(Runner *runner, int32_t line, int32_t column, const Error *cause);
