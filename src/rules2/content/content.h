/* Every table of content, by kind and id. */
#pragma once

#include "format/quest/catalogue.h"
#include "rules/thing.h"

const Lore *content_lore(Thing thing);
/* One line. */
const char *content_text(Thing thing);
/* The first thing of that name among the kinds that a quest can name. False if there is none. */
bool content_find(const char *name, Thing *thing);

/* What drawings and quests can name. */
extern const QuestCatalogue content_catalogue;
