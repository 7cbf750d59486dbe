/* A Preview on the map, and in words. */
#pragma once

#include "view/layout.h"
#include "view/screen.h"

void foresight_draw(Screen *screen, const Layout *layout, Session *session, const Preview *preview);
/* Appends markup; nothing if there is nothing to say. */
void foresight_tell(const RuleSet *rules, const Preview *preview, Text *text);
