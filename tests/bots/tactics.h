/* Looks two turns ahead in the game that a bot imagines. */
#pragma once

#include "bots/bot.h"

Action tactics_choose(const Bot *bot, const Briefing *briefing);
