/* A game's actions, with snapshots among them, so that any moment is a short replay away. */
#pragma once

#include "ui/ui.h"

#define SNAPSHOT_LIMIT 256

typedef struct {
    Action action;
    int64_t turn; /* after it */
    int32_t depth;
} Moment;

typedef struct {
    Ui *ui;
    int32_t first_depth;
    Moment *moments;
    size_t count, capacity;
    size_t position; /* how many of them the game has taken */
    UiSnapshot *snapshots[SNAPSHOT_LIMIT];
    size_t snapshot_count, interval;
} Timeline;

/* Listens to a game that has just begun. It suits Runner's on_start. */
void timeline_follow(void *timeline, Ui *ui);
/* Stops listening. False if the game cannot get there, because a map is no longer readable. */
bool timeline_seek(Timeline *timeline, size_t position);
/* The first position at that turn or depth, or the end. */
size_t timeline_find_turn(const Timeline *timeline, int64_t turn);
size_t timeline_find_depth(const Timeline *timeline, int32_t depth);
void timeline_free(Timeline *timeline);
