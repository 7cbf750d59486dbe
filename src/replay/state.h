/* The state as JSON: what `print state` prints and `expect` compares. */
#pragma once

#include <jansson.h>

#include "ui/ui.h"

/* Its `messages` are those with a serial after `told`. */
json_t *state_json(Ui *ui, int64_t told);
/* The cells from the player to there, or null. */
json_t *state_path(Ui *ui, Point to, bool *gave_up);
/* NULL past the last. */
const char *state_field_name(int32_t nth);
