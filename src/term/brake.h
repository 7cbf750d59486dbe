/* After new danger, tells the keys that the player means from those that were on their way: what
 * was typed before the danger could be seen, and the repeats of a key that is held down. A terminal
 * does not say when a key is let go, so a held key is known by its pace. */
#pragma once

#include "ui/key.h"

/* Keyboards repeat faster than this, and fingers are slower. */
#define BRAKE_REPEAT_MS 110
/* A held key begins to repeat within this. */
#define BRAKE_FIRST_REPEAT_MS 1000

typedef enum {
    BRAKE_PASS,
    BRAKE_DROP,
    BRAKE_DOUBT /* a new press or a first repeat: it counts unless a repeat follows it */
} BrakeVerdict;

/* Starts as {0}. */
typedef struct {
    bool is_unseen; /* the danger has not been drawn, or older keys are still queued */
    Key key;        /* that may be held; PRESS_NONE when the brake is off */
    int64_t key_ms; /* when it last came */
} Brake;

/* This key, or PRESS_NONE for a click, has just brought new danger. */
void brake_apply(Brake *brake, Key key, int64_t now_ms);
BrakeVerdict brake_judge(Brake *brake, Key key, int64_t now_ms);
