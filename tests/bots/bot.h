/* Players of rules 2's dungeon that know only what they are shown. */
#pragma once

#include "bots/field.h"

typedef struct {
    bool is_brawler;  /* walks up to each monster and hits it; else it looks two turns ahead */
    bool dives;       /* takes the stairs as soon as it can; else it explores each floor */
    bool takes_first; /* of the gifts and the stairs; else it plans its build */
    bool stays_dark;  /* lights its candle only to keep the gloom off */
} Style;

/* Starts as its style, with the rest 0. */
typedef struct {
    Style style;
    Mind mind;
    Field field;
    bool has_waited;
    int32_t impatience; /* turns since anything was gained */
    int64_t gains;
    Plane spurned;         /* shrines and items that it has decided against */
    bool has_found_chains; /* on the stairs of this floor */
    int32_t depth;
} Bot;

/* One of the briefing's actions. */
Action bot_choose(Bot *bot, const Briefing *briefing);
