/* Rules 2, for the solver. */
#pragma once

#include "rules/oracle.h"

extern const Oracle rules2_oracle;
