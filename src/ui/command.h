/* One verb with its operands, as a script line gives it. */
#pragma once

#include "ui/verb.h"

typedef struct Ui Ui;

/* Which fields count follows from the verb's Operands. */
typedef struct {
    Verb verb;
    Direction direction;
    int32_t count;     /* of steps or turns, 0 or more; the scale for `minimap`: 1, 2, 4, 8 or 16 */
    Point point;       /* within COORDINATE_LIMIT; for `use`, if the item is aimed */
    Size size;         /* each side from 1 to ZOOM_LIMIT */
    Thing thing;       /* also a hero's move; id 0 if no gift is named */
    Mood mood;         /* `place rat 3 4 asleep`; MOOD_HUNTING if none is named */
    const char *layer; /* its name */
    bool shown;
} Command;

/* Within an answer that has begun. It never asks anything. */
void command_carry_out(Ui *ui, const Command *command);
