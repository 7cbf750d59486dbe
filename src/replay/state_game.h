/* The part of the state that comes from the Percept, and the JSON that both parts are written in.
 */
#pragma once

#include "session/session.h"

/* Appends the members that the rule set's `state_fields` name, each after a comma. */
void state_game_write(Session *session, Text *text);

/* `string` is safe to show. */
void state_write_string(const char *string, Text *text);

/* What goes before the next member of the array or object that is being written. */
static inline const char *state_comma(const Text *text) {
    return text->bytes[text->length - 1] == '[' || text->bytes[text->length - 1] == '{' ? "" : ",";
}
