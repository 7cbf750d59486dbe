/* What every test and benchmark needs: cmocka, scratch files and the real binary. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(haystack, needle) assert_contains_at(haystack, needle, __FILE__, __LINE__)
void assert_contains_at(const char *haystack, const char *needle, const char *file, int line);

/* Strings from this header live until the program ends. */
const char *format_kept(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* A name in a folder that is removed at exit. */
const char *scratch_path(const char *name);
/* Writes a scratch file, making its folders, and returns its path. */
const char *scratch_write(const char *name, const char *contents);
const char *scratch_write_bytes(const char *name, const char *bytes, size_t length);
/* For a child process: makes the scratch folder its folder and home, and puts obx on its PATH. */
bool scratch_enter(void);
const char *read_whole(const char *path);
/* A path in the project. */
const char *source_path(const char *name);
/* A path among other people's maps. Skips the test, saying so, where they are missing. */
const char *sample_path(const char *name);

typedef struct {
    int status; /* 128 and the signal's number if one ended it */
    const char *out, *err;
    double seconds, cpu_seconds;
    long peak_kilobytes;
} Outcome;

/* Runs a shell command in the scratch folder, which is also its home. `obx` is the built binary. */
Outcome shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

double clock_seconds(void);
double clock_cpu_seconds(void);
