/* Games and scripts for tests. */
#pragma once

#include <jansson.h>

#include "base/random.h"
#include "gen/generate.h"
#include "support/support.h"
#include "ui/ui.h"

#if defined(__SANITIZE_ADDRESS__)
#define IS_SANITIZED true
#elif defined(__has_feature)
#define IS_SANITIZED __has_feature(address_sanitizer)
#else
#define IS_SANITIZED false
#endif

/* Runs the text as the scratch file test.replay. */
Outcome script_run(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* A member of the JSON object on the last line, spelled compactly. */
const char *json_member(const char *lines, const char *key);
/* Fails the test if it is not valid. */
Map *open_map(const char *path);
/* Under rules 1, at 80x24. With no map, the generated dungeon. */
Ui *start_ui(Map *map, Mode mode, uint64_t seed);
/* Any key but the one that quits, with steps the likeliest. */
Key random_key(Rng *rng);
/* Skips the test, saying so, if the program is not installed. */
void require_program(const char *name);
