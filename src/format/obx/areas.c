#include "format/obx/areas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/obx/classify.h"

#define SWEEP_AFTER 8192
#define NO_LABEL UINT32_MAX
#define EDGES_AT_ONCE 8

/* A run is the cells from an even edge up to the odd one after it. */
typedef struct {
    uint64_t *changes; /* a bit at each edge */
    uint32_t *before;  /* how many edges the earlier words hold */
    uint32_t *labels;  /* of each run */
    size_t words, count;
} Runs;

struct Areas {
    uint32_t reach; /* 1 if runs that touch at a corner join */
    size_t area_size, limit;
    int32_t y;
    Runs above, below;
    uint32_t *edges;
    size_t word_room;

    /* Labels are given in reading order and a root is the least of its set, so a root's `first`
     * is its area's. */
    uint32_t *parents;
    int64_t *sizes;
    char *records;
    size_t count, room, swept_count;
    uint32_t exempt;

    char *kept;
    size_t kept_count, kept_room;
    int64_t total;
};

Areas *areas_new(bool joins_diagonally, size_t area_size, size_t limit) {
    Areas areas = {
        .reach = joins_diagonally, .area_size = area_size, .limit = limit, .exempt = NO_LABEL};
    return memory_clone(&areas, 1, sizeof areas);
}

void areas_free(Areas *areas) {
    if (areas) {
        void *parts[] = {areas->above.changes, areas->above.before, areas->above.labels,
                         areas->below.changes, areas->below.before, areas->below.labels,
                         areas->edges,         areas->parents,      areas->sizes,
                         areas->records,       areas->kept,         areas};
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            free(parts[i]);
        }
    }
}

static Area *record(const Areas *areas, char *records, size_t index) {
    return (Area *)(void *)(records + index * areas->area_size);
}

static inline uint32_t find_root(uint32_t *parents, uint32_t label) {
    label = parents[label];
    while (parents[label] != label) {
        label = parents[label] = parents[parents[label]];
    }
    return label;
}

static int compare_firsts(const void *left, const void *right) {
    return point_compare(((const Area *)left)->first, ((const Area *)right)->first);
}

static void retire(Areas *areas, size_t label, size_t *retired) {
    areas->total++;
    if (areas->limit == 0 || (*retired)++ < areas->limit) {
        areas->kept =
            memory_reserve(areas->kept, &areas->kept_room, areas->kept_count + 1, areas->area_size);
        Area *area = record(areas, areas->kept, areas->kept_count++);
        memcpy(area, record(areas, areas->records, label), areas->area_size);
        area->size = areas->sizes[label];
    }
}

static void keep_earliest(Areas *areas) {
    if (areas->kept_count > 1) {
        qsort(areas->kept, areas->kept_count, areas->area_size, compare_firsts);
    }
    if (areas->limit > 0 && areas->kept_count > areas->limit) {
        areas->kept_count = areas->limit;
    }
}

/* Retires the areas that the latest row does not hold, and numbers the others from 0. */
static void sweep(Areas *areas) {
    Runs *runs = &areas->above;
    uint32_t *renamed = memory_new(areas->count, sizeof(uint32_t));
    for (size_t i = 0; i < runs->count; i++) {
        runs->labels[i] = find_root(areas->parents, runs->labels[i]);
        renamed[runs->labels[i]] = 1;
    }
    if (areas->exempt != NO_LABEL) {
        areas->exempt = find_root(areas->parents, areas->exempt);
        renamed[areas->exempt] = 1;
    }
    uint32_t alive = 0;
    size_t retired = 0;
    for (size_t label = 0; label < areas->count; label++) {
        if (renamed[label]) {
            memmove(record(areas, areas->records, alive), record(areas, areas->records, label),
                    areas->area_size);
            areas->sizes[alive] = areas->sizes[label];
            areas->parents[alive] = alive;
            renamed[label] = alive++;
        } else if (areas->parents[label] == label) {
            retire(areas, label, &retired);
        }
    }
    for (size_t i = 0; i < runs->count; i++) {
        runs->labels[i] = renamed[runs->labels[i]];
    }
    areas->exempt = areas->exempt == NO_LABEL ? NO_LABEL : renamed[areas->exempt];
    areas->count = areas->swept_count = alive;
    free(renamed);
    if (areas->limit > 0) {
        keep_earliest(areas);
    }
}

static void make_room(Areas *areas, size_t words) {
    size_t most_runs = words * WORD_BITS / 2;
    if (words > areas->word_room) {
        Runs *both[] = {&areas->above, &areas->below};
        for (size_t i = 0; i < COUNT_OF(both); i++) {
            both[i]->changes = memory_resize(both[i]->changes, words, sizeof(uint64_t));
            both[i]->before = memory_resize(both[i]->before, words, sizeof(uint32_t));
            both[i]->labels = memory_resize(both[i]->labels, most_runs, sizeof(uint32_t));
        }
        areas->edges = memory_resize(areas->edges, 2 * most_runs + EDGES_AT_ONCE, sizeof(uint32_t));
        areas->word_room = words;
    }
    if (areas->count + most_runs > areas->room) {
        areas->records = memory_reserve(areas->records, &areas->room, areas->count + most_runs,
                                        areas->area_size);
        areas->parents = memory_resize(areas->parents, areas->room, sizeof(uint32_t));
        areas->sizes = memory_resize(areas->sizes, areas->room, sizeof(int64_t));
    }
    for (Runs *above = &areas->above; above->words < words; above->words++) {
        above->changes[above->words] = 0;
        above->before[above->words] = 2 * (uint32_t)above->count;
    }
}

