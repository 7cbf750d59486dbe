/* How a runner reports what goes wrong: in its status, to people, and down a pipe. */
#pragma once

#include "replay/runner.h"

/* Both are always false. The second puts the script's name and, unless `line` is 0, a place first.
 */
bool runner_complain(Runner *runner, const Error *error);
bool runner_complain_at(Runner *runner, int32_t line, int32_t column, const Error *cause);
