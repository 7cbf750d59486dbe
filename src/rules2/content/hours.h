/* The Hours above the plain game. Each adds its rule to those before it. */
#pragma once

#include "rules/thing.h"

typedef enum {
    HOUR_PLAIN,
    HOUR_VIGIL,
    HOUR_PENANCE,
    HOUR_FAST,
    HOUR_THRONG,
    HOUR_DRAUGHT,
    HOUR_TITHE,
    HOUR_ZEAL,
    HOUR_RETINUE,
    HOUR_COUNT
} Hour;

#define DRAUGHT_WAX 4
#define FAST_HEALING_LOST 2
#define THRONG_PERCENT 125
#define PENANCE_HEALTH_LOST 3

typedef struct {
    Lore lore;
    const char *text;
} HourRule;

extern const HourRule hour_rules[HOUR_COUNT];
