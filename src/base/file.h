/* Whole files and their names. Returned strings are the caller's to free. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "base/error.h"
#include "base/output.h"
#include "base/text.h"

/* Appends the file to `contents`. One longer than `limit` bytes is STATUS_INVALID. */
bool file_read(const char *path, size_t limit, Text *contents, Error *error);
/* The same, for the rest of a stream that messages call `path`. */
bool file_read_stream(FILE *stream, const char *path, size_t limit, Text *contents, Error *error);
/* As file_read, for a file that the user did not name: a pipe or a device could block for ever. */
bool file_read_regular(const char *path, size_t limit, Text *contents, Error *error);
/* False for such a pipe or device. */
bool file_refuse_special(const char *path, Error *error);
/* A link that leads nowhere exists too. */
bool file_exists(const char *path);
bool file_is_folder(const char *path);
/* The names in a folder that do not begin with a dot, in byte order. */
typedef struct {
    char **names;
    size_t count;
} Listing;

bool listing_read(const char *folder, Listing *listing, Error *error);
/* With the names that begin with a dot, but for . and .. */
bool listing_read_all(const char *folder, Listing *listing, Error *error);
void listing_free(Listing *listing);
/* As `mkdir -p`. */
bool file_make_folders(const char *path, Error *error);

/* `extension` includes its dot; letter case does not matter. */
bool path_has_extension(const char *path, const char *extension);
/* As strcmp, but a number with more digits comes later: "run_9" is before "run_10". */
int path_compare(const char *a, const char *b);
/* What follows the last slash. */
const char *path_name(const char *path);
/* What precedes it: "." if there is no slash. */
char *path_folder(const char *path);
char *path_join(const char *folder, const char *name);
/* Where `name` is when a file at `path` mentions it. */
char *path_beside(const char *path, const char *name);
