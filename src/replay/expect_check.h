/* Refuses an expectation about a field, a name or a value that no state can ever have: it would
 * pass, or fail, whatever the game did. */
#pragma once

#include "replay/state_fields.h"
#include "replay/statement.h"

/* These are for a statement that has just been parsed from this line. Other kinds pass. */
bool expect_wants_whole_word(const Grammar *grammar, const Statement *statement);
bool expect_check(const Field *state, const Line *line, const Statement *statement, Error *error);
