/* A level's drawing is closed as an .obx is: no floor has void among its eight neighbours. */
#pragma once

#include "format/quest/sketch.h"

/* Reports `open` at the first cell of each stretch that leaks. */
void closure_check(const Sketch *sketch, Source *source);
