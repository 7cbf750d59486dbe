/* The text between a terminal's brackets for a paste. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PASTE_START "\x1b[200~"
/* What is pasted beyond this is skipped: no text field is as long. */
#define PASTE_LIMIT 1024

/* Starts as {0}, after PASTE_START. */
typedef struct {
    char text[PASTE_LIMIT + 1];
    size_t length;
    size_t ending; /* how much of the closing bracket has come */
} Paste;

/* True if the byte ends the paste. */
bool paste_feed(Paste *paste, uint8_t byte);
