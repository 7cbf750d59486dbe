/* Takes the next words of a quest's line, or reports why not. `usage` is the help for a fault. */
#pragma once

#include "format/quest/source.h"

/* NULL if it is missing. `what` is as in "a title". */
const char *take_word(Source *source, const char *what, const char *usage);
bool take_int(Source *source, const char *what, int32_t low, int32_t high, const char *usage,
              int32_t *value);
/* A copy that is safe to show, of at most `limit` characters; or NULL. It ends the line. */
char *take_text(Source *source, const char *what, int32_t limit, const char *usage);
/* A mistyped name is reported and then taken for the nearest, so that it causes no more faults. */
bool take_thing(Source *source, uint32_t kinds, const char *usage, QuestThing *thing);
/* What follows a thing and ends the line: a mood, a key's name or a sign's text. A copy, or NULL
 * if there is none or it is at fault. */
char *take_argument(Source *source, const QuestThing *thing);
/* Fails if any word is left. */
bool take_end(Source *source, const char *usage);
/* Whether a list of names goes on. Each name may have a fault of its own. */
bool take_another(Source *source);
