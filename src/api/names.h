/* A list of names that owns them. Starts as {0}. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    char **all;
    int32_t count;
    size_t capacity;
} Names;

/* Returns the new name's id. */
int32_t names_add(Names *names, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* In any letter case; -1 if it is not there. */
int32_t names_find(const Names *names, const char *name);
void names_free(Names *names);
