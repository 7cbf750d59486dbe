#include "rules2/level/stencil.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "rules2/content/content.h"

typedef _Atomic(Stencil *) Shelf;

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
static const Stencil *fetch(Shelf *shelf, const char *text) {
    Stencil *kept = atomic_load(shelf);
    if (kept) {
        return kept;
    }
    Stencil *own = read_stencil(text);
    if (atomic_compare_exchange_strong(shelf, &kept, own)) {
        return own;
    }
    drawing_free(&own->drawing);
    free(own);
    return kept;
}

const Stencil *stencil_of_vault(Biome biome, int32_t nth) {
    static Shelf shelves[BIOME_BELFRY][VAULTS_A_BIOME];
    return fetch(&shelves[biome][nth], vault_drawings[biome][nth]);
}

const Stencil *stencil_of_belfry(void) {
    static Shelf shelf;
    return fetch(&shelf, belfry_drawing);
}
