/* A key that is bound to nothing, and why it was probably pressed. */
#pragma once

#include "ui/ui.h"

/* Whether Caps Lock or a layout of another alphabet would explain it. */
bool stray_key_has_cause(const Keymap *keymap, Key key);
/* Appends a sentence or two, with no markup. */
void stray_key_explain(const Ui *ui, Key key, Text *text);
