/* The three kinds of `expect`. A failure is STATUS_INVALID; the message has no file and line yet,
 * and `detail` gets any further lines, already safe to print. */
#pragma once

#include "base/inputs.h"
#include "replay/state.h"
#include "replay/statement.h"

bool expect_field(Ui *ui, int64_t told, const Statement *statement, Error *error);
bool expect_screen(const Text *screen, const Statement *statement, Error *error, Text *detail);

typedef struct {
    const char *path;
    bool is_local;        /* see frame_path.h */
    bool updates;         /* it is written if it differs */
    bool forces;          /* even if it is not local */
    const Inputs *inputs; /* never written */
} Frame;

bool expect_frame(const Text *screen, const Frame *frame, Error *error, Text *detail);
