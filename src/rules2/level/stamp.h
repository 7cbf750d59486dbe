/* Puts a drawing on the floor, turned and mirrored. */
#pragma once

#include "rules2/floor.h"
#include "rules2/level/set_piece.h"

typedef struct {
    Point anchor;   /* in the drawing */
    Point at;       /* where that lands */
    Direction down; /* where the drawing's foot points: n, e, s or w */
    bool is_mirrored;
} Stamp;

Point stamp_place(const Stamp *stamp, Point cell);
/* Onto solid wall. Monsters sleep unless the drawing gives them a mood. */
void stamp_drawing(Floor *floor, const SetPiece *set_piece, const Stamp *stamp);
/* The mood that a placement names, or else `otherwise`. */
Mood stamp_mood(const Placement *placement, Mood otherwise);
