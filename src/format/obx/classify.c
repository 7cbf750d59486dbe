#include "format/obx/classify.h"

#include <string.h>

#include "base/os.h"

typedef struct {
    uint64_t zeros, digits, spaces, newlines;
} Block;

/* True if the line ends in this block. */
static inline bool store_block(Row *row, size_t word, Block block) {
    uint64_t inside = (block.newlines & -block.newlines) - 1;
    uint64_t odd = ~(block.digits | block.spaces) & inside;
    row->floor[word] = block.zeros & inside;
    row->solid[word] = ~block.spaces & inside;
    row->odd[word] = odd;
    row->has_odd |= odd != 0;
    row->has_void |= (block.spaces & inside) != 0;
    if (block.newlines) {
        row->length = (int32_t)word * WORD_BITS + __builtin_ctzll(block.newlines);
    }
    return block.newlines != 0;
}

/* A bit for each of the eight bytes that equals `byte`. */
static uint64_t match_eight(uint64_t eight, uint8_t byte) {
    const uint64_t each = UINT64_C(0x0101010101010101);
    const uint64_t low = each * 0x7f;
    uint64_t difference = eight ^ each * byte;
    uint64_t equal = ~(((difference & low) + low) | difference | low);
    return (equal >> 7) * UINT64_C(0x0102040810204080) >> 56;
}

void classify_portable(const char *bytes, Row *row) {
    for (size_t word = 0;; word++) {
        Block block = {0};
        for (size_t at = 0; at < WORD_BITS; at += 8) {
            uint64_t eight;
            memcpy(&eight, bytes + word * WORD_BITS + at, sizeof eight);
            eight = os_little_endian_64(eight);
            block.zeros |= match_eight(eight, '0') << at;
            block.digits |= match_eight(eight, '1') << at;
            block.spaces |= match_eight(eight, ' ') << at;
            block.newlines |= match_eight(eight, '\n') << at;
        }
        block.digits |= block.zeros;
        if (store_block(row, word, block)) {
            return;
        }
    }
}

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi")))

AVX2 static inline uint64_t match_block(__m256i low, __m256i high, char byte) {
    __m256i wanted = _mm256_set1_epi8(byte);
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(low, wanted)) |
           (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(high, wanted)) << 32;
}

AVX2 static void classify_avx2(const char *bytes, Row *row) {
    const __m256i one = _mm256_set1_epi8(1);
    uint64_t *floor = row->floor;
    uint64_t *solid = row->solid;
    for (size_t word = 0;; word++) {
        __m256i low = _mm256_loadu_si256((const void *)(bytes + word * WORD_BITS));
        __m256i high = _mm256_loadu_si256((const void *)(bytes + word * WORD_BITS + 32));
        Block block = {.zeros = match_block(low, high, '0'),
                       .digits =
                           match_block(_mm256_or_si256(low, one), _mm256_or_si256(high, one), '1')};
        if (block.digits == UINT64_MAX) {
            floor[word] = block.zeros;
            solid[word] = UINT64_MAX;
            continue;
        }
        block.spaces = match_block(low, high, ' ');
        block.newlines = match_block(low, high, '\n');
        if (store_block(row, word, block)) {
            return;
        }
    }
}

bool classify_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}

Classifier *classify_best(void) {
    return classify_has_avx2() ? classify_avx2 : classify_portable;
}
#else
bool classify_has_avx2(void) {
    return false;
}

Classifier *classify_best(void) {
    return classify_portable;
}
#endif
