/* The one line of play that led to where a script ended, without the tries that `restore` and
 * `reset` abandoned. */
#pragma once

#include "replay/runner.h"
#include "replay/timeline.h"

/* Starts as {.runner = ...}. */
typedef struct {
    Runner *runner;
    struct Step *steps;
    size_t count, capacity;
} Lineage;

/* It suits that runner's on_start. */
void lineage_follow(void *lineage, Ui *ui);
/* Plays the line again from its start, into a timeline. False if it cannot start; it stops
 * short where a map can no longer be read. */
bool lineage_retrace(const Lineage *lineage, Timeline *timeline, Error *error);
void lineage_free(Lineage *lineage);
