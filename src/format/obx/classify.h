/* Turns the bytes of a line into masks, 64 at a time. Nearly all of a check's time is spent here
 * and in the kernel's copying. */
#pragma once

#include "format/obx/row.h"

/* This many bytes must be readable past the newline. */
#define CLASSIFY_SLACK 64

/* Reads up to the first newline, which must exist, into an empty row that has room. Every byte is a
 * cell; the odd ones are solid, but have no character and are not floor yet. */
typedef void Classifier(const char *bytes, Row *row);

Classifier classify_portable;
/* The fastest that this processor runs. */
Classifier *classify_best(void);
/* Whether it has AVX2, and the bit instructions that came with it. */
bool classify_has_avx2(void);
