/* The Hours above the plain game. Each adds its rule to those before it. */
#pragma once

#include "rules/thing.h"

typedef enum {
    HOUR_PLAIN,
    HOUR_VIGIL,
    HOUR_TITHE,
    HOUR_FAST,
    HOUR_THRONG,
    HOUR_ZEAL,
    HOUR_RETINUE,
    HOUR_DRAUGHT,
    HOUR_TEMPER,
    HOUR_COUNT
} Hour;

#define DRAUGHT_WAX 4
#define FAST_HEALING_LOST 2
#define THRONG_PERCENT 118

typedef struct {
    Lore lore;
    const char *text;
} HourRule;

extern const HourRule hour_rules[HOUR_COUNT];
