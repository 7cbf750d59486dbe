/* How monsters find their way. A search grows a ring at a time, a row of bits at once. */
#pragma once

#include "rules2/floor.h"

/* Whether it would step there of its own accord. */
bool route_allows(const Floor *floor, const Actor *monster, Direction direction);
/* Its first step on a shortest way to `goal`, round other monsters if it can. False if there is no
 * way, or the next cell is taken. */
bool route_step(const Floor *floor, const Actor *monster, Point goal, Direction *step);
