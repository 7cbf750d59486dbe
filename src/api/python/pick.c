#include "api/python/pick.h"

static int64_t pick(const bool *flags, size_t width, double luck) {
    uint32_t set = 0;
    for (size_t i = 0; i < width; i++) {
        set += ((const uint8_t *)flags)[i];
    }
    int64_t place = -1;
    for (int64_t left = set > 0 ? (int64_t)(luck * set) : -1; left >= 0; left -= flags[place]) {
        place++;
    }
    return place > 0 ? place : 0;
}

void obx_python_pick(const bool *flags, size_t count, size_t width, const double *luck,
                     int64_t *picks) {
    for (size_t i = 0; i < count; i++) {
        picks[i] = pick(flags + i * width, width, luck[i]);
    }
}
