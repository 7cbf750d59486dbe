/* Whether a level holds more signs, ways on or monsters than the game has room for. */
#pragma once

#include "format/quest/scene.h"

/* Reports `too-large`, once for each limit. */
void census_check(const Scene *scene);
