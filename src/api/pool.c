#include "api/pool.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/os.h"

/* Until there are so many games, each has a slab of its own, and no memory goes unused. */
#define FEW_SLOTS 16

/* At the start of each slab, and of each free slot. */
typedef struct Link {
    struct Link *next;
} Link;

static void push(Link **list, void *memory) {
    Link *link = memory;
    link->next = *list;
    *list = link;
}

void pool_init(Pool *pool, size_t size) {
    *pool = (Pool){.slot_size = (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE};
    pthread_mutex_init(&pool->lock, NULL);
}

static void add_slab(Pool *pool) {
    size_t size = CACHE_LINE + pool->slot_size;
    bool is_large = pool->slot_count >= FEW_SLOTS && size <= LARGE_PAGE;
    char *slab = is_large ? os_new_large_page() : malloc(size);
    if (!slab) {
        return;
    }
    push(&pool->slabs, slab);
    for (size_t left = is_large ? (LARGE_PAGE - CACHE_LINE) / pool->slot_size : 1; left > 0;
         left--) {
        push(&pool->free_slots, slab + CACHE_LINE + (left - 1) * pool->slot_size);
        pool->slot_count++;
    }
}

void *pool_take(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    if (!pool->free_slots) {
        add_slab(pool);
    }
    Link *slot = pool->free_slots;
    pool->free_slots = slot ? slot->next : NULL;
    pthread_mutex_unlock(&pool->lock);
    return slot ? memset(slot, 0, pool->slot_size) : NULL;
}

void pool_give(Pool *pool, void *slot) {
    if (slot) {
        pthread_mutex_lock(&pool->lock);
        push(&pool->free_slots, slot);
        pthread_mutex_unlock(&pool->lock);
    }
}

void pool_free(Pool *pool) {
    while (pool->slabs) {
        Link *slab = pool->slabs;
        pool->slabs = slab->next;
        free(slab);
    }
    pthread_mutex_destroy(&pool->lock);
}