#define HOT static inline __attribute__((always_inline))

/* Writes edges in batches, some of them rubbish, so that the loop seldom branches the wrong way. */
HOT void find_edges(Runs *runs, uint32_t *edges, const uint64_t *mask, size_t words) {
    uint32_t count = 0;
    uint64_t carry = 0;
    for (size_t word = 0; word < words; word++) {
        uint64_t changes = mask[word] ^ (mask[word] << 1 | carry);
        carry = mask[word] >> (WORD_BITS - 1);
        runs->changes[word] = changes;
        runs->before[word] = count;
        uint32_t *next = edges + count;
        count += (uint32_t)__builtin_popcountll(changes);
        for (; changes; next += EDGES_AT_ONCE) {
#pragma GCC unroll 8
            for (size_t i = 0; i < EDGES_AT_ONCE; i++) {
                next[i] = (uint32_t)(word * WORD_BITS) +
                          (uint32_t)__builtin_ctzll(changes | UINT64_C(1) << (WORD_BITS - 1));
                changes &= changes - 1;
            }
        }
    }
    runs->words = words;
    runs->count = count / 2;
}

HOT uint32_t edges_up_to(const Runs *runs, uint32_t x) {
    return runs->before[x / WORD_BITS] +
           (uint32_t)__builtin_popcountll(runs->changes[x / WORD_BITS] << (~x % WORD_BITS));
}

HOT void label_runs(Areas *areas, const uint64_t *mask, size_t words, uint32_t reach) {
    find_edges(&areas->below, areas->edges, mask, words);
    const Runs above = areas->above;
    const Runs below = areas->below;
    const uint32_t *edges = areas->edges;
    uint32_t *parents = areas->parents;
    int64_t *sizes = areas->sizes;
    for (size_t run = 0; run < below.count; run++) {
        uint32_t from = edges[2 * run];
        uint32_t to = edges[2 * run + 1];
        uint32_t touched = edges_up_to(&above, from - (from > 0 ? reach : 0)) / 2;
        uint32_t touched_end = (edges_up_to(&above, to - 1 + reach) + 1) / 2;
        uint32_t label;
        if (touched == touched_end) {
            label = (uint32_t)areas->count++;
            parents[label] = label;
            sizes[label] = 0;
            record(areas, areas->records, label)->first = (Point){(int32_t)from, areas->y};
        } else {
            label = find_root(parents, above.labels[touched]);
            while (++touched < touched_end) {
                uint32_t other = find_root(parents, above.labels[touched]);
                if (other != label) {
                    uint32_t earlier = other < label ? other : label;
                    uint32_t later = other < label ? label : other;
                    parents[later] = earlier;
                    sizes[earlier] += sizes[later];
                    label = earlier;
                }
            }
        }
        sizes[label] += to - from;
        below.labels[run] = label;
    }
}

#ifdef __x86_64__
__attribute__((target("popcnt,bmi,bmi2")))
#endif
static void
label_runs_quickly(Areas *areas, const uint64_t *mask, size_t words) {
    label_runs(areas, mask, words, 0);
}

size_t areas_add_row(Areas *areas, int32_t y, const uint64_t *mask, int32_t length) {
    size_t words = (size_t)length / WORD_BITS + 1;
    if (y != areas->y + 1) {
        areas->above.count = areas->above.words = 0;
    }
    areas->y = y;
    if (areas->count > 2 * areas->swept_count + SWEEP_AFTER) {
        sweep(areas);
    }
    make_room(areas, words);
    size_t old_count = areas->count;
    if (areas->reach == 0 && classify_has_avx2()) {
        label_runs_quickly(areas, mask, words);
    } else {
        label_runs(areas, mask, words, areas->reach);
    }
    Runs latest = areas->below;
    areas->below = areas->above;
    areas->above = latest;
    bool is_full = areas->limit > 0 && areas->kept_count >= areas->limit;
    return is_full ? 0 : areas->count - old_count;
}

Area *areas_newest(Areas *areas, size_t age) {
    return record(areas, areas->records, areas->count - 1 - age);
}

void areas_exempt(Areas *areas, int32_t x) {
    areas->exempt = areas->above.labels[edges_up_to(&areas->above, (uint32_t)x) / 2];
}

int64_t areas_finish(Areas *areas) {
    areas->above.count = 0;
    sweep(areas);
    keep_earliest(areas);
    return areas->total;
}

const Area *areas_get(const Areas *areas, size_t index) {
    return index < areas->kept_count ? record(areas, areas->kept, index) : NULL;
}
