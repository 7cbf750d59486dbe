#include "api/python/pick.h"

/* So many flags can be counted in a byte, and so sixteen at a time. */
#define BLOCK 240
#define STRIDE 16

static int64_t count_set(const int8_t *flags, size_t width) {
    int64_t count = 0;
    for (size_t start = 0; start < width; start += BLOCK) {
        size_t end = start + BLOCK < width ? start + BLOCK : width;
        uint8_t part = 0;
        for (size_t i = start; i < end; i++) {
            part = (uint8_t)(part + (flags[i] != 0));
        }
        count += part;
    }
    return count;
}

static int64_t pick(const int8_t *flags, size_t width, double luck) {
    int64_t count = count_set(flags, width);
    if (count == 0) {
        return 0;
    }
    int64_t left = (int64_t)(luck * (double)count);
    size_t place = 0;
    for (; place + STRIDE <= width && count_set(flags + place, STRIDE) <= left; place += STRIDE) {
        left -= count_set(flags + place, STRIDE);
    }
    for (; left >= 0; place++) {
        left -= flags[place] != 0;
    }
    return (int64_t)place - 1;
}

void obx_python_pick(const int8_t *flags, size_t count, size_t width, const double *luck,
                     int64_t *picks) {
    for (size_t i = 0; i < count; i++) {
        picks[i] = pick(flags + i * width, width, luck[i]);
    }
}
