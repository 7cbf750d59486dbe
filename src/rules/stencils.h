/* A rule set's own drawings, kept once read, so that a new game starts sooner. All the games of one
 * atlas share them, on any threads. */
#pragma once

#include <stdatomic.h>
#include <stdlib.h>

#include "format/quest/drawing.h"
#include "rules/thing.h"

#define STENCIL_LIMIT 32

typedef struct {
    Drawing drawing;
    Thing things[]; /* what each placement names */
} Stencil;

/* Starts as {0}. The rule set numbers them. */
typedef struct Stencils {
    _Atomic(Stencil *) all[STENCIL_LIMIT];
} Stencils;

/* Takes NULL too. */
static inline void stencil_free(Stencil *stencil) {
    if (stencil) {
        drawing_free(&stencil->drawing);
        free(stencil);
    }
}

static inline void stencils_free(Stencils *stencils) {
    for (size_t i = 0; i < STENCIL_LIMIT; i++) {
        stencil_free(atomic_exchange(&stencils->all[i], NULL));
    }
}
