/* A terminal's screen, by libvterm. */
#pragma once

#include "view/palette.h"

typedef struct Emulator Emulator;

Emulator *emulator_new(Size size);
void emulator_free(Emulator *emulator);
void emulator_feed(Emulator *emulator, const char *bytes, size_t length);
void emulator_resize(Emulator *emulator, Size size);
/* libvterm does not track `dim`, so that is false. */
Paint emulator_cell(const Emulator *emulator, Point cell);
/* Appends a full line a row. */
void emulator_to_text(const Emulator *emulator, Text *text);
/* -1, -1 if it is hidden. */
Point emulator_cursor(const Emulator *emulator);
/* The main screen, a visible cursor, no mouse reports or paste brackets, the ordinary keypad. */
bool emulator_is_at_rest(const Emulator *emulator);
