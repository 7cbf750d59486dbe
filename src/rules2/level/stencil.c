#include "rules2/level/stencil.h"

#include "base/memory.h"
#include "rules2/content/content.h"

#define BELFRY_SHELF (BIOME_BELFRY * VAULTS_A_BIOME)
_Static_assert(BELFRY_SHELF < STENCIL_LIMIT, "each has its place");

/* Tests hold the text to be without fault. */
static Stencil *read_stencil(const char *text) {
    Drawing drawing;
    drawing_read(text, &content_catalogue, 2, NULL, &drawing);
    Stencil *stencil = memory_new(1, sizeof *stencil + drawing.placement_count * sizeof(Thing));
    stencil->drawing = drawing;
    for (size_t i = 0; i < drawing.placement_count; i++) {
        content_find(drawing.placements[i].name, &stencil->things[i]);
    }
    return stencil;
}

/* There is no lock, as running out of memory would jump past its release. */
static const Stencil *fetch(_Atomic(Stencil *) *shelf, const char *text) {
    Stencil *kept = atomic_load(shelf);
    if (kept) {
        return kept;
    }
    Stencil *own = read_stencil(text);
    if (atomic_compare_exchange_strong(shelf, &kept, own)) {
        return own;
    }
    stencil_free(own);
    return kept;
}

const Stencil *stencil_of_vault(Stencils *kept, Biome biome, int32_t nth) {
    return fetch(&kept->all[(int32_t)biome * VAULTS_A_BIOME + nth], vault_drawings[biome][nth]);
}

const Stencil *stencil_of_belfry(Stencils *kept) {
    return fetch(&kept->all[BELFRY_SHELF], belfry_drawing);
}
