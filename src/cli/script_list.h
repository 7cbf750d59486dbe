/* The scripts that the operands of `obx replay` stand for. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* Starts as {0}. */
typedef struct {
    char **paths;
    size_t count, capacity;
} ScriptList;

/* Adds the operand or, if it is a folder, every .replay below it in name order. False if such a
 * folder cannot be read or has none. */
bool script_list_add(ScriptList *list, const char *operand, Error *error);
void script_list_free(ScriptList *list);
