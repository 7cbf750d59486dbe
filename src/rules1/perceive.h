/* What the senses tell, as the plain data of rules/. `self` is a Game. */
#pragma once

#include "rules/rule_set.h"

void r1_perceive(const void *self, Percept *percept);
Glance r1_perceive_glance(const void *self);
void r1_perceive_area(const void *self, Rect area, KnownCell *cells);
Summary r1_perceive_block(const void *self, Rect block);
int32_t r1_perceive_events(const void *self, Event events[EVENT_LIMIT]);
