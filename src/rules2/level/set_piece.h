/* The vaults and the Belfry, ready to stamp. Each is read when first asked for. */
#pragma once

#include "rules/set_pieces.h"
#include "rules2/content/vaults.h"

const SetPiece *set_piece_of_vault(SetPieces *kept, Biome biome, int32_t nth);
const SetPiece *set_piece_of_belfry(SetPieces *kept);
