/* Hurting, staggering and killing. */
#pragma once

#include "rules2/game.h"

/* The hero is hurt only by strike.c, which is how every hurt comes to be marked. */
void harm_deal(Game *game, Actor *victim, int32_t amount, Cause cause);
void harm_kill(Game *game, Actor *victim, Cause cause);
/* A monster loses that many turns, this one included; the hero's moves are put back. Nothing is
 * staggered twice running. */
void harm_stagger(Game *game, Actor *victim, int32_t turns);
/* Calls off whatever it was about to do. */
void harm_interrupt(Game *game, Actor *victim);

/* What the hero's blow would take off it: 0 if a shield would stop it. */
int32_t harm_of_blow(const Game *game, const Actor *monster);
void harm_land_blow(Game *game, Actor *monster);
/* What is so of a monster, as bits of Fact. */
uint32_t harm_facts(const Game *game, const Actor *monster);
void harm_heal_hero(Game *game, int32_t amount);
