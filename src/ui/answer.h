/* What a screen can do in answer to a key. */
#pragma once

#include "ui/ui.h"

/* Starts an answer: earlier messages are no longer fresh. */
void answer_begin(Ui *ui);
/* Takes the action and tells of it, or says why not. True if it was taken. */
bool answer_perform(Ui *ui, Action action);
/* Sets `last` and says it. `reason` is in small letters, and is copied. */
void answer_decline(Ui *ui, const char *reason);
/* Asks the host for another game, or says that there is none to ask. */
void answer_request(Ui *ui, Request request);
/* Tells the latest events, and any lesson that is due. */
void answer_narrate(Ui *ui);
/* After the game has gone to another level than that one. */
void answer_leave_level(Ui *ui, int32_t depth);
/* A session survives a lack of memory, but a screen has nothing to show of it. */
void answer_require_memory(const Ui *ui);
