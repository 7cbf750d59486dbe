/* The drawn places: vaults and the Belfry, in the format of a quest's levels. */
#pragma once

#include "rules2/content/biomes.h"

#define VAULTS_A_BIOME 6

/* A vault is at most 9 by 9, with its door in the middle of its bottom row. Its prize and its price
 * can both be seen from there. */
extern const char *const vault_drawings[BIOME_BELFRY][VAULTS_A_BIOME];
extern const char belfry_drawing[];
