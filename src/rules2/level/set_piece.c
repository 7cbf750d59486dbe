#include "rules2/level/set_piece.h"

#include "base/memory.h"
#include "rules2/content/content.h"

#define BELFRY_SHELF (BIOME_BELFRY * VAULTS_A_BIOME)
_Static_assert(BELFRY_SHELF < SET_PIECE_LIMIT, "each has its place");

/* Tests hold the text to be without fault. */
static SetPiece *read_set_piece(const char *text) {
    Drawing drawing;
    drawing_read(text, &content_catalogue, 2, NULL, &drawing);
    SetPiece *set_piece =
        memory_new(1, sizeof *set_piece + drawing.placement_count * sizeof(Thing));
    set_piece->drawing = drawing;
    for (size_t i = 0; i < drawing.placement_count; i++) {
        content_find(drawing.placements[i].name, &set_piece->things[i]);
    }
    return set_piece;
}

/* There is no lock, as running out of memory would jump past its release. */
static const SetPiece *fetch(_Atomic(SetPiece *) *shelf, const char *text) {
    SetPiece *kept = atomic_load(shelf);
    if (kept) {
        return kept;
    }
    SetPiece *own = read_set_piece(text);
    if (atomic_compare_exchange_strong(shelf, &kept, own)) {
        return own;
    }
    set_piece_free(own);
    return kept;
}

const SetPiece *set_piece_of_vault(SetPieces *kept, Biome biome, int32_t nth) {
    return fetch(&kept->all[(int32_t)biome * VAULTS_A_BIOME + nth], vault_drawings[biome][nth]);
}

const SetPiece *set_piece_of_belfry(SetPieces *kept) {
    return fetch(&kept->all[BELFRY_SHELF], belfry_drawing);
}
