/* The vaults and the Belfry, ready to stamp. Each is read when first asked for. */
#pragma once

#include "rules/stencils.h"
#include "rules2/content/vaults.h"

const Stencil *stencil_of_vault(Stencils *kept, Biome biome, int32_t nth);
const Stencil *stencil_of_belfry(Stencils *kept);
