/* obx play --live: the game starts afresh, where the player stood, whenever its maps are saved. */
#pragma once

#include "cli/live_faults.h"
#include "cli/live_watch.h"

/* Starts as {0}. */
typedef struct {
    LiveWatch watch;
    LiveFaults faults;
} Live;

/* Once the setup's game has first started. */
void live_begin(Live *live, Setup *setup, Ui *ui);
/* Puts a new game in the place of `*ui`. If the maps have faults, the old one goes on under them,
 * from its start unless `keeps_place`. */
void live_reload(Live *live, Setup *setup, const Settings *settings, Ui **ui, bool keeps_place);
void live_free(Live *live);
