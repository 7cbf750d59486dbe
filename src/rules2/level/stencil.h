/* The game's own drawings, ready to stamp. Each is read when first asked for, on any thread, and
 * kept for good. */
#pragma once

#include "format/quest/drawing.h"
#include "rules2/content/vaults.h"

typedef struct {
    Drawing drawing;
    Thing things[]; /* what each placement names */
} Stencil;

const Stencil *stencil_of_vault(Biome biome, int32_t nth);
const Stencil *stencil_of_belfry(void);
