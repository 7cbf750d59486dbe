/* Gifts in play: offering them, gaining them, and their answers to what happens. */
#pragma once

#include "rules2/game.h"

/* The third of a family brings its crown. */
void gift_gain(Game *game, Gift gift);
/* The crown that gaining it would bring, or GIFT_NONE. */
Gift gift_crown_with(const Game *game, Gift gift);
/* What the ground under the hero offers. Returns the count. */
int32_t gift_offers(const Game *game, int32_t offers[OFFER_LIMIT]);
/* In wax. */
int32_t gift_price(const Game *game);

/* Something has happened to a monster, of which these `facts` were so. Gifts know nothing of a
 * monster that is not shown. */
void gift_answer(Game *game, Trigger trigger, const Actor *monster, uint32_t facts);
/* The hero, who stood at `origin`, has done something to a cell. */
void gift_answer_at(Game *game, Trigger trigger, Point origin, Point target);
