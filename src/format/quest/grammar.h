/* The lines of a quest: which there are, where each may stand, and what it sets. */
#pragma once

#include "format/quest/quest.h"
#include "format/quest/source.h"

/* Reads the whole source into the quest, which is sound only if the source then has no errors. */
void grammar_read(Source *source, const QuestOptions *options, Quest *quest);
