/* What happened in a turn, played in a few frames over the picture of how it ended. */
#pragma once

#include "view/layout.h"
#include "view/screen.h"

#define ANIMATION_FRAMES 5
#define ANIMATION_FRAME_MS 25

/* Whether the latest action has anything to play. Only a game with light ever has. */
bool animation_is_due(const Session *session);
/* `frame` is from 1 to ANIMATION_FRAMES. It shows nothing of a cell that is not known. */
void animation_draw(Screen *screen, const Layout *layout, Session *session, int32_t frame);
