/* Standard input, read without waiting and given to the decoder with its timing. Curses only sets
 * the modes and knows terminfo's keys: its own reader forgets a sequence that is slow to arrive. */
#pragma once

#include "term/decoder.h"

typedef struct {
    Decoder decoder;
    int32_t escape_delay_ms;
    int64_t last_byte_ms;
    bool has_run_dry; /* since that byte */
} Keyboard;

/* Curses must be open. */
void keyboard_start(Keyboard *keyboard);
/* The next input that has arrived, INPUT_END if the terminal cannot be read any more, or
 * INPUT_NONE. */
Input keyboard_read(Keyboard *keyboard);
/* Milliseconds until keyboard_read will have a key though no byte comes, or -1. */
int32_t keyboard_patience(const Keyboard *keyboard);
