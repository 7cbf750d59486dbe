/* The three kinds of `expect`. A failure is STATUS_INVALID; the message has no file and line yet,
 * and `detail` gets any further lines, already safe to print. */
#pragma once

#include "replay/state.h"
#include "replay/statement.h"

bool expect_field(Ui *ui, int64_t told, const Statement *statement, Error *error);
bool expect_screen(const Text *screen, const Statement *statement, Error *error, Text *detail);
/* With `updates`, writes the file if it differs. */
bool expect_frame(const Text *screen, const char *path, bool updates, Error *error, Text *detail);
