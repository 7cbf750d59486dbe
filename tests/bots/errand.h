/* Where a bot is going: to a monster, a find, the edge of what it knows, or the way on. */
#pragma once

#include "bots/bot.h"

/* Fills the bot's field. */
void errand_choose(Bot *bot, const Percept *percept);
/* Whether it stands on the stairs that it means to take. */
bool errand_ends_here(const Bot *bot, const Percept *percept);
bool errand_can_afford(const Percept *percept, int32_t price);
