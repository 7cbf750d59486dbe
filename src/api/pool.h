/* The memory of one stock's games. Many games lie together in large pages, so that a batch of them
 * is quicker to play. What is given back is used again, and freed only with the pool. */
#pragma once

#include <pthread.h>
#include <stddef.h>

typedef struct {
    pthread_mutex_t lock;
    size_t slot_size;
    size_t slot_count; /* in all slabs */
    struct Link *slabs, *free_slots;
} Pool;

void pool_init(Pool *pool, size_t size);
/* Zeroed; NULL if memory runs out. Any thread may take and give. */
void *pool_take(Pool *pool);
/* Takes NULL too. */
void pool_give(Pool *pool, void *slot);
void pool_free(Pool *pool);
