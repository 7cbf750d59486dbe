/* What a file that was given as an .obx map seems to be instead. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *kind; /* "a PNG picture"; NULL if it may well be a map, however faulty */
    const char *help; /* NULL for a drawing */
    bool is_drawing;
} Guess;

/* `bytes` are the start of the file, after any byte order mark. */
Guess guess_file(const char *name, const char *bytes, size_t length);
/* Whether some line is made of map characters alone, with three or more that are not spaces. */
bool guess_has_map_row(const char *bytes, size_t length);
