/* The game's own footer: the keys that are of most use now, as many as fit. */
#pragma once

#include "ui/ui.h"

/* It needs no binding: it works only while the footer offers it, and while nothing else has it. */
#define TUTORIAL_KEY 'T'

void play_hints_write(const Ui *ui, int32_t width, Text *text);
bool play_hints_offer_tutorial(const Ui *ui);
