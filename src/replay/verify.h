/* Carries an `expect` out for a runner, and reports one that does not hold. */
#pragma once

#include "replay/runner.h"

bool runner_verify(Runner *runner, const Statement *statement);
