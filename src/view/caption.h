/* Where the stairs lead, told on the map itself. */
#pragma once

#include "view/layout.h"
#include "view/screen.h"

/* The sign of the biome below, beside each of them; and that of a vault, in its door. */
void caption_mark_ways(Screen *screen, const Layout *layout, Session *session);
/* Its name and its family of gifts, where they hide nothing and no monster is in sight. */
void caption_name_ways(Screen *screen, const Layout *layout, Session *session);
