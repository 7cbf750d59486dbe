/* The lines of a quest that come before its first level. */
#pragma once

#include "format/quest/quest.h"
#include "format/quest/source.h"

typedef struct {
    Quest *quest;
    int32_t packed; /* given items that take room */
} Preamble;

/* Each reads the rest of the source's latest line. */
void preamble_read_version(Preamble *preamble, Source *source);
void preamble_read_rules(Preamble *preamble, Source *source);
void preamble_read_title(Preamble *preamble, Source *source);
void preamble_read_hero(Preamble *preamble, Source *source);
void preamble_read_give(Preamble *preamble, Source *source);
void preamble_read_wax(Preamble *preamble, Source *source);
void preamble_read_health(Preamble *preamble, Source *source);
void preamble_read_seed(Preamble *preamble, Source *source);
void preamble_read_par(Preamble *preamble, Source *source);
