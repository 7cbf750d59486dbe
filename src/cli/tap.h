/* The Test Anything Protocol, version 13, on standard output. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

void tap_plan(size_t count);
/* Each line of the stream, from its start, as a comment. */
void tap_comment(FILE *lines);
/* Tests are numbered from 1. */
void tap_result(size_t number, bool has_passed, const char *name);
